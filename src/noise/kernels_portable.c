#define KERNELS er_noise_kernels_portable
#include "noise/kernels.h"
