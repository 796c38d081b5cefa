#include <stdlib.h>
#include <string.h>

#include "stage.h"

static er_status change_term(check *c, const claim_term *change)
{
    for (claim_term *term = c->terms; term->name; term++)
        if (strcmp(term->name, change->name) == 0) {
            term->value = change->value;
            return ER_OK;
        }
    return ER_FAIL(ER_INVALID, "%s states no number called '%s'", c->subject->name, change->name);
}

/* With as few digits as read back. */
static void show_term(check *c, const claim_term *term)
{
    char text[32];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, term->value);
        if (strtod(text, NULL) == term->value)
            break;
    }
    show(c, "    %s = %s", term->name, text);
}

static er_status run_check(check *c, const claim_term *changes)
{
    memcpy(c->terms, c->subject->terms, sizeof c->terms);
    for (; changes->name; changes++)
        ER_TRY(change_term(c, changes));
    ER_TRY(er_end_new(&c->end, 0, ER_MC_DEFAULT, false));
    ER_TRY(er_end_new(&c->fixed_end, 0, ER_MC_DEFAULT, true));
    ER_TRY(er_lattice_new(&c->lattice, 0));

    show(c, "%s.", c->subject->statement);
    for (const claim_term *term = c->terms; term->name; term++)
        show_term(c, term);
    er_status status = c->subject->run(c);
    if (status == ER_UNDECIDED)
        status = conclude(c, UNDECIDED, SAMPLED, "%s", er_error());
    return c->failure != ER_OK ? c->failure : status;
}

er_status claim_run_with(claim_result *result, const claim *subject, const claim_term *changes)
{
    check c = {.subject = subject, .random = 1};
    size_t length;
    c.working = open_memstream(&c.result.working, &length);
    if (!c.working)
        return ER_FAIL(ER_NO_MEMORY, "out of memory");
    er_status status = run_check(&c, changes);
    if (fclose(c.working) != 0 && status == ER_OK)
        status = ER_FAIL(ER_NO_MEMORY, "out of memory");
    stage_free(c.stage);
    er_lattice_free(c.lattice);
    er_end_free(c.fixed_end);
    er_end_free(c.end);
    if (status != ER_OK)
        claim_result_clear(&c.result);
    *result = c.result;
    return status;
}

er_status claim_run(claim_result *result, const claim *subject)
{
    return claim_run_with(result, subject, &(claim_term){0});
}

void claim_result_clear(claim_result *result)
{
    free(result->evidence);
    free(result->working);
    *result = (claim_result){0};
}
