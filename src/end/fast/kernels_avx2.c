#define KERNELS er_end_kernels_avx2
#include "end/fast/kernels.h"
