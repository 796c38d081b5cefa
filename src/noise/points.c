#include "noise/points.h"

static void normal_points(double *values, const er_normal *noise, const double *const at[3],
                          const double *volume_scale, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        double point[3] = {at[0][i], at[1][i], at[2][i]};
        values[i] = volume_scale ? er_stack_volume_value(noise->stacks, point, volume_scale[0],
                                                         volume_scale[1], noise->rules)
                                 : er_normal_value(noise, point);
    }
}

static void blended_points(double *values, const er_blended *noise, const double *const at[3], size_t count)
{
    for (size_t i = 0; i < count; i++)
        values[i] = er_blended_value(noise, (double[]){at[0][i], at[1][i], at[2][i]});
}

static const er_noise_kernels reference = {normal_points, blended_points};

static const er_noise_kernels *const kernels[] = {
    [ER_CPU_REFERENCE] = &reference,
    [ER_CPU_PORTABLE] = &er_noise_kernels_portable,
#ifdef __x86_64__
    [ER_CPU_AVX2] = &er_noise_kernels_avx2,
    [ER_CPU_AVX512] = &er_noise_kernels_avx512,
#endif
};

void er_normal_points(double *values, const er_normal *noise, const double *const at[3],
                      const double *volume_scale, size_t count, er_cpu cpu)
{
    kernels[cpu]->normal(values, noise, at, volume_scale, count);
}

void er_blended_points(double *values, const er_blended *noise, const double *const at[3], size_t count,
                       er_cpu cpu)
{
    kernels[cpu]->blended(values, noise, at, count);
}
