#include "support/timing.h"

#include <math.h>
#include <stdint.h>
#include <time.h>

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

double best_seconds(void (*work)(void *context), void *context)
{
    double best = INFINITY, began = now();
    for (int32_t calls = 0; calls < 3 || now() - began < 0.2; calls++) {
        double start = now();
        work(context);
        best = fmin(best, now() - start);
    }
    return best;
}
