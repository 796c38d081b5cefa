/* The claims of the two sources, and some further results, each checked by computation. */
#ifndef ANALYSIS_CLAIMS_CLAIMS_H
#define ANALYSIS_CLAIMS_CLAIMS_H

#include <endrings/status.h>

#include <stdbool.h>
#include <stddef.h>

typedef struct claim claim;

/* Claim number `index`, from 0: the article's, then the wiki page's, then ours. NULL after the last. */
const claim *claim_at(size_t index);

/* ER_INVALID, listing the names, for an unknown one. */
er_status claim_find(const claim **found, const char *name);

const char *claim_name(const claim *subject);
const char *claim_source(const claim *subject); /* "article", "wiki" or "further" */
const char *claim_statement(const claim *subject);

typedef struct {
    const char *verdict; /* "holds", "refuted" or "undecided" */
    const char *method;  /* "proved", "enumerated" or "sampled" */
    char *evidence;      /* one line, without a newline */
    char *working;       /* whole lines: the statement, its numbers and each step */
} claim_result;

/* Any verdict is a success; a failure is a lack of memory or of a temporary folder. Several claims may run
 * at once. */
er_status claim_run(claim_result *result, const claim *subject);
void claim_result_clear(claim_result *result);

/* One of the numbers in a claim's statement. Lists of these end with {0}. */
typedef struct {
    const char *name;
    double value;
} claim_term;

/* Checks the claim as if it stated other numbers. ER_INVALID for a name that it does not have. */
er_status claim_run_with(claim_result *result, const claim *subject, const claim_term *changes);

/* ER_OK if the result is decided and agrees with notebooks-data/verdicts.tsv, which is built in. Otherwise
 * ER_UNDECIDED or ER_NO_ANSWER, with a message that names the claim and both verdicts. */
er_status claim_compare_recorded(const claim *subject, const claim_result *result);

#endif
