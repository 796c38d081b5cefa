/* A raster's pixels, tile by tile. */
#include "field/raster.h"

#include <stdlib.h>

#include "base/number.h"
#include "java/arithmetic.h"

enum {
    MAX_TILE_SIDE = 128,
    SLOW_TILE_SIDE = 16,
    SAMPLES_PER_TILE = MAX_TILE_SIDE * MAX_TILE_SIDE * 2,
    SECTION_TILE_WIDTH = 16
};

typedef struct {
    const er_raster *raster;
    double *values;
    float *voids;
    size_t first_row, end_row, tile_width, tile_height;
} band;

/* Samples run pixel by pixel: along rows on a map, and down columns in a section. */
typedef struct {
    size_t column, row, width, height;
} tile;

/* The units from which a column or row of pixels draws its samples. */
typedef struct {
    int64_t first;
    uint64_t count;
} stretch;

static uint64_t jitter_seed(const er_raster *raster, size_t column, size_t row)
{
    return er_mix64(row * raster->across.pixels + column);
}

static uint64_t jitter_next(uint64_t *state)
{
    return er_mix64(*state += UINT64_C(0x9e3779b97f4a7c15));
}

static void find_stretch(mpz_t first, mpz_t count, const er_raster *raster, const er_span *span, size_t pixel)
{
    er_span_edge(first, span, pixel);
    er_span_edge(count, span, pixel + 1);
    mpz_sub(count, count, first);
    if (raster->sampling == ER_SAMPLING_POINT || mpz_sgn(count) == 0) {
        er_span_centre(first, span, pixel);
        mpz_set_ui(count, 1);
    }
}

/* er_unit_convert in 64 bits. */
static int64_t to_field_unit(int64_t coordinate, const er_field *field)
{
    int64_t block = coordinate * field->setup.unit;
    return field->unit == ER_CELL ? block / 8 : field->unit == ER_CHUNK ? java_lshr(block, 4) : block;
}

static int64_t draw_from(stretch units, uint64_t *state)
{
    uint64_t bits = jitter_next(state);
    return units.first + (int64_t)(units.count == 1 ? 0 : bits % units.count);
}

static void find_small_stretches(stretch *stretches, er_place *scratch, const er_raster *raster,
                                 const er_span *span, size_t first, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        find_stretch(scratch->x, scratch->z, raster, span, first + i);
        stretches[i] = (stretch){mpz_get_si(scratch->x), mpz_get_ui(scratch->z)};
    }
}

static void place_map_samples(int64_t *x, int64_t *y, int64_t *z, er_cursor *cursor, const er_raster *raster,
                              tile area)
{
    stretch columns[MAX_TILE_SIDE], rows[MAX_TILE_SIDE];
    find_small_stretches(columns, &cursor->place, raster, &raster->across, area.column, area.width);
    find_small_stretches(rows, &cursor->place, raster, &raster->down, area.row, area.height);
    bool jitter = raster->sampling == ER_SAMPLING_JITTER;
    for (size_t row = 0; row < area.height; row++)
        for (size_t column = 0; column < area.width; column++) {
            uint64_t state = jitter ? jitter_seed(raster, area.column + column, area.row + row) : 0;
            for (size_t k = 0; k < raster->samples; k++) {
                *x++ = to_field_unit(jitter ? draw_from(columns[column], &state) : columns[column].first,
                                     raster->field);
                *y++ = raster->y;
                *z++ = to_field_unit(jitter ? draw_from(rows[row], &state) : rows[row].first, raster->field);
            }
        }
}

static void place_section_samples(int64_t *x, int64_t *y, int64_t *z, er_cursor *cursor,
                                  const er_raster *raster, tile area)
{
    er_place *place = &cursor->place;
    for (size_t column = 0; column < area.width; column++)
        for (size_t row = 0; row < area.height; row++) {
            er_raster_position(place->x, place->y, place->z, raster, area.column + column, area.row + row);
            *x++ = to_field_unit(mpz_get_si(place->x), raster->field);
            *y++ = mpz_get_si(place->y);
            *z++ = to_field_unit(mpz_get_si(place->z), raster->field);
        }
}

static er_status sample_near(double *samples, er_cursor *cursor, const er_raster *raster, tile area)
{
    size_t count = area.width * area.height * raster->samples;
    int64_t *x = er_buffer_get(&cursor->coordinates, 3 * count * sizeof *x);
    if (!x)
        return ER_NO_MEMORY;
    int64_t *y = x + count, *z = y + count;
    (raster->is_section ? place_section_samples : place_map_samples)(x, y, z, cursor, raster, area);
    return er_cursor_points(samples, cursor, &(er_batch){count, x, y, z});
}

/* Every bit of the offset is random: these patterns depend on the lowest ones. */
static void draw_far(mpz_t coordinate, const er_raster *raster, const er_span *span, size_t pixel,
                     uint64_t *state)
{
    mpz_t count, offset;
    mpz_inits(count, offset, NULL);
    find_stretch(coordinate, count, raster, span, pixel);
    for (size_t limb = 0; limb <= mpz_size(count); limb++) {
        mpz_mul_2exp(offset, offset, 64);
        mpz_add_ui(offset, offset, jitter_next(state));
    }
    mpz_mod(offset, offset, count);
    mpz_add(coordinate, coordinate, offset);
    mpz_clears(count, offset, NULL);
}

