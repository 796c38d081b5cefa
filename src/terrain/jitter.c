#include <sha2.h>

#include "terrain/biomes.h"

uint64_t er_jitter_seed(int64_t world_seed)
{
    uint8_t bytes[8], digest[SHA256_DIGEST_LENGTH];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)((uint64_t)world_seed >> 8 * i);
    SHA2_CTX sha;
    SHA256Init(&sha);
    SHA256Update(&sha, bytes, sizeof bytes);
    SHA256Final(digest, &sha);
    uint64_t seed = 0;
    for (size_t i = 0; i < sizeof bytes; i++)
        seed |= (uint64_t)digest[i] << 8 * i;
    return seed;
}

static uint64_t stir(uint64_t state, uint64_t salt)
{
    return state * (state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407)) + salt;
}

/* The squared distance to a quart's corner, which is nudged by up to 0.45 quarts along each axis. */
static double nudged_square(const int32_t quart[3], const double offset[3], uint64_t seed)
{
    uint64_t state = seed;
    for (size_t k = 0; k < 6; k++)
        state = stir(state, (uint64_t)(int64_t)quart[k % 3]);
    double d[3];
    for (size_t axis = 0; axis < 3; axis++, state = stir(state, seed))
        d[axis] = offset[axis] + ((double)(state >> 24 & 1023) / 1024 - 0.5) * 0.9;
    return d[2] * d[2] + d[1] * d[1] + d[0] * d[0];
}

void er_jitter(int32_t position[3], uint64_t seed)
{
    const int32_t from[3] = {java_isub(position[0], 2), java_isub(position[1], 2), java_isub(position[2], 2)};
    double least = INFINITY;
    for (int32_t corner = 0; corner < 8; corner++) {
        int32_t quart[3];
        double offset[3];
        for (int32_t axis = 0; axis < 3; axis++) {
            int32_t beyond = corner >> (2 - axis) & 1;
            quart[axis] = (int32_t)java_lshr(from[axis], 2) + beyond;
            offset[axis] = (uint32_t)from[axis] % 4 / 4.0 - beyond;
        }
        double square = nudged_square(quart, offset, seed);
        for (int32_t axis = 0; axis < 3 && square < least; axis++)
            position[axis] = quart[axis];
        least = ER_MIN(least, square);
    }
}
