#define KERNELS er_noise_kernels_avx512
#include "noise/kernels.h"
