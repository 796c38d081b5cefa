/* Proofs that two nodes have the same value all over a box, by bringing both to a polynomial. */
#ifndef ER_FORMULA_IDENTITY_H
#define ER_FORMULA_IDENTITY_H

#include "formula/bounds.h"

/* Scratch for one formula, which must outlive it. */
typedef struct formula_algebra formula_algebra;

er_status er_formula_algebra_new(formula_algebra **algebra, const er_formula *formula);
void er_formula_algebra_free(formula_algebra *algebra);

/* Finds every node's polynomial over the box that these bounds, which are kept, were made for. Returns the
 * work that took. */
uint64_t er_formula_algebra_expand(formula_algebra *algebra, const node_bounds *bounds);

/* True only if the two are equal as numbers, or both NaN, throughout that box. */
bool er_formula_algebra_same(const formula_algebra *algebra, int32_t a, int32_t b);

#endif
