#include "report/script.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"

enum { DEFAULT_FONT_SIZE = 12, PLAIN_DIGITS = 9 };

void er_script_string(er_text *script, const char *before, const char *text, const char *after)
{
    /* Between single quotes gnuplot expands no backquote or escape. It looks for macros before it parses, and
     * loses count of quotes within quotes, so whatever bears on that is spelt in octal. */
    er_text_printf(script, "%s'", before);
    for (const char *c = text; *c; c++) {
        if (strchr("\n'\"\\@", *c))
            er_text_printf(script, "'.\"\\%03o\".'", (unsigned)*c);
        else
            er_text_append(script, (unsigned char)*c < ' ' ? " " : c, 1);
    }
    er_text_printf(script, "'%s", after);
}

static int32_t font_size(const er_picture *picture)
{
    return picture->font_size ? picture->font_size : DEFAULT_FONT_SIZE;
}

er_frame er_frame_around(size_t width, size_t height, const er_picture *picture, size_t entries,
                         size_t longest)
{
    double zoom = fmax(1, (double)ER_MAX(width, height) / 1100), line = 2 * font_size(picture) * zoom;
    size_t title_lines = picture->title != NULL;
    for (const char *c = picture->title; c && *c; c++)
        title_lines += *c == '\n';
    /* gnuplot starts another column when the legend reaches the foot of the plot. */
    double key_columns = ceil((double)entries / fmax(1, floor((double)height / (1.3 * line))));
    double missing_height = fmax(0, 8 * line - (double)height);
    double missing_width = fmax(0, 14 * line - (double)width);
    return (er_frame){
        .width = width,
        .height = height,
        .left = (size_t)(6.5 * line),
        .line = (size_t)line,
        .right = (size_t)(line * fmax(6.5, 0.5 + key_columns * (3 + 0.4 * (double)longest)) + missing_width),
        .top = (size_t)(line * (1 + 1.2 * (double)title_lines)),
        .bottom = (size_t)(4 * line + missing_height),
        .zoom = zoom,
    };
}

static void set_terminal(er_text *script, er_file_kind kind, bool transparent, size_t width, size_t height,
                         double zoom)
{
    if (kind == ER_PDF)
        er_text_printf(script, "set terminal pdfcairo size %zu/96.0, %zu/96.0 fontscale %s", width, height,
                       ER_G(zoom * 0.75));
    else if (kind == ER_SVG)
        er_text_printf(script, "set terminal svg size %zu, %zu background 'white' fontscale %s", width,
                       height, ER_G(zoom * 1.3));
    else
        er_text_printf(script, "set terminal pngcairo%s size %zu, %zu fontscale %s",
                       transparent ? " transparent" : "", width, height, ER_G(zoom));
    er_text_printf(script, " linewidth %s noenhanced", ER_G(zoom));
}

static void set_own_output(er_text *script, const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    char *target;
    /* The ./ keeps a leading | from meaning a command. */
    if (er_sprintf(&target, "./%.*s.png", (int)(strrchr(name, '.') - name), name) != ER_OK) {
        script->failed = true;
        return;
    }
    er_script_string(script, "set output ", target, "\n");
    free(target);
}

void er_script_begin(er_text *script, const char *path, er_file_kind kind, bool transparent,
                     const er_frame *frame, const er_picture *picture, const char *caption)
{
    size_t width = frame->left + frame->width + frame->right,
           height = frame->top + frame->height + frame->bottom;
    er_text_printf(script,
                   "# Written by endrings. Run it with gnuplot from its folder.\nset encoding utf8\n");
    set_terminal(script, kind, transparent, width, height, frame->zoom);
    er_script_string(script, " font ", picture->font && picture->font[0] ? picture->font : "DejaVu Sans", "");
    er_text_printf(script, ".',%d'\n", font_size(picture));
    if (kind == ER_GP)
        set_own_output(script, path);

    er_text_printf(script, "set lmargin at screen %zu/%zu.0\nset rmargin at screen %zu/%zu.0\n", frame->left,
                   width, frame->left + frame->width, width);
    er_text_printf(script, "set bmargin at screen %zu/%zu.0\nset tmargin at screen %zu/%zu.0\n",
                   frame->bottom, height, frame->bottom + frame->height, height);
    er_text_printf(script, "set tics out nomirror front scale 0.6\nset datafile separator tab\n"
                           "set key at graph 1, graph 1 left top Left reverse samplen 1.5 spacing 1.2\n"
                           "set style fill solid border lc rgb '#444444'\n");
    if (picture->title)
        er_script_string(script, "set title ", picture->title, " offset 0, -0.4\n");
    er_script_string(script, "set label ", caption, " at character 1, character 1 textcolor rgb '#555555'");
    er_text_printf(script, " font ',%d'\n", font_size(picture) * 3 / 4);
}

