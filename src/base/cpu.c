#include <endrings/cpu.h>

#include "base/base.h"

static const char *const names[] = {"reference", "portable", "avx2", "avx512"};

/* The extensions tested here are those that the Makefile enables for *_avx2.c and *_avx512.c. */
er_cpu er_cpu_best(void)
{
#ifdef __x86_64__
#define HAS(extension) __builtin_cpu_supports(extension)
    if (HAS("avx2") && HAS("fma") && HAS("bmi") && HAS("bmi2") && HAS("popcnt")) {
        bool avx512 = HAS("avx512f") && HAS("avx512dq") && HAS("avx512bw") && HAS("avx512vl") &&
                      HAS("avx512vbmi") && HAS("avx512vbmi2");
        return avx512 ? ER_CPU_AVX512 : ER_CPU_AVX2;
    }
#endif
    return ER_CPU_PORTABLE;
}

const char *er_cpu_name(er_cpu cpu)
{
    return names[cpu];
}

er_status er_cpu_parse(er_cpu *cpu, const char *name)
{
    size_t index;
    ER_TRY(er_choose(&index, name, "code path", names, ER_COUNT(names)));
    if ((er_cpu)index > er_cpu_best())
        return ER_FAIL(ER_INVALID, "this processor cannot run the %s code path", name);
    *cpu = (er_cpu)index;
    return ER_OK;
}
