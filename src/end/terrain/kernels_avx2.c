#define KERNELS er_terrain_kernels_avx2
#include "end/terrain/kernels.h"
