/* Why a density function has its value at one block, and above all why it is NaN. */
#ifndef ENDRINGS_DENSITY_EXPLAIN_H
#define ENDRINGS_DENSITY_EXPLAIN_H

#include <endrings/density_exact.h>

ER_BEGIN_DECLS

/* An evaluation as the rows of a tree, each node before its operands. One path is unfolded: the one to the
 * failure behind the value, or to the deepest source if nothing failed. The other operands along it are one
 * row each, ids and idle caches have no row of their own, and one row stands for the middle of a very long
 * path. */
typedef struct er_density_tree er_density_tree;

typedef enum {
    ER_TREE_NODE,  /* the id that led to it, its type and noise, and where it is read if that changes */
    ER_TREE_GAME,  /* the game's value, as text that reads back to the same bits */
    ER_TREE_EXACT, /* the exact value; or "undefined", "undecided" or "beyond limits" */
    ER_TREE_EVENT, /* what went wrong in this node itself */
    ER_TREE_FILE,  /* within its pack */
    ER_TREE_PATH   /* within that file, such as $.argument2 */
} er_tree_column;

/* Explains the function at the block to which it was last moved, with `digits` decimals of each exact value.
 * The game's side follows the options with which it was made, and fails as er_position_of_mpz and
 * er_density_points do. ER_LIMIT beyond ER_MAX_DIGITS. The tree depends on nothing afterwards. */
er_status er_density_tree_new(er_density_tree **tree, er_exact_density *function, int32_t digits);
void er_density_tree_free(er_density_tree *tree);

/* One sentence. It names the first node on the path that overflowed, saturated or became NaN or infinite,
 * and its file; or says that none did. */
const char *er_density_tree_summary(const er_density_tree *tree);

/* A few hundred at most, however large the function. */
size_t er_density_tree_rows(const er_density_tree *tree);

/* 0 for the function itself, and one more for an operand than for its node. */
size_t er_density_tree_depth(const er_density_tree *tree, size_t row);

/* NULL where there is nothing to say. */
const char *er_density_tree_text(const er_density_tree *tree, size_t row, er_tree_column column);

ER_END_DECLS

#endif
