#define KERNELS er_end_kernels_portable
#include "end/fast/kernels.h"