void er_scale_init(er_scale *scale, const mpz_t first, const mpz_t last)
{
    mpz_t length;
    mpz_inits(scale->origin, length, NULL);
    mpz_sub(length, last, first);
    size_t length_digits = mpz_sizeinbase(length, 10), digits = mpz_sizeinbase(first, 10);
    if (digits > PLAIN_DIGITS && digits > length_digits + 1) {
        mpz_ui_pow_ui(length, 10, length_digits);
        /* The multiple of that power nearest the middle. */
        mpz_add(scale->origin, first, last);
        mpz_add(scale->origin, scale->origin, length);
        mpz_fdiv_q(scale->origin, scale->origin, length);
        mpz_fdiv_q_2exp(scale->origin, scale->origin, 1);
        mpz_mul(scale->origin, scale->origin, length);
    }
    bool rising = mpz_cmp(first, last) <= 0;
    mpz_sub(length, first, scale->origin);
    scale->first = (er_mpz_below(length, 1000) ? mpz_get_d(length) : INFINITY) + (rising ? -0.5 : 0.5);
    mpz_sub(length, last, scale->origin);
    scale->last = (er_mpz_below(length, 1000) ? mpz_get_d(length) : INFINITY) + (rising ? 0.5 : -0.5);
    mpz_clear(length);
}

void er_scale_clear(er_scale *scale)
{
    mpz_clear(scale->origin);
}

double er_scale_place(const er_scale *scale, const mpq_t position)
{
    mpq_t offset;
    mpq_init(offset);
    mpq_set_z(offset, scale->origin);
    mpq_sub(offset, position, offset);
    double place = mpq_get_d(offset);
    mpq_clear(offset);
    return place;
}

/* The least of 1, 2 or 5 times a power of ten that parts the length into at most so many steps. */
static double tick_step(double length, double steps)
{
    double least = fmax(length / steps, 1), power = pow(10, floor(log10(least)));
    return least <= power       ? power
           : least <= 2 * power ? 2 * power
           : least <= 5 * power ? 5 * power
                                : 10 * power;
}

er_status er_script_axis(er_text *script, const er_frame *frame, char gnuplot_axis, char name,
                         const er_scale *scale, er_unit unit, bool reversed)
{
    double length = fabs(scale->last - scale->first);
    if (!isfinite(length))
        return ER_FAIL(ER_LIMIT, "an axis is at most 2^1000 long; write a bare picture or the data");
    er_text_printf(script, "set %crange [%s:%s]\n", gnuplot_axis, ER_G(reversed ? scale->last : scale->first),
                   ER_G(reversed ? scale->first : scale->last));
    double largest = fmax(fabs(scale->first), fabs(scale->last));
    bool plain = largest < 1e9;
    double label_lines = gnuplot_axis == 'y' ? 1.5 : 0.45 * (plain ? log10(largest + 1) + 4 : 12);
    double room =
        (double)(gnuplot_axis == 'y' ? frame->height : frame->width) / (label_lines * (double)frame->line);
    er_text_printf(script, "set %ctics %s format '%s'\n", gnuplot_axis,
                   ER_G(tick_step(length, fmin(room, 6.5))), plain ? "%.0f" : "%g");
    er_text_printf(script, "set %clabel '%c", gnuplot_axis, name);
    if (mpz_sgn(scale->origin) != 0) {
        mpz_t size;
        er_text_printf(script, " %s %Zd", mpz_sgn(scale->origin) > 0 ? "\u2212" : "+",
                       mpz_roinit_n(size, mpz_limbs_read(scale->origin), (mp_size_t)mpz_size(scale->origin)));
    }
    er_text_printf(script, " (%ss)'\n", er_unit_name(unit));
    return ER_OK;
}

bool er_runs_along_z(const mpz_t x0, const mpz_t z0, const mpz_t x1, const mpz_t z1)
{
    mpz_t across, down;
    mpz_inits(across, down, NULL);
    mpz_sub(across, x1, x0);
    mpz_sub(down, z1, z0);
    bool along_z = mpz_cmpabs(down, across) > 0;
    mpz_clears(across, down, NULL);
    return along_z;
}
