#define KERNELS er_terrain_kernels_avx512
#include "end/terrain/kernels.h"
