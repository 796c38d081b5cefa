/* A radix sort of indices. A phase costs less to compute again than to store and move. */
#include "exact/count_squares.h"

#include <stdlib.h>
#include <string.h>

enum { FEW = 24, DIGIT_BITS = 11 };

static void sort_few(uint32_t *order, uint32_t count, const er_squares *squares)
{
    er_phase128 phases[FEW];
    for (uint32_t sorted = 0; sorted < count; sorted++) {
        uint32_t index = order[sorted], at = sorted;
        er_phase128 phase = er_squares_phase(squares, index);
        for (; at > 0 && phases[at - 1] > phase; at--) {
            phases[at] = phases[at - 1];
            order[at] = order[at - 1];
        }
        phases[at] = phase;
        order[at] = index;
    }
}

typedef struct {
    er_phase128 least, greatest;
    bool rising, falling;
} survey;

static survey survey_phases(const uint32_t *order, uint32_t count, const er_squares *squares)
{
    er_phase128 previous = er_squares_phase(squares, order[0]);
    survey found = {previous, previous, true, true};
    for (uint32_t i = 1; i < count; i++) {
        er_phase128 phase = er_squares_phase(squares, order[i]);
        found.least = ER_MIN(found.least, phase);
        found.greatest = ER_MAX(found.greatest, phase);
        found.rising &= phase >= previous;
        found.falling &= phase <= previous;
        previous = phase;
    }
    return found;
}

/* Each level splits the range that the phases really take, so clusters cost no empty passes. */
static void sort(uint32_t *order, uint32_t *spare, uint32_t count, const er_squares *squares)
{
    if (count <= FEW) {
        sort_few(order, count, squares);
        return;
    }
    survey found = survey_phases(order, count, squares);
    if (found.rising)
        return;
    memcpy(spare, order, count * sizeof *order);
    if (found.falling) {
        for (uint32_t i = 0; i < count; i++)
            order[i] = spare[count - 1 - i];
        return;
    }

    int32_t digit_bits = ER_MIN(DIGIT_BITS, er_phase_length(count) - 1);
    int32_t shift = ER_MAX(0, er_phase_length(found.greatest - found.least) - digit_bits);
    uint32_t digits = 1u << digit_bits, ends[(1 << DIGIT_BITS) + 1];
    memset(ends, 0, (digits + 1) * sizeof *ends);
    for (uint32_t i = 0; i < count; i++)
        ends[((er_squares_phase(squares, spare[i]) - found.least) >> shift) + 1]++;
    for (uint32_t digit = 1; digit < digits; digit++)
        ends[digit] += ends[digit - 1];
    for (uint32_t i = 0; i < count; i++)
        order[ends[(er_squares_phase(squares, spare[i]) - found.least) >> shift]++] = spare[i];
    for (uint32_t digit = 0, start = 0; digit < digits; start = ends[digit++])
        if (ends[digit] - start > 1)
            sort(order + start, spare, ends[digit] - start, squares);
}

uint32_t *er_squares_order(const er_squares *squares)
{
    size_t size = ER_MAX(squares->count, 1) * sizeof(uint32_t);
    uint32_t *order = malloc(size), *spare = malloc(size);
    if (order && spare) {
        for (uint32_t i = 0; i < squares->count; i++)
            order[i] = i;
        sort(order, spare, squares->count, squares);
    } else {
        free(order);
        order = NULL;
    }
    free(spare);
    return order;
}
