/* Code paths. Every path gives the same bits; they differ only in speed. */
#ifndef ENDRINGS_CPU_H
#define ENDRINGS_CPU_H

#include <endrings/status.h>

ER_BEGIN_DECLS

/* In rising order: a processor that runs one path runs all those before it. */
typedef enum { ER_CPU_REFERENCE, ER_CPU_PORTABLE, ER_CPU_AVX2, ER_CPU_AVX512 } er_cpu;

/* The last path that this processor runs. */
er_cpu er_cpu_best(void);

/* "reference", "portable", "avx2" or "avx512". */
const char *er_cpu_name(er_cpu cpu);

/* ER_INVALID if the name is unknown or this processor cannot run the path. */
er_status er_cpu_parse(er_cpu *cpu, const char *name);

ER_END_DECLS

#endif
