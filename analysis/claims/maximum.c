#include "maximum.h"

#include <math.h>
#include <stdlib.h>

enum { HALVINGS = 32, MAX_BOXES = 1 << 16 };

/* All boxes of one round have the same sides. */
typedef struct {
    int64_t corner[3];
} box;

static int32_t dimensions(const objective *problem)
{
    return problem->dimensions < 1 ? 1 : problem->dimensions > 3 ? 3 : problem->dimensions;
}

static bool is_searched(const objective *problem, const box *part, const int64_t sides[3])
{
    bool in_hole = true;
    for (int32_t axis = 0; axis < dimensions(problem); axis++) {
        int64_t high = part->corner[axis] + sides[axis];
        if (axis > 0 && part->corner[axis - 1] > high)
            return false;
        in_hole = in_hole && problem->hole.low <= part->corner[axis] && high <= problem->hole.high;
    }
    return !in_hole;
}

/* Raises the low end of `found` to the value at the box's centre, and returns a bound on the whole box. By
 * the mean value theorem it errs only by the square of the sides near a maximum, so few boxes survive a
 * round. */
static int64_t bound_box(maximum *found, const objective *problem, const box *part, const int64_t sides[3])
{
    jet centre[3], whole[3];
    for (int32_t axis = 0; axis < 3; axis++) {
        int64_t low = part->corner[axis], middle = low + sides[axis] / 2;
        centre[axis] = jet_constant((interval){middle, middle});
        whole[axis] = jet_constant((interval){low, low + sides[axis]});
        whole[axis].slope[axis] = interval_ratio(1, 1);
    }
    interval value = problem->function(centre).value;
    if (value.low > found->value.low) {
        found->value.low = value.low;
        for (int32_t axis = 0; axis < dimensions(problem); axis++)
            found->at[axis] = ldexp((double)centre[axis].value.low, -INTERVAL_BITS);
    }
    found->boxes++;

    jet over_box = problem->function(whole);
    for (int32_t axis = 0; axis < dimensions(problem); axis++)
        value = interval_add(
            value, interval_mul(over_box.slope[axis], (interval){-sides[axis] / 2, sides[axis] / 2}));
    return value.high < over_box.value.high ? value.high : over_box.value.high;
}

static er_status search(maximum *found, const objective *problem, box *boxes, box *halves)
{
    int64_t sides[3] = {problem->side, problem->side, problem->side};
    size_t count = 1;
    for (int32_t round = 0; round < HALVINGS * dimensions(problem); round++) {
        if (2 * count > MAX_BOXES)
            return ER_FAIL(ER_UNDECIDED, "more than %d boxes may hold the maximum", MAX_BOXES / 2);
        int32_t axis = round % dimensions(problem);
        sides[axis] /= 2;
        size_t kept = 0;
        found->value.high = INT64_MIN;
        for (size_t k = 0; k < 2 * count; k++) {
            box half = boxes[k / 2];
            half.corner[axis] += k % 2 ? sides[axis] : 0;
            if (!is_searched(problem, &half, sides))
                continue;
            int64_t bound = bound_box(found, problem, &half, sides);
            if (bound >= found->value.low)
                halves[kept++] = half;
            if (bound > found->value.high)
                found->value.high = bound;
        }
        box *spare = boxes;
        boxes = halves;
        halves = spare;
        count = kept;
        if (found->value.low > INT64_MIN && found->value.high - problem->gap <= found->value.low)
            break;
    }
    return ER_OK;
}

er_status enclose_maximum(maximum *found, const objective *problem)
{
    box *boxes = calloc(2 * (size_t)MAX_BOXES, sizeof *boxes);
    if (!boxes)
        return ER_FAIL(ER_NO_MEMORY, "out of memory");
    *found = (maximum){.value = INTERVAL_WHOLE};
    er_status status = search(found, problem, boxes, boxes + MAX_BOXES);
    free(boxes);
    return status;
}
