#define KERNELS er_batch_kernels_portable
#define PATH ER_CPU_PORTABLE
#include "density/batch/kernel_table.h"
