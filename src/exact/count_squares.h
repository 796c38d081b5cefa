/* Wrapped squares along one side of a box, and their order.
 *
 * A square modulo 2^bits is held in the top bits of a 128-bit phase, so that at every width sums wrap by
 * themselves and the sign is the top bit. */
#ifndef ER_EXACT_COUNT_SQUARES_H
#define ER_EXACT_COUNT_SQUARES_H

#include "base/base.h"

__extension__ typedef unsigned __int128 er_phase128;

#define ER_HALF_TURN ((er_phase128)1 << 127)

/* Which square stands for a cell: its own, or the first or last of it and the next cell's, going the shorter
 * way round between them. */
typedef enum { ER_OWN_SQUARE, ER_LOW_SQUARE, ER_HIGH_SQUARE } er_square_choice;

/* The cells first, first + 1, ... */
typedef struct {
    er_phase128 first;
    er_phase128 unit; /* the phase of 1 */
    er_phase128 lift; /* added to every phase */
    uint32_t count;
    er_square_choice choice;
} er_squares;

static inline er_phase128 er_unit_phase(int32_t bits)
{
    return (er_phase128)1 << (128 - bits);
}

/* From a cell's square to the next cell's. */
static inline er_phase128 er_squares_step(const er_squares *squares, uint32_t index)
{
    return (2 * (squares->first + index) + 1) * squares->unit;
}

static inline bool er_phase_is_negative(er_phase128 phase)
{
    return phase >> 127;
}

static inline er_phase128 er_phase_size(er_phase128 phase)
{
    return er_phase_is_negative(phase) ? -phase : phase;
}

static inline er_phase128 er_squares_phase(const er_squares *squares, uint32_t index)
{
    er_phase128 cell = squares->first + index;
    if (squares->choice != ER_OWN_SQUARE)
        cell += er_phase_is_negative(er_squares_step(squares, index)) == (squares->choice == ER_LOW_SQUARE);
    return cell * cell * squares->unit + squares->lift;
}

static inline double er_turns(er_phase128 phase)
{
    /* In pieces that fit a signed long, which converts without a branch. */
    const uint64_t piece = (UINT64_C(1) << 48) - 1;
    return (double)(int64_t)(phase >> 96) * 0x1p-32 + (double)(int64_t)(phase >> 48 & piece) * 0x1p-80 +
           (double)(int64_t)(phase & piece) * 0x1p-128;
}

/* The number of binary digits. */
static inline int32_t er_phase_length(er_phase128 phase)
{
    uint64_t high = (uint64_t)(phase >> 64), low = (uint64_t)phase;
    return high ? 128 - __builtin_clzll(high) : low ? 64 - __builtin_clzll(low) : 0;
}

/* The indices in rising order of phase, which the caller frees; NULL if memory runs out. */
uint32_t *er_squares_order(const er_squares *squares);

#endif
