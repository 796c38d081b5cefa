#include "cli/cli.h"

#include "claims/claims.h"

/* Named claims show their working: beside an aligned table, or else in a column. */
static er_status put_claim(job *work, const claim *subject, bool with_working)
{
    claim_result result;
    ER_TRY(claim_run(&result, subject));
    bool aligned = work->format == ER_FORMAT_TABLE;
    if (with_working && aligned)
        fprintf(work->output ? er_output_file(work->output) : stdout, "%s\n", result.working);
    er_table_text(work->table, claim_name(subject));
    er_table_text(work->table, result.verdict);
    er_table_text(work->table, result.method);
    er_table_text(work->table, result.evidence);
    er_table_text(work->table, claim_source(subject));
    if (with_working && !aligned)
        er_table_text(work->table, result.working);
    if (claim_compare_recorded(subject, &result) != ER_OK) {
        print_message("%s", er_error());
        work->check_failed = true;
    }
    claim_result_clear(&result);
    return er_table_status(work->table);
}

static er_status run(job *work)
{
    const claim *subject;
    for (size_t i = 0; i < work->word_count; i++)
        ER_TRY(claim_find(&subject, work->words[i]));
    ER_TRY(open_table(work, "claim verdict method evidence source"));
    if (work->word_count > 0 && work->format != ER_FORMAT_TABLE)
        er_table_column(work->table, "working");
    for (size_t i = 0; i < work->word_count; i++) {
        ER_TRY(claim_find(&subject, work->words[i]));
        ER_TRY(put_claim(work, subject, true));
    }
    for (size_t i = 0; work->word_count == 0 && (subject = claim_at(i)); i++)
        ER_TRY(put_claim(work, subject, false));
    return close_table(work);
}

const command verify_command = {
    .name = "verify",
    .usage = "[CLAIM...]",
    .summary = "check the claims of the article and the wiki page",
    .details = "Checks each claim by computation, and gives its verdict, its method (proved, enumerated or "
               "sampled) and "
               "the evidence. Naming claims shows their working too. It exits 1 if one is undecided or "
               "differs from the "
               "recorded verdict.",
    .example = "verify ring-order",
    .takes = TABLE_OPTIONS,
    .most_words = SIZE_MAX,
    .run = run,
};
