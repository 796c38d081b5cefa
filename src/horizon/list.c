#include "horizon/list.h"

#include <endrings/unit.h>

#include <stdlib.h>
#include <string.h>

typedef struct {
    const er_horizons *horizons;
    const er_finding *finding;
    const char *settings;
} row_key;

static uint64_t hash_of(const er_finding *finding)
{
    uint64_t hash = 0, bits;
    for (const char *letter = finding->source; *letter; letter++)
        hash = er_hash_add(hash, (uint8_t)*letter);
    for (er_direction direction = ER_POS_X; direction <= ER_NEG_Y; direction++) {
        memcpy(&bits, &finding->reach[direction], sizeof bits);
        hash = er_hash_add(hash, bits);
    }
    return hash;
}

static bool is_row(const void *key, size_t item)
{
    const row_key *wanted = key;
    const er_horizon *row = &wanted->horizons->rows[item];
    const er_finding *a = &row->finding, *b = wanted->finding;
    bool same = row->settings == wanted->settings && strcmp(a->source, b->source) == 0 &&
                a->part == b->part && a->kind == b->kind && a->shifted == b->shifted;
    for (er_direction direction = ER_POS_X; direction <= ER_NEG_Y; direction++)
        same &= a->reach[direction] == b->reach[direction];
    return same;
}

/* The least integer whose nearest double is `reach`. */
static void init_first_block(mpz_t block, double reach)
{
    mpz_init_set_d(block, reach);
    if (reach <= 0x1p53)
        return;
    double gap = reach - nextafter(reach, 0);
    mpz_t back;
    mpz_init_set_d(back, gap / 2);
    mpz_sub(block, block, back);
    mpz_clear(back);
    /* That is the midpoint, which goes to the even one of the two doubles. */
    if (fmod(reach / gap, 2) != 0)
        mpz_add_ui(block, block, 1);
}

static bool in_world(const er_site *site, er_direction direction, double reach)
{
    double block = er_direction_negative(direction) ? -reach : reach;
    if (er_direction_axis(direction) != 1)
        return block >= -ER_WORLD_BORDER && block < ER_WORLD_BORDER;
    return er_direction_negative(direction) ? block >= site->min_y : block < site->min_y + site->height;
}

er_status er_horizons_add(er_horizons *horizons, const er_finding *finding, const er_site *site,
                          const char *note)
{
    double nearest = INFINITY;
    for (er_direction direction = ER_POS_X; direction <= ER_NEG_Y; direction++)
        nearest = fmin(nearest, finding->reach[direction]);
    row_key key = {horizons, finding, site->settings};
    if (isinf(nearest) || er_lookup_find(&horizons->lookup, hash_of(finding), is_row, &key) != ER_NOT_FOUND)
        return ER_OK;
    if (horizons->count == ER_MAX_HORIZONS)
        return ER_FAIL(ER_LIMIT, "the routers have more than %d distinct horizons", ER_MAX_HORIZONS);
    ER_TRY(er_reserve(&horizons->rows, &horizons->capacity, horizons->count + 1, sizeof *horizons->rows));

    er_horizon *row = &horizons->rows[horizons->count];
    *row = (er_horizon){*finding, site->settings, site->file, .number = horizons->count};
    er_text path = {0};
    site->write_path(&path, site->way);
    er_text_printf(&path, "%s", note);
    ER_TRY(er_text_finish(&row->path, &path));
    init_first_block(row->distance, nearest);
    for (er_direction direction = ER_POS_X; direction <= ER_NEG_Y; direction++) {
        double reach = finding->reach[direction];
        init_first_block(row->blocks[direction], isinf(reach) ? 0 : reach);
        if (er_direction_negative(direction))
            mpz_neg(row->blocks[direction], row->blocks[direction]);
        row->inside_border |= in_world(site, direction, reach);
    }
    return er_lookup_add(&horizons->lookup, hash_of(finding), horizons->count++);
}

static void clear_rows(er_horizons *horizons)
{
    for (size_t i = 0; i < horizons->count; i++) {
        er_horizon *row = &horizons->rows[i];
        for (er_direction direction = ER_POS_X; direction <= ER_NEG_Y; direction++)
            mpz_clear(row->blocks[direction]);
        mpz_clear(row->distance);
        free(row->path);
    }
    free(horizons->rows);
}

static int nearest_first(const void *left, const void *right)
{
    const er_horizon *a = left, *b = right;
    int order = mpz_cmp(a->distance, b->distance);
    return order ? order : (a->number > b->number) - (a->number < b->number);
}

er_status er_horizons_finish(er_horizons **result, er_horizons *gathered, er_status status)
{
    free(gathered->lookup.cells);
    if (status == ER_OK && !(*result = malloc(sizeof **result)))
        status = ER_OUT_OF_MEMORY();
    if (status != ER_OK) {
        clear_rows(gathered);
        return status;
    }
    if (gathered->count)
        qsort(gathered->rows, gathered->count, sizeof *gathered->rows, nearest_first);
    **result = (er_horizons){.rows = gathered->rows, .count = gathered->count};
    return ER_OK;
}

void er_horizons_free(er_horizons *horizons)
{
    if (horizons)
        clear_rows(horizons);
    free(horizons);
}

const er_horizon *er_horizons_at(const er_horizons *horizons, size_t index)
{
    return index < horizons->count ? &horizons->rows[index] : NULL;
}

const er_horizon *er_horizons_overflow_within(const er_horizons *horizons, const mpz_t blocks)
{
    for (size_t i = 0; i < horizons->count && mpz_cmp(horizons->rows[i].distance, blocks) <= 0; i++)
        if (horizons->rows[i].finding.kind != ER_HORIZON_RESOLUTION)
            return &horizons->rows[i];
    return NULL;
}

const char *er_horizon_kind_name(er_horizon_kind kind)
{
    static const char *const names[] = {"lattice index overflow", "wrap saturation", "square overflow",
                                        "infinite coordinate", "loss of whole-block resolution"};
    return names[kind];
}

const char *er_direction_name(er_direction direction)
{
    static const char *const names[] = {"pos_x", "neg_x", "pos_z", "neg_z", "pos_y", "neg_y"};
    return names[direction];
}

er_horizon_kind er_horizon_kind_of(const er_horizon *horizon)
{
    return horizon->finding.kind;
}

const char *er_horizon_settings(const er_horizon *horizon)
{
    return horizon->settings;
}

const char *er_horizon_source(const er_horizon *horizon)
{
    return horizon->finding.source;
}

const char *er_horizon_part(const er_horizon *horizon)
{
    return horizon->finding.part;
}

const char *er_horizon_path(const er_horizon *horizon)
{
    return horizon->path;
}

const char *er_horizon_file(const er_horizon *horizon)
{
    return horizon->file;
}

bool er_horizon_shifted(const er_horizon *horizon)
{
    return horizon->finding.shifted;
}

mpz_srcptr er_horizon_block(const er_horizon *horizon, er_direction direction)
{
    return isinf(horizon->finding.reach[direction]) ? NULL : horizon->blocks[direction];
}

mpz_srcptr er_horizon_distance(const er_horizon *horizon)
{
    return horizon->distance;
}

bool er_horizon_inside_border(const er_horizon *horizon)
{
    return horizon->inside_border;
}
