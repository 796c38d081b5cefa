#include "cli/cli.h"

#include <endrings/periods.h>

#include <stdlib.h>

static er_status run(job *work)
{
    ER_TRY(read_setup(work, ER_BLOCK, 0));
    ER_TRY(open_table(work, "name period unit cause witness"));
    for (er_period period = ER_PERIOD_SQUARE; period <= ER_PERIOD_CRYSTAL; period++) {
        er_unit unit = value_of(work, OPT_UNIT) ? work->unit : er_period_unit(period);
        char *witness;
        ER_TRY(er_period_witness(&witness, period, work->bits));
        er_period_length(work->integers[0], period, work->bits, unit);
        er_table_text(work->table, er_period_name(period));
        er_table_integer(work->table, work->integers[0]);
        er_table_text(work->table, er_unit_name(unit));
        er_table_text(work->table, er_period_cause(period));
        er_table_text(work->table, witness);
        free(witness);
    }
    return close_table(work);
}

const command periods_command = {
    .name = "periods",
    .usage = "[--bits W]",
    .summary = "the distances at which the End repeats",
    .details = "Lists each period with its cause, and a witness: two places half a period apart that differ, "
               "so that "
               "no period is shorter. Each is in its usual unit unless --unit names one.",
    .example = "periods --bits 6",
    .takes = TABLE_OPTIONS | TAKES(UNIT) | TAKES(BITS),
    .run = run,
};
