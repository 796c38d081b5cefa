#define KERNELS er_batch_kernels_avx512
#define PATH ER_CPU_AVX512
#include "density/batch/kernel_table.h"
