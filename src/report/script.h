/* Writing gnuplot scripts, and running them. */
#ifndef ER_REPORT_SCRIPT_H
#define ER_REPORT_SCRIPT_H

#include "base/text.h"
#include "report/output.h"
#include "report/picture.h"

/* A double in a script, for "%s". */
#define ER_G(value) (er_format_double(value).text)

/* Appends `before`, then `text` as a string in which nothing is expanded or run, then `after`. */
void er_script_string(er_text *script, const char *before, const char *text, const char *after);

/* The plot area and its margins, in pixels. */
typedef struct {
    size_t width, height, left, right, top, bottom;
    size_t line; /* the height of a line of text */
    double zoom; /* of text and lines */
} er_frame;

/* With room on the right for so many legend entries, the longest of so many characters. */
er_frame er_frame_around(size_t width, size_t height, const er_picture *picture, size_t entries,
                         size_t longest);

/* The terminal, margins, title and caption. A .gp script writes `path` with .png for its extension; the
 * others print their picture. */
void er_script_begin(er_text *script, const char *path, er_file_kind kind, bool transparent,
                     const er_frame *frame, const er_picture *picture, const char *caption);

/* Coordinates too long for a double, or for a tick, are drawn from an origin of their own. */
typedef struct {
    mpz_t origin;
    double first, last; /* the axis's ends, from the origin */
} er_scale;

/* From the start of unit `first` to the end of unit `last`, whichever way that runs. */
void er_scale_init(er_scale *scale, const mpz_t first, const mpz_t last);
void er_scale_clear(er_scale *scale);
double er_scale_place(const er_scale *scale, const mpq_t position);

/* ER_LIMIT if the axis is too long for a double. */
er_status er_script_axis(er_text *script, const er_frame *frame, char gnuplot_axis, char name,
                         const er_scale *scale, er_unit unit, bool reversed);

/* Whether a line runs more along z than along x. */
bool er_runs_along_z(const mpz_t x0, const mpz_t z0, const mpz_t x1, const mpz_t z1);

/* Runs the script with its standard output in `output`. Empties `script`. */
er_status er_script_run(er_output *output, er_text *script);

/* That, or for ER_GP writes the script itself. */
er_status er_script_deliver(er_output *output, er_text *script, er_file_kind kind);

#endif
