/* A binary heap of boxes. No point of a box is nearer zero than the one that it is ordered by. */
#include <stdlib.h>

#include "formula/search.h"

static magnitude magnitude_of(er_formula_type type, wide rank)
{
    double rounded = fabs(value_to_double(type, er_formula_unrank(type, rank)));
    bool exact = is_floating(type) || rounded < 0x1p53;
    return (magnitude){rounded, exact ? 0 : (wide)(wide_magnitude(rank) - (uwide)rounded)};
}

static bool is_smaller(magnitude a, magnitude b)
{
    return a.rounded < b.rounded || (a.rounded == b.rounded && a.rest < b.rest);
}

search_box *er_formula_box_new(const er_formula *formula, const rank_range *sides)
{
    size_t count = formula->variable_count;
    search_box *box = malloc(sizeof *box + count * (sizeof *sides + sizeof(magnitude)));
    if (!box)
        return NULL;
    box->dimensions = count;
    box->sizes = (magnitude *)(void *)(box->sides + count);
    for (size_t i = 0; i < count; i++) {
        const formula_variable *variable = &formula->variables[i];
        magnitude size = magnitude_of(variable->type, variable->ranged ? nearest_rank(sides[i]) : 0);
        size_t place = i;
        for (; place > 0 && is_smaller(box->sizes[place - 1], size); place--)
            box->sizes[place] = box->sizes[place - 1];
        box->sizes[place] = size;
        box->sides[i] = sides[i];
    }
    return box;
}

bool er_formula_box_nearer(const search_box *a, const search_box *b)
{
    for (size_t i = 0; i < a->dimensions; i++)
        if (a->sizes[i].rounded != b->sizes[i].rounded || a->sizes[i].rest != b->sizes[i].rest)
            return is_smaller(a->sizes[i], b->sizes[i]);
    for (size_t i = 0; i < a->dimensions; i++) {
        wide left = nearest_rank(a->sides[i]), right = nearest_rank(b->sides[i]);
        if (left != right)
            return (left < 0) != (right < 0) ? right < 0 : wide_magnitude(left) < wide_magnitude(right);
    }
    return false;
}

er_status er_formula_queue_push(box_queue *queue, const er_formula *formula, const rank_range *sides)
{
    ER_TRY(er_reserve(&queue->heap, &queue->capacity, queue->count + 1, sizeof(search_box *)));
    search_box *box = er_formula_box_new(formula, sides);
    if (!box)
        return ER_OUT_OF_MEMORY();
    size_t place = queue->count++;
    for (; place > 0 && er_formula_box_nearer(box, queue->heap[(place - 1) / 2]); place = (place - 1) / 2)
        queue->heap[place] = queue->heap[(place - 1) / 2];
    queue->heap[place] = box;
    return ER_OK;
}

search_box *er_formula_queue_pop(box_queue *queue)
{
    search_box **heap = queue->heap, *nearest = heap[0], *last = heap[--queue->count];
    size_t place = 0;
    for (size_t child = 1; child < queue->count; child = 2 * place + 1) {
        child += child + 1 < queue->count && er_formula_box_nearer(heap[child + 1], heap[child]);
        if (!er_formula_box_nearer(heap[child], last))
            break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = last;
    return nearest;
}

void er_formula_queue_clear(box_queue *queue)
{
    for (size_t i = 0; i < queue->count; i++)
        free(queue->heap[i]);
    free(queue->heap);
    *queue = (box_queue){0};
}
