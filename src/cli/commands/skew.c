#include "cli/cli.h"

#include <endrings/number.h>

static er_status run(job *work)
{
    ER_TRY(read_setup(work, ER_CHUNK, 6));
    ER_TRY(er_number_parse(work->position[ER_X], work->words[0]));
    ER_TRY(er_number_parse(work->position[ER_Z], work->words[1]));
    ER_TRY(er_explain_skew(&work->explanation, work->setup, work->position[ER_X], work->position[ER_Z]));
    return print_explanation(work, false);
}

const command skew_command = {
    .name = "skew",
    .usage = "X Z",
    .summary = "the simplex noise's skew and unskew of a point",
    .details = "Follows a point, in chunks, into the simplex lattice and back, a row for each step: the "
               "game's value, "
               "the exact one, and any overflow. Decimals and hex-floats are taken as they are.",
    .example = "skew 1239850263 0",
    .takes = TABLE_OPTIONS | TAKES(MC) | TAKES(MODEL) | TAKES(UNIT) | TAKES(DIGITS),
    .least_words = 2,
    .most_words = 2,
    .run = run,
};
