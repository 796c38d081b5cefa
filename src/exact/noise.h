/* Normal and blended noise without rounding. Of the emulation's objects only the drawn tables are read, with
 * the number and stack of each; weights and factors are worked out afresh from what the files say. */
#ifndef ER_EXACT_NOISE_H
#define ER_EXACT_NOISE_H

#include "exact/perlin.h"
#include "exact/span.h"
#include "noise/blended.h"
#include "noise/normal.h"

enum { ER_NOISE_MAX_OCTAVE = 4096 };

/* For one thread. */
typedef struct {
    er_span_pool pool;
    er_exact_octave octave;
    mpq_t sum, term, weight;
    uint64_t effort; /* spent so far; see er_effort_of */
    uint64_t allowance;
} er_exact_work;

/* The allowance starts unlimited. */
void er_exact_work_init(er_exact_work *work);
void er_exact_work_clear(er_exact_work *work);

/* Roughly the time that an operation on such a number takes, in tens of nanoseconds. */
uint64_t er_effort_of(const mpq_t value);

/* The failure to return once the allowance is spent. */
extern const er_span er_exact_exhausted;

/* Refused if an octave lies beyond ER_NOISE_MAX_OCTAVE either way. */
const er_span *er_exact_normal(er_exact_work *work, const er_normal *tables, const er_noise_shape *shape,
                               const er_span *const position[3]);

/* The block is exact. */
const er_span *er_exact_blended(er_exact_work *work, const er_blended *tables, const er_blended_shape *shape,
                                const er_span *const block[3]);

#endif
