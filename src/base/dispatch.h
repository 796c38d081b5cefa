/* Chooses among the tables `name`_portable, `name`_avx2 and `name`_avx512. The reference has none. */
#ifndef ER_BASE_DISPATCH_H
#define ER_BASE_DISPATCH_H

#include <endrings/cpu.h>

#ifdef __x86_64__
#define ER_VECTOR_KERNELS(cpu, name)                                                                         \
    ((cpu) == ER_CPU_AVX512 ? &name##_avx512 : (cpu) == ER_CPU_AVX2 ? &name##_avx2 : &name##_portable)
#else
#define ER_VECTOR_KERNELS(cpu, name) ((void)(cpu), &name##_portable)
#endif

#define ER_KERNELS_FOR(cpu, name) ((cpu) == ER_CPU_REFERENCE ? NULL : ER_VECTOR_KERNELS(cpu, name))

#endif
