/* Each node's value over a box as a polynomial, which shows two nodes equal and terms that cancel.
 *
 * Sums and products that may wrap are still polynomials modulo 2^width, and so are floating ones that stay
 * integers and cannot round. Any other operation becomes an unknown, shared by all like operations on equal
 * operands. Divisions and remainders by constants are all brought to one kind of unknown, floor(p / k). */
#ifndef ER_FORMULA_ALGEBRA_H
#define ER_FORMULA_ALGEBRA_H

#include "formula/bounds.h"
#include "formula/polynomial.h"

/* The value is the polynomial wrapped to `bits` bits. With WIDE_BITS it is the polynomial itself. */
typedef struct {
    polynomial sum;
    int32_t bits;
} node_form;

typedef enum { UNKNOWN_OPERATION, UNKNOWN_WRAP, UNKNOWN_QUOTIENT } unknown_kind;

typedef struct {
    polynomial operand;     /* of a wrap or a quotient */
    formula_node operation; /* of the other kind */
    rank_range range;       /* as er_algebra_range gives it */
    unknown_kind kind;
    int64_t parameter; /* a wrap's width, or a quotient's divisor */
    uint64_t prime;
} algebra_unknown;

/* The inputs where an integer variable leaves this remainder; all of them if the modulus is 0. */
typedef struct {
    size_t variable;
    int64_t modulus, remainder;
} residue_class;

/* Scratch for one formula. */
typedef struct {
    const er_formula *formula;
    node_bounds *bounds;
    node_form *forms;
    algebra_unknown *unknowns;
    size_t unknown_count;
    residue_class only; /* the part of the box that bounds and forms speak of */
    uint64_t work;      /* spent so far, in operations evaluated */
} formula_algebra;

/* Must be cleared even if it fails. */
er_status er_algebra_init(formula_algebra *algebra, const er_formula *formula);
void er_algebra_clear(formula_algebra *algebra);

/* Finds a node's bounds and form over the box, from those of the nodes before it. */
void er_algebra_expand(formula_algebra *algebra, size_t index, const rank_range *box);

/* True only if the two are equal as numbers, or both NaN, throughout the box. */
bool er_algebra_same(const formula_algebra *algebra, int32_t a, int32_t b);

/* ---- The parts of er_algebra_expand */

/* Whether a node takes only integers, of no more than 127 bits if it is floating, and their range; if not,
 * all 128-bit ones. */
bool er_algebra_range(rank_range *range, const formula_algebra *algebra, int32_t node);

/* Whether it takes only integers of this width. */
bool er_algebra_fits(const formula_algebra *algebra, int32_t node, int32_t bits);

/* The node's value if that is one integer from 0 to 2^62, and otherwise -1. */
int64_t er_algebra_small_constant(const formula_algebra *algebra, int32_t node);

/* The prime of this unknown, which is added if it is new. */
uint64_t er_algebra_unknown(formula_algebra *algebra, const algebra_unknown *unknown);

/* The prime that stands for an operation on nodes, which need not be a node itself. */
uint64_t er_algebra_operation(formula_algebra *algebra, formula_node operation, rank_range range);

/* A polynomial congruent to the node's value modulo 2^bits. */
polynomial er_algebra_operand(formula_algebra *algebra, int32_t node, int32_t bits);

/* The form, zero on entry, of a node that divides by a constant and has no event. False for other nodes. */
bool er_algebra_quotient(node_form *result, formula_algebra *algebra, const formula_node *node);

/* A range that holds the polynomial's values; false if none is found within 128 bits. */
bool er_algebra_enclose(rank_range *range, formula_algebra *algebra, polynomial sum);

#endif
