/* The types of density functions, rules and conditions, and their fields. */
#ifndef ER_PACK_GRAMMAR_H
#define ER_PACK_GRAMMAR_H

#include "pack/packs.h"

typedef enum {
    ER_FIELD_FUNCTION,
    ER_FIELD_INLINE_FUNCTION, /* not an id */
    ER_FIELD_FUNCTIONS,
    ER_FIELD_RULE,
    ER_FIELD_RULES,
    ER_FIELD_CONDITION,
    ER_FIELD_NOISE,
    ER_FIELD_VALUE, /* a density: within a million of zero, and a float in 26.3 */
    ER_FIELD_VALUES,
    ER_FIELD_DOUBLE,
    ER_FIELD_FLOAT,
    ER_FIELD_INT,
    ER_FIELD_BOOL,
    ER_FIELD_CHOICE,
    ER_FIELD_POINT,
    ER_FIELD_ANCHOR,
    ER_FIELD_SPLINE,
    ER_FIELD_ID,
    ER_FIELD_BLOCK,
    ER_FIELD_BIOMES
} er_field_type;

/* Reading a field appends to the node's args, numbers or names. */
typedef struct {
    const char *key;
    er_field_type type;
    double min, max;
    const char *const *choices;
    bool optional; /* then it is `min` if missing */
} er_field_syntax;

typedef struct {
    const char *name;
    er_node_type type;
    unsigned dialects;
    const er_field_syntax *fields; /* ending with a NULL key */
} er_node_syntax;

/* The syntax of that type of function, rule or condition in any of the dialects, or NULL. */
const er_node_syntax *er_find_syntax(er_kind kind, const char *name, unsigned dialects);

#endif
