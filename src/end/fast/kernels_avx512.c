#define KERNELS er_end_kernels_avx512
#include "end/fast/kernels.h"
