/* A biome's temperature at a block: patchy in frozen oceans, and falling with height. */
#include "terrain/surface.h"

enum { USUAL_SEA_LEVEL = 63, ABOVE_SEA = 17 };

void er_weather_draw(er_weather *weather)
{
    er_lcg altitude = er_lcg_seeded(1234), patches = er_lcg_seeded(2345), frost = er_lcg_seeded(3456);
    er_simplex_draw(&weather->altitude, &altitude);
    er_simplex_draw(&weather->patches, &patches);
    for (size_t i = 0; i < ER_COUNT(weather->frost); i++)
        er_simplex_draw(&weather->frost[i], &frost);
}

int32_t er_temperature_sea_level(const er_terrain *terrain)
{
    return er_terrain_has(terrain, ER_SNOW_LINE_FROM_SEA) ? terrain->sea.level : USUAL_SEA_LEVEL;
}

/* 26.3 rounds every step to a float. */
static double rounded(const er_column *column, double value)
{
    return column->surface->materials ? (float)value : value;
}

static double sample(const er_column *column, const er_simplex *simplex, double x, double z)
{
    return rounded(column, er_simplex_value(simplex, x, z, column->terrain->graph->rules.floor));
}

static bool thaws(const er_column *column)
{
    const er_weather *weather = &column->surface->weather;
    double x = column->x, z = column->z, frost = 0;
    for (int32_t i = 0; i < 3; i++) {
        double octave = sample(column, &weather->frost[i], ldexp(x * 0.05, -i), ldexp(z * 0.05, -i));
        frost = rounded(column, frost + rounded(column, octave * rounded(column, ldexp(1.0 / 7, i))));
    }
    return rounded(column, frost * 7) + sample(column, &weather->patches, x * 0.2, z * 0.2) < 0.3 &&
           sample(column, &weather->patches, x * 0.09, z * 0.09) < 0.8;
}

float er_temperature(er_column *column, er_biome biome, int32_t y)
{
    const er_terrain *terrain = column->terrain;
    const er_biome_file **kept = &column->scratch->files[biome];
    if (!*kept)
        er_column_fail(column, er_packs_biome(kept, terrain->dimension->packs, terrain->biomes.items[biome]));
    const er_biome_file *file = *kept;
    if (!file)
        return 0;
    float temperature = file->frozen && thaws(column) ? 0.2f : file->temperature;
    int32_t snow_line = java_iadd(er_temperature_sea_level(terrain), ABOVE_SEA);
    if (y <= snow_line)
        return temperature;
    double noise =
        sample(column, &column->surface->weather.altitude, (float)column->x / 8, (float)column->z / 8);
    return temperature - ((float)(noise * 8) + (float)y - (float)snow_line) * 0.05f / 40;
}
