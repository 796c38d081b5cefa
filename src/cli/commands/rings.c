#include "cli/cli.h"

#include <endrings/rings.h>

enum { DEFAULT_COUNT = 10, MAX_ROWS = 100000000 };

static er_status put_boundary(job *work, const mpz_t n)
{
    mpz_ptr first = work->integers[2], second = work->integers[3];
    char *text;
    er_table_integer(work->table, n);
    mpz_cdiv_q_2exp(first, n, 1);
    er_table_integer(work->table, first);
    ER_TRY(put_number(work, er_ring_radius(&text, n, work->bits, work->unit, work->digits), &text));
    er_table_text(work->table, mpz_odd_p(n) ? "void" : "terrain");
    er_ring_cell(first, n, work->bits);
    er_table_integer(work->table, first);

    bool has_columns = er_ring_columns(first, second, n, work->bits);
    er_unit_convert(first, first, ER_BLOCK, work->unit);
    er_unit_convert(second, second, ER_BLOCK, work->unit);
    er_table_integer(work->table, has_columns ? first : NULL);
    er_table_integer(work->table, has_columns ? second : NULL);
    return put_number(work, er_ring_width(&text, n, work->bits, work->unit, work->digits), &text);
}

static er_status count_within(int64_t *count, job *work, const mpz_t first)
{
    mpz_ptr last = work->integers[1], radius = work->integers[2], zero = work->integers[3];
    ER_TRY(forbid(work, TAKES(COUNT), "together with --within"));
    ER_TRY(read_integer(radius, work, OPT_WITHIN));
    if (mpz_sgn(radius) < 0)
        return ER_FAIL(ER_INVALID, "--within is a distance, so it cannot be negative");
    er_ring_index(last, radius, zero, ER_BLOCK, work->bits);
    mpz_sub(last, last, first);
    if (mpz_cmp_si(last, MAX_ROWS) >= 0)
        return ER_FAIL(ER_LIMIT, "that is more than the limit of %d boundaries; start later with --from",
                       MAX_ROWS);
    *count = mpz_sgn(last) < 0 ? 0 : mpz_get_si(last) + 1;
    return ER_OK;
}

static er_status run(job *work)
{
    ER_TRY(read_setup(work, ER_BLOCK, 6));
    ER_TRY(er_rings_check_version(work->version));
    mpz_ptr n = work->integers[0];
    mpz_set_ui(n, 1);
    ER_TRY(read_integer(n, work, OPT_FROM));
    if (mpz_sgn(n) <= 0)
        return ER_FAIL(ER_INVALID, "--from: boundaries are numbered from 1");
    int64_t count = DEFAULT_COUNT;
    ER_TRY(value_of(work, OPT_WITHIN) ? count_within(&count, work, n)
                                      : read_long(&count, work, OPT_COUNT, 0, MAX_ROWS));

    ER_TRY(open_table(work, "n ring radius starts cell pos_x neg_x width"));
    for (; count > 0; count--, mpz_add_ui(n, n, 1))
        ER_TRY(put_boundary(work, n));
    return close_table(work);
}

const command rings_command = {
    .name = "rings",
    .usage = "[--from N] [--count K | --within BLOCKS]",
    .summary = "the exact boundaries of the End's void rings",
    .details =
        "Lists the circles of radius 2^18 sqrt(2n) blocks where void or terrain starts, from n = 1. pos_x "
        "and "
        "neg_x are the first columns of the new kind going outward along z = 0; a ring too thin to have one "
        "leaves them empty.",
    .example = "rings --from 10^30 --count 2 --digits 30",
    .takes = TABLE_OPTIONS | TAKES(FROM) | TAKES(COUNT) | TAKES(WITHIN) | TAKES(MC) | TAKES(UNIT) |
             TAKES(BITS) | TAKES(DIGITS),
    .run = run,
};
