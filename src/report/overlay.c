#include "report/overlay.h"

#include <endrings/hexagon.h>

#include <math.h>
#include <stdlib.h>

enum { ARC_STEPS = 360 };

/* Overlays are placed in doubles, which must tell a thousandth of the window from the next. */
#define MAX_DISTANCE_IN_WINDOWS 0x1p40

typedef struct {
    double origin_x, origin_z;       /* of the axes */
    double west, east, north, south; /* from the world's origin */
} view;

static void add_point(er_text *script, const view *window, double x, double z)
{
    er_text_printf(script, "%s\t%s\n", ER_G(x - window->origin_x), ER_G(z - window->origin_z));
}

static double gap_to_zero(double low, double high)
{
    return fmax(0, fmax(low, -high));
}

static er_status add_rings(er_text *script, const view *window, er_unit unit, int32_t bits)
{
    double first_radius = ER_CELL * sqrt(ldexp(1, bits - 1)) / (double)unit;
    double near = hypot(gap_to_zero(window->west, window->east), gap_to_zero(window->north, window->south));
    double far = hypot(fmax(-window->west, window->east), fmax(-window->north, window->south));
    double first = fmax(1, ceil(pow(near / first_radius, 2))),
           count = floor(pow(far / first_radius, 2)) - first + 1;
    if (count > ER_MAX_DRAWN_RINGS)
        return ER_FAIL(ER_LIMIT,
                       "more than %d ring boundaries cross this window; zoom in, or leave the overlay out",
                       ER_MAX_DRAWN_RINGS);

    /* Only the angle under which the window is seen from the origin. */
    double middle_x = (window->west + window->east) / 2, middle_z = (window->north + window->south) / 2;
    double reach = hypot(window->east - middle_x, window->south - middle_z) / hypot(middle_x, middle_z);
    double spread = reach < 1 ? asin(reach) : M_PI, heading = atan2(middle_z, middle_x);
    for (int32_t ring = 0; ring < count; ring++) {
        double radius = first_radius * sqrt(first + ring);
        for (int32_t step = 0; step <= ARC_STEPS; step++) {
            double angle = heading + spread * (2.0 * step / ARC_STEPS - 1);
            add_point(script, window, radius * cos(angle), radius * sin(angle));
        }
        er_text_printf(script, "\n");
    }
    return ER_OK;
}

static er_status add_hexagon(er_text *script, const view *window, er_unit unit, int32_t bits)
{
    for (uint32_t vertex = 0; vertex <= 6; vertex++) {
        char *x, *z;
        ER_TRY(er_hexagon_vertex(&x, &z, vertex, bits, unit, 6));
        add_point(script, window, er_strtod(x, NULL), er_strtod(z, NULL));
        free(x);
        free(z);
    }
    return ER_OK;
}

static er_status add_border(er_text *script, const view *window, er_unit unit, int32_t bits)
{
    (void)bits;
    static const int8_t corners[][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    double border = (double)ER_WORLD_BORDER / (double)unit;
    for (size_t i = 0; i < ER_COUNT(corners); i++)
        add_point(script, window, corners[i][0] * border - 0.5, corners[i][1] * border - 0.5);
    return ER_OK;
}

static const struct {
    const char *name, *style;
    er_status (*add)(er_text *script, const view *window, er_unit unit, int32_t bits);
} overlays[ER_OVERLAY_COUNT] = {
    [ER_OVERLAY_RINGS] = {"rings", "lc rgb 'black' lw 1.2", add_rings},
    [ER_OVERLAY_HEXAGON] = {"hexagon", "lc rgb '#cc3399' lw 2", add_hexagon},
    [ER_OVERLAY_BORDER] = {"border", "lc rgb '#d55e00' lw 2", add_border},
};

er_status er_script_overlays(er_text *script, er_text *plot, const er_picture *picture, const er_scale *x,
                             const er_scale *z, er_unit unit, int32_t bits)
{
    double origin_x = mpz_get_d(x->origin), origin_z = mpz_get_d(z->origin);
    view window = {origin_x,          origin_z, origin_x + x->first, origin_x + x->last, origin_z + z->first,
                   origin_z + z->last};
    for (size_t i = 0; i < ER_OVERLAY_COUNT; i++) {
        if (!picture->overlays[i])
            continue;
        if (!(hypot(origin_x, origin_z) <= MAX_DISTANCE_IN_WINDOWS * (x->last - x->first)))
            return ER_FAIL(ER_LIMIT, "overlays reach 2^40 window widths from the origin");
        er_text_printf(script, "set clip two\n$%s << END\nnan\tnan\n\n", overlays[i].name);
        ER_TRY(overlays[i].add(script, &window, unit, bits));
        er_text_printf(script, "END\n");
        er_text_printf(plot, ", \\\n  $%s with lines %s title '%s'", overlays[i].name, overlays[i].style,
                       overlays[i].name);
    }
    return ER_OK;
}

static er_status place_mark(double *place, const er_scale *scale, const mpq_t position, size_t index)
{
    *place = er_scale_place(scale, position);
    if (*place < fmin(scale->first, scale->last) - 0.5 || *place > fmax(scale->first, scale->last) + 0.5)
        return ER_FAIL(ER_INVALID, "mark %zu lies outside the picture", index + 1);
    return ER_OK;
}

er_status er_script_marks(er_text *script, const er_picture *picture, const er_scale *x, const er_scale *z)
{
    for (size_t i = 0; i < picture->mark_count; i++) {
        const er_mark *mark = &picture->marks[i];
        double across, down;
        ER_TRY(place_mark(&across, x ? x : z, x ? mark->x : mark->z, i));
        er_text_printf(script, "set style textbox opaque noborder\n");
        if (x && z) {
            ER_TRY(place_mark(&down, z, mark->z, i));
            er_text_printf(script, "set label '' at %s, %s front point pt 7 ps 1.7 lc rgb 'white'\n",
                           ER_G(across), ER_G(down));
            er_text_printf(script, "set label '' at %s, %s front point pt 7 ps 1.1 lc rgb 'black'\n",
                           ER_G(across), ER_G(down));
            er_script_string(script, "set label ", mark->label, "");
            er_text_printf(script, " at %s, %s offset 1.4, 0.7", ER_G(across), ER_G(down));
        } else {
            er_text_printf(script, "set arrow from %s, graph 0 to %s, graph 1 nohead front dt 2\n",
                           ER_G(across), ER_G(across));
            er_script_string(script, "set label ", mark->label, "");
            er_text_printf(script, " at %s, graph 1 offset 0.8, -1", ER_G(across));
        }
        er_text_printf(script, " front%s\n", mark->label[0] ? " boxed" : "");
    }
    return ER_OK;
}
