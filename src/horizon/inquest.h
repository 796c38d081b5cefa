/* One evaluation by the game, examined for what went wrong in it. */
#ifndef ER_HORIZON_INQUEST_H
#define ER_HORIZON_INQUEST_H

#include "density/exact.h"
#include "density/trace.h"
#include "horizon/source.h"

typedef struct {
    const er_exact_density *function;
    er_position origin;
    er_trace trace;
    bool *tainted; /* by entry of the trace: there is an event at it or beneath it */
    er_exact_block scratch;
} er_inquest;

/* A vertex at a position. */
typedef struct {
    const er_vertex *vertex;
    er_position position;
    double value;
    bool tainted;
} er_evaluated;

/* What went wrong in a vertex itself. Either of the two may be NULL. */
typedef struct {
    const char *overflow; /* a noun, such as "wrap saturation" */
    const char *part;     /* the stack in which, if any */
    const char *outcome;  /* "became NaN" or "became infinite", if no operand was so already */
} er_event;

enum { ER_MOST_OPERANDS = 8 };

typedef struct {
    er_evaluated operands[ER_MOST_OPERANDS]; /* those asked for; of many, the first few and the gravest */
    size_t count;
    er_event event;
} er_replay;

/* Evaluates the function at its block. Clear the inquest even if this fails. */
er_status er_inquest_init(er_inquest *inquest, er_evaluated *root, const er_exact_density *function);
void er_inquest_clear(er_inquest *inquest);

void er_inquest_replay(er_replay *replay, const er_inquest *inquest, const er_evaluated *at);

/* The operand that the value owes most to, or `count` if the path ends here. */
size_t er_replay_lead(const er_replay *replay, const er_evaluated *at);

/* The block that a position of this evaluation stands for, until the next call. */
const er_exact_block *er_inquest_block(er_inquest *inquest, const int64_t whole[3]);

#endif
