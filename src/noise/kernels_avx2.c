#define KERNELS er_noise_kernels_avx2
#include "noise/kernels.h"
