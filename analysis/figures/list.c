#include "figures/list.h"

#include <string.h>

#include "paper/datasets.h"

/* clang-format off */
const unsigned char style_script[] = {
#include "plots/style.gp.inc"
    0};
static const unsigned char rings[] = {
#include "plots/rings.gp.inc"
    0};
static const unsigned char wrap[] = {
#include "plots/wrap.gp.inc"
    0};
static const unsigned char first_edge[] = {
#include "plots/first-edge.gp.inc"
    0};
static const unsigned char ring_group[] = {
#include "plots/ring-group.gp.inc"
    0};
static const unsigned char skew[] = {
#include "plots/skew.gp.inc"
    0};
static const unsigned char hexagon[] = {
#include "plots/hexagon.gp.inc"
    0};
static const unsigned char crystal[] = {
#include "plots/crystal.gp.inc"
    0};
static const unsigned char radii[] = {
#include "plots/radii.gp.inc"
    0};
static const unsigned char aliasing[] = {
#include "plots/aliasing.gp.inc"
    0};
static const unsigned char world[] = {
#include "plots/world.gp.inc"
    0};
static const unsigned char lattices[] = {
#include "plots/lattices.gp.inc"
    0};
static const unsigned char far_lands[] = {
#include "plots/far-lands.gp.inc"
    0};
static const unsigned char horizons[] = {
#include "plots/horizons.gp.inc"
    0};
/* clang-format on */

static const figure figures[] = {
    {"rings", "png", rings, {&rings_dataset, &radii_dataset}},
    {"wrap", "svg", wrap, {&wrap_dataset}},
    {"first-edge", "png", first_edge, {&first_edge_dataset}},
    {"ring-group", "png", ring_group, {&ring_group_dataset}},
    {"skew", "svg", skew, {&skew_dataset}},
    {"hexagon", "png", hexagon, {&hexagon_dataset, &outline_dataset}},
    {"crystal", "png", crystal, {&crystal_dataset}},
    {"radii", "svg", radii, {&radii_dataset}},
    {"aliasing", "png", aliasing, {&aliasing_dataset, &coverage_dataset}},
    {"world", "png", world, {&world_dataset}},
    {"lattices", "png", lattices, {&lattices_dataset, &crystal_dataset}},
    {"far-lands", "png", far_lands, {&far_lands_dataset}},
    {"horizons", "svg", horizons, {&horizons_dataset}},
};

const figure *figure_at(size_t index)
{
    return index < sizeof figures / sizeof figures[0] ? &figures[index] : NULL;
}

er_status figure_find(const figure **found, const char *name)
{
    for (size_t i = 0; (*found = figure_at(i)); i++)
        if (strcmp(name, (*found)->name) == 0)
            return ER_OK;
    er_error_set("unknown figure '%.80s'; use %s", name, figures[0].name);
    for (size_t i = 1; figure_at(i); i++)
        er_error_set("%s, %s", er_error(), figures[i].name);
    return ER_INVALID;
}

static size_t add_once(const dataset **datasets, size_t count, const dataset *added)
{
    for (size_t i = 0; i < count; i++)
        if (datasets[i] == added)
            return count;
    datasets[count] = added;
    return count + 1;
}

size_t list_datasets(const dataset *datasets[MAX_DATASETS], const figure *const *chosen, size_t count)
{
    size_t listed = 0;
    for (size_t i = 0; count ? i < count : figure_at(i) != NULL; i++) {
        const figure *subject = count ? chosen[i] : figure_at(i);
        for (size_t k = 0; k < MAX_FIGURE_DATASETS && subject->datasets[k]; k++)
            listed = add_once(datasets, listed, subject->datasets[k]);
    }
    for (size_t i = 0; count == 0 && paper_datasets[i]; i++)
        listed = add_once(datasets, listed, paper_datasets[i]);
    return listed;
}
