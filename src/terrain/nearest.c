/* A tree of bounding boxes, halved along the axis on which their middles vary most. */
#include "terrain/nearest.h"

#include <stdlib.h>

enum { LEAF_SIZE = 6 };

/* Below this, six squares and an offset's cannot overflow. */
#define TAME (INT64_C(1) << 30)

/* Branch n has the halves 2n + 1 and 2n + 2. */
typedef struct {
    er_climate_box bounds; /* with the least offset */
    uint32_t first;        /* the lowest index beneath */
} branch;

struct er_box_tree {
    const er_climate_box *boxes;
    size_t count;
    uint64_t *order; /* a box's index in the low word, under the key by which it was last sorted */
    branch branches[];
};

static const er_climate_box *box_at(const er_box_tree *tree, size_t place)
{
    return &tree->boxes[(uint32_t)tree->order[place]];
}

static int64_t middle(const er_climate_box *box, size_t axis)
{
    return (int64_t)box->ranges[axis].min + box->ranges[axis].max;
}

static size_t widest_axis(const er_box_tree *tree, size_t start, size_t end)
{
    size_t widest = 0;
    double most = -1;
    for (size_t axis = 0; axis < ER_CLIMATE_COUNT; axis++) {
        double sum = 0, squares = 0;
        for (size_t i = start; i < end; i++) {
            double value = (double)middle(box_at(tree, i), axis);
            sum += value;
            squares += value * value;
        }
        double spread = squares - sum * sum / (double)(end - start);
        if (spread > most) {
            most = spread;
            widest = axis;
        }
    }
    return widest;
}

static branch enclose(const er_box_tree *tree, size_t start, size_t end)
{
    branch all = {*box_at(tree, start), UINT32_MAX};
    for (size_t i = start; i < end; i++) {
        const er_climate_box *box = box_at(tree, i);
        for (size_t axis = 0; axis < ER_CLIMATE_COUNT; axis++) {
            er_climate_range *range = &all.bounds.ranges[axis];
            range->min = ER_MIN(range->min, box->ranges[axis].min);
            range->max = ER_MAX(range->max, box->ranges[axis].max);
        }
        all.bounds.offset = ER_MIN(all.bounds.offset, box->offset);
        all.first = ER_MIN(all.first, (uint32_t)tree->order[i]);
    }
    return all;
}

static int rising(const void *left, const void *right)
{
    const uint64_t *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

static void grow(er_box_tree *tree, size_t n, size_t start, size_t end)
{
    tree->branches[n] = enclose(tree, start, end);
    if (end - start <= LEAF_SIZE)
        return;
    size_t axis = widest_axis(tree, start, end), half = (start + end) / 2;
    for (size_t i = start; i < end; i++)
        tree->order[i] = (uint64_t)(middle(box_at(tree, i), axis) + TAME) << 32 | (uint32_t)tree->order[i];
    qsort(tree->order + start, end - start, sizeof *tree->order, rising);
    grow(tree, 2 * n + 1, start, half);
    grow(tree, 2 * n + 2, half, end);
}

er_status er_box_tree_new(er_box_tree **tree, const er_climate_box *boxes, size_t count)
{
    size_t slots = 2;
    while (slots / 2 * LEAF_SIZE < count)
        slots *= 2;
    er_box_tree *made = *tree = calloc(1, sizeof *made + slots * sizeof(branch) + count * sizeof(uint64_t));
    if (!made)
        return ER_OUT_OF_MEMORY();
    made->boxes = boxes;
    made->count = count;
    made->order = (void *)(made->branches + slots);
    for (size_t i = 0; i < count; i++)
        made->order[i] = i;
    grow(made, 0, 0, count);
    return ER_OK;
}

typedef struct {
    int64_t square;
    size_t index;
} match;

static match match_of(const er_climate_box *box, size_t index, const er_climate climate)
{
    int64_t square = (int64_t)box->offset * box->offset;
    for (size_t axis = 0; axis < ER_CLIMATE_COUNT; axis++)
        square = java_ladd(square, er_range_square(box->ranges[axis], climate[axis]));
    return (match){square, index};
}

static bool beats(match a, match b)
{
    return a.square < b.square || (a.square == b.square && a.index < b.index);
}

static void scan(match *best, const er_box_tree *tree, size_t start, size_t end, const er_climate climate)
{
    for (size_t i = start; i < end; i++) {
        match found = match_of(box_at(tree, i), (uint32_t)tree->order[i], climate);
        if (beats(found, *best))
            *best = found;
    }
}

static void search(match *best, const er_box_tree *tree, size_t n, size_t start, size_t end,
                   const er_climate climate)
{
    if (end - start <= LEAF_SIZE) {
        scan(best, tree, start, end, climate);
        return;
    }
    const size_t edges[3] = {start, (start + end) / 2, end};
    const branch *halves = &tree->branches[2 * n + 1];
    match hopes[2] = {match_of(&halves[0].bounds, halves[0].first, climate),
                      match_of(&halves[1].bounds, halves[1].first, climate)};
    size_t side = beats(hopes[1], hopes[0]);
    for (size_t turn = 0; turn < 2 && beats(hopes[side], *best); turn++, side ^= 1)
        search(best, tree, 2 * n + 1 + side, edges[side], edges[side + 1], climate);
}

size_t er_box_tree_nearest(const er_box_tree *tree, const er_climate climate)
{
    bool tame = true;
    for (size_t axis = 0; axis < ER_CLIMATE_COUNT; axis++)
        tame &= climate[axis] > -TAME && climate[axis] < TAME;
    match best = {INT64_MAX, SIZE_MAX};
    if (tame)
        search(&best, tree, 0, 0, tree->count, climate);
    else
        scan(&best, tree, 0, tree->count, climate);
    return best.index;
}
