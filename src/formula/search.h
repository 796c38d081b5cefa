/* The search for the input nearest zero that has some property. */
#ifndef ER_FORMULA_SEARCH_H
#define ER_FORMULA_SEARCH_H

#include "formula/algebra.h"

typedef struct search_goal search_goal;

struct search_goal {
    const er_formula *formula;
    java_value *values;      /* scratch for each node, lent by the search */
    formula_algebra algebra; /* likewise; it also counts the work */
    bool (*holds)(search_goal *goal, const java_value *inputs);
    /* True only if it holds nowhere in the box. Otherwise sets a bit for each variable worth splitting. */
    bool (*excluded)(search_goal *goal, uint32_t *suspects, const rank_range *box);
};

er_status er_formula_search(er_formula_finding *finding, search_goal *goal, uint64_t work);

/* ---- Boxes in order of their distance from zero */

/* A magnitude of any type, as the nearest double and what that leaves out. */
typedef struct {
    double rounded;
    wide rest;
} magnitude;

typedef struct {
    size_t dimensions;
    magnitude *sizes;   /* of the point nearest zero, largest first */
    rank_range sides[]; /* with `sizes` stored after them */
} search_box;

typedef struct {
    search_box **heap;
    size_t count, capacity;
} box_queue;

static inline wide nearest_rank(rank_range side)
{
    return side.low > 0 ? side.low : side.high < 0 ? side.high : 0;
}

/* NULL without memory; freed with free(). */
search_box *er_formula_box_new(const er_formula *formula, const rank_range *sides);
bool er_formula_box_nearer(const search_box *a, const search_box *b);

er_status er_formula_queue_push(box_queue *queue, const er_formula *formula, const rank_range *sides);

/* Hands over the nearest box of a queue that is not empty. */
search_box *er_formula_queue_pop(box_queue *queue);
void er_formula_queue_clear(box_queue *queue);

#endif