static void pixel_at(size_t *column, size_t *row, const er_raster *raster, tile area, size_t index)
{
    *column = area.column + (raster->is_section ? index / area.height : index % area.width);
    *row = area.row + (raster->is_section ? index % area.height : index / area.width);
}

static er_status sample_far(double *samples, er_cursor *cursor, const er_raster *raster, tile area)
{
    const er_field *field = raster->field;
    er_place *place = &cursor->place;
    for (size_t index = 0, column, row; index < area.width * area.height; index++) {
        pixel_at(&column, &row, raster, area, index);
        uint64_t state = jitter_seed(raster, column, row);
        for (size_t k = 0; k < raster->samples; k++) {
            er_raster_position(place->x, place->y, place->z, raster, column, row);
            if (raster->sampling == ER_SAMPLING_JITTER) {
                draw_far(place->x, raster, &raster->across, column, &state);
                draw_far(place->z, raster, &raster->down, row, &state);
            }
            er_unit_convert(place->x, place->x, field->setup.unit, field->unit);
            er_unit_convert(place->z, place->z, field->setup.unit, field->unit);
            er_place_settle(place, field);
            ER_TRY(er_cursor_at(samples++, cursor, place));
        }
    }
    return ER_OK;
}

/* The first of the most frequent values. */
static double commonest(const double *samples, size_t count)
{
    size_t best = 0, most = 0;
    for (size_t i = 0; i + most < count; i++) {
        size_t votes = 0;
        for (size_t k = i; k < count; k++)
            votes += samples[k] == samples[i];
        if (votes > most)
            best = i, most = votes;
    }
    return samples[best];
}

static double combine(float *void_share, const er_field *field, const double *samples, size_t count)
{
    size_t voids = 0, used = 0;
    double sum = -0.0;
    for (size_t k = 0; k < count; k++) {
        double value = er_public_value(field, samples[k]);
        voids += isnan(samples[k]) != 0;
        if (!isnan(value))
            sum += value, used++;
    }
    if (count == 1) {
        *void_share = (float)voids;
        return used ? sum : NAN;
    }
    *void_share = (float)voids / (float)count;
    if (field->type == ER_FIELD_CATEGORY)
        return commonest(samples, count);
    return used ? sum / (double)used : NAN;
}

static bool is_near(const er_raster *raster)
{
    enum { BITS = ER_SMALL_BITS - 4 };
    return er_mpz_below(raster->x0, BITS) && er_mpz_below(raster->z0, BITS) &&
           er_mpz_below(raster->x1, BITS) && er_mpz_below(raster->z1, BITS);
}

static size_t tiles_across(const band *rows)
{
    return (rows->raster->across.pixels + rows->tile_width - 1) / rows->tile_width;
}

static er_status fill_tile(er_cursor *cursor, size_t index, void *context)
{
    const band *rows = context;
    const er_raster *raster = rows->raster;
    tile area = {.column = index % tiles_across(rows) * rows->tile_width,
                 .row = rows->first_row + index / tiles_across(rows) * rows->tile_height};
    area.width = ER_MIN(rows->tile_width, raster->across.pixels - area.column);
    area.height = ER_MIN(rows->tile_height, rows->end_row - area.row);

    double *samples =
        er_buffer_get(&cursor->values, area.width * area.height * raster->samples * sizeof *samples);
    if (!samples)
        return ER_NO_MEMORY;
    ER_TRY((is_near(raster) ? sample_near : sample_far)(samples, cursor, raster, area));

    size_t column_step = raster->is_section ? area.height : 1, row_step = raster->is_section ? 1 : area.width;
    for (size_t row = 0; row < area.height; row++)
        for (size_t column = 0; column < area.width; column++) {
            size_t pixel = (area.row + row - rows->first_row) * raster->across.pixels + area.column + column;
            const double *own = samples + (row * row_step + column * column_step) * raster->samples;
            float void_share;
            rows->values[pixel] = combine(&void_share, raster->field, own, raster->samples);
            if (rows->voids)
                rows->voids[pixel] = void_share;
        }
    return ER_OK;
}

er_status er_raster_rows(double *values, float *voids, const er_raster *raster, size_t first, size_t count)
{
    size_t height = raster->down.pixels;
    if (first > height || count > height - first)
        return ER_FAIL(ER_INVALID, "the raster has only %zu rows", height);

    if (raster->sampling == ER_SAMPLING_COVERAGE) {
        for (size_t pixel = 0; voids && pixel < count * raster->across.pixels; pixel++)
            voids[pixel] = 0;
        return er_raster_coverage_rows(values, raster, first, count);
    }

    /* Progress is told between tiles, so they are small where samples are slow and share no work. */
    const er_field *field = raster->field;
    bool slow = field->is_costly &&
                (raster->sampling == ER_SAMPLING_JITTER || !field->uses_packs || !field->methods->points);
    size_t side = slow ? SLOW_TILE_SIDE : MAX_TILE_SIDE;
    while (side * side * raster->samples > SAMPLES_PER_TILE)
        side /= 2;
    band rows = {raster, values, voids, first, first + count, side, side};
    if (raster->is_section) {
        rows.tile_width = SECTION_TILE_WIDTH;
        rows.tile_height = SAMPLES_PER_TILE / SECTION_TILE_WIDTH;
    }
    size_t tiles = tiles_across(&rows) * ((count + rows.tile_height - 1) / rows.tile_height);
    return er_field_run(raster->field, fill_tile, &rows, tiles, (double)first / (double)height,
                        (double)(first + count) / (double)height);
}
