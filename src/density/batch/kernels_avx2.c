#define KERNELS er_batch_kernels_avx2
#define PATH ER_CPU_AVX2
#include "density/batch/kernel_table.h"
