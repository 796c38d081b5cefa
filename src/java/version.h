/* What differs between releases. Code asks for a trait and never compares version numbers. */
#ifndef ER_JAVA_VERSION_H
#define ER_JAVA_VERSION_H

#include <endrings/game.h>

#include "java/arithmetic.h"

typedef enum {
    ER_END_DRAWS_OLD_TABLES, /* 66 tables are drawn before the islands', instead of skipping their draws */
    ER_END_BIOMES,           /* five biomes instead of one */
    ER_END_RINGS,            /* the distance from the centre is squared in an int */
    ER_END_DENSITY,          /* the island height is a density function */
    ER_END_TERRAIN,          /* the End's terrain is the one that this library computes */
    ER_FLOOR_LOW,            /* see java_floor_rule */
    ER_FLOOR_SATURATING,
    ER_FLOAT_DENSITY, /* densities and noises are floats; the main island is a distance in blocks */
    ER_TRAIT_COUNT
} er_trait;

bool er_version_has(er_version version, er_trait trait);

/* ER_INVALID without the trait, saying "`what` needs 1.14 to 26.2, not 1.12.2". */
er_status er_version_require(er_version version, er_trait trait, const char *what);

java_floor_rule er_version_floor(er_version version);

#endif
