#include "cli/cli.h"

#include <endrings/hexagon.h>

#include <stdlib.h>

#include "base/text.h"

enum { VERTICES = 6 };

static er_status print_measures(job *work)
{
    er_status status = ER_OK;
    print_note(work, "\nWith s = (x + z)(sqrt 3 - 1)/2, a = x + s and b = z + s, in chunks:");
    for (uint32_t edge = 0; edge <= VERTICES && status == ER_OK; edge++) {
        char *measure = NULL, *line = NULL;
        const char *unit = er_unit_name(work->unit);
        status = edge < VERTICES
                     ? er_hexagon_edge_length(&measure, edge, work->bits, work->unit, work->digits)
                     : er_hexagon_area(&measure, work->bits, work->unit, work->digits);
        if (status == ER_OK)
            status = edge < VERTICES ? er_sprintf(&line, "edge %u-%u: %s, length %s %ss", edge + 1,
                                                  (edge + 1) % VERTICES + 1, er_hexagon_edge_equation(edge),
                                                  measure, unit)
                                     : er_sprintf(&line, "area: %s square %ss; the limit is 2^%d", measure,
                                                  unit, work->bits - 1);
        if (status == ER_OK)
            print_note(work, line);
        free(measure);
        free(line);
    }
    return status;
}

static er_status print_vertices(job *work)
{
    ER_TRY(forbid(work, TAKES(MC) | TAKES(MODEL), "without --row: the ideal hexagon is the same in all"));
    ER_TRY(open_table(work, "vertex x z"));
    for (uint32_t vertex = 0; vertex < VERTICES; vertex++) {
        char *x, *z;
        ER_TRY(er_hexagon_vertex(&x, &z, vertex, work->bits, work->unit, work->digits));
        er_table_long(work->table, vertex + 1);
        er_table_number(work->table, x);
        er_table_number(work->table, z);
        free(x);
        free(z);
    }
    ER_TRY(close_table(work));
    return print_measures(work);
}

static er_status print_row(job *work)
{
    mpz_ptr z = work->integers[0], chunk_z = work->integers[1], first = work->integers[2],
            last = work->integers[3];
    ER_TRY(forbid(work, TAKES(DIGITS), "to a row, whose ends are whole"));
    ER_TRY(read_coordinates(work->integers, 1, work, OPT_ROW));
    er_unit_convert(chunk_z, z, work->unit, ER_CHUNK);
    bool emulated = work->bits == 32 && work->model != ER_MODEL_EXACT;
    if (work->model == ER_MODEL_SCALER)
        er_bits_wrap(chunk_z, chunk_z, work->bits);
    if (emulated && !mpz_fits_sint_p(chunk_z))
        return ER_FAIL(ER_INVALID,
                       "the row is beyond the game's 32-bit chunk coordinates; use --model scaler or exact");
    bool found = emulated ? er_hexagon_game_row(first, last, (int32_t)mpz_get_si(chunk_z), work->version)
                          : er_hexagon_row(first, last, chunk_z, work->bits);
    er_unit_convert(first, first, ER_CHUNK, work->unit);
    er_unit_convert(last, last, ER_CHUNK, work->unit);
    mpz_add_ui(last, last, ER_CHUNK / work->unit - 1);

    ER_TRY(open_table(work, "z first_x last_x"));
    er_table_integer(work->table, z);
    er_table_integer(work->table, found ? first : NULL);
    er_table_integer(work->table, found ? last : NULL);
    return close_table(work);
}

static er_status run(job *work)
{
    ER_TRY(read_setup(work, ER_CHUNK, 6));
    return value_of(work, OPT_ROW) ? print_row(work) : print_vertices(work);
}

const command hexagon_command = {
    .name = "hexagon",
    .usage = "[--row Z]",
    .summary = "the hexagon outside which the islands' noise overflows",
    .details =
        "Lists the hexagon's vertices clockwise from the north-east tip, in chunks, with its edges and area "
        "on "
        "a terminal. With --row, gives the first and last x of that row at which the lattice indices i, j "
        "and "
        "i + j all fit: emulated at 32 bits, and with exact floors at other widths or under --model exact.",
    .example = "hexagon --row 0",
    .takes =
        TABLE_OPTIONS | TAKES(ROW) | TAKES(MC) | TAKES(MODEL) | TAKES(UNIT) | TAKES(BITS) | TAKES(DIGITS),
    .run = run,
};
