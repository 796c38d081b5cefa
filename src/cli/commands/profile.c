#include "cli/cli.h"

enum { MAX_FIELDS = 64 };

static void put_position(job *work, size_t row, const void *context)
{
    bool with_y = *(const bool *)context;
    for (er_axis axis = ER_X; axis <= ER_Z; axis++)
        if (axis != ER_Y || with_y)
            er_table_integer(work->table, mpq_numref(er_points_get(work->points, row, axis)));
}

static er_status print_table(job *work, bool with_y)
{
    ER_TRY(forbid(work, PLOT_OPTIONS & ~TAKES(OUTPUT), "to a table; draw a picture with -o FILE.png"));
    ER_TRY(open_table(work, with_y ? "x y z" : "x z"));
    for (size_t i = 0; i < work->column_count; i++)
        er_table_column(work->table, work->columns[i].name);
    ER_TRY(write_field_rows(work, put_position, &with_y));
    return close_table(work);
}

static er_status draw(job *work)
{
    ER_TRY(forbid(work, TAKES(FORMAT) | TAKES(DIGITS), "to a picture"));
    ER_TRY(read_picture(work));
    const er_field *fields[MAX_FIELDS];
    const char *names[MAX_FIELDS];
    for (size_t i = 0; i < work->word_count; i++) {
        fields[i] = drawn_column(work, i)->field;
        names[i] = drawn_column(work, i)->name;
    }
    return er_picture_write_profile(value_of(work, OPT_OUTPUT), work->picture, fields, names,
                                    work->word_count, work->points);
}

static er_status run(job *work)
{
    mpz_t *ends = work->integers;
    ER_TRY(require(work, OPT_FROM));
    ER_TRY(require(work, OPT_TO));
    ER_TRY(read_coordinates(ends, 2, work, OPT_FROM));
    ER_TRY(read_coordinates(ends + 2, 2, work, OPT_TO));
    ER_TRY(read_setup(work, ER_BLOCK, 6));
    show_progress(work->setup);
    ER_TRY(open_fields(work));

    bool with_y = table_needs_y(work);
    for (size_t i = 0; i < work->column_count && (wants_picture(work) || value_of(work, OPT_Y)); i++)
        with_y |= er_field_uses(work->columns[i].field, ER_USES_Y);
    int32_t y, count = 0;
    ER_TRY(read_level(&y, work, with_y));
    ER_TRY(read_int(&count, work, OPT_SAMPLES, 2, ER_MAX_LINE_POINTS));
    mpq_set_si(work->position[ER_Y], y, 1);
    ER_TRY(er_points_new(&work->points));
    ER_TRY(er_points_add_line(work->points, ends[0], ends[1], ends[2], ends[3],
                              mpq_numref(work->position[ER_Y]), (size_t)count));
    return wants_picture(work) ? draw(work) : print_table(work, with_y);
}

const command profile_command = {
    .name = "profile",
    .usage = "[NAME=]FIELD... --from X,Z --to X,Z [-o FILE]",
    .summary = "fields along a line, as a table or a plot",
    .details = "Takes every step along the line, or 10001 evenly spaced points if there are more steps than "
               "that. With "
               "-o FILE.png, .svg, .pdf, .gp or .npy it plots them.",
    .example = "profile height --from 369000,0 --to 371000,0 -o edge.svg",
    .takes = TAKES(FORMAT) | FIELD_OPTIONS | PLOT_OPTIONS | TAKES(FROM) | TAKES(TO) | TAKES(Y) |
             TAKES(SAMPLES) | TAKES(DIGITS),
    .least_words = 1,
    .most_words = MAX_FIELDS,
    .run = run,
};
