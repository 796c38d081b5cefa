#define KERNELS er_terrain_kernels_portable
#include "end/terrain/kernels.h"
