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

/* Each quart's corner is moved by up to 0.45 quarts along each axis. */
static void draw_nudge(double nudge[3], const int32_t quart[3], uint64_t seed)
{
    uint64_t state = seed;
    for (size_t k = 0; k < 6; k++)
        state = stir(state, (uint64_t)(int64_t)quart[k % 3]);
    for (size_t axis = 0; axis < 3; axis++, state = stir(state, seed))
        nudge[axis] = ((double)(state >> 24 & 1023) / 1024 - 0.5) * 0.9;
}

/* Bits 2, 1 and 0 of a corner's number step along x, y and z. */
static void step_to(int32_t quart[3], const int32_t first[3], int32_t corner)
{
    for (int32_t axis = 0; axis < 3; axis++)
        quart[axis] = first[axis] + (corner >> (2 - axis) & 1);
}

void er_jitter(int32_t position[3], er_jitter_memo *memo, uint64_t seed)
{
    double offset[3];
    for (size_t axis = 0; axis < 3; axis++) {
        int32_t from = java_isub(position[axis], 2), first = (int32_t)java_lshr(from, 2);
        offset[axis] = (uint32_t)from % 4 / 4.0;
        memo->known &= memo->first[axis] == first;
        memo->first[axis] = first;
    }
    for (int32_t corner = 0; corner < 8 && !memo->known; corner++) {
        step_to(position, memo->first, corner);
        draw_nudge(memo->nudges[corner], position, seed);
    }
    memo->known = true;

    double least = INFINITY;
    int32_t nearest = 0;
    for (int32_t corner = 0; corner < 8; corner++) {
        const double *nudge = memo->nudges[corner];
        double x = offset[0] - (corner >> 2) + nudge[0], y = offset[1] - (corner >> 1 & 1) + nudge[1];
        double z = offset[2] - (corner & 1) + nudge[2], square = z * z + y * y + x * x;
        nearest = square < least ? corner : nearest;
        least = ER_MIN(least, square);
    }
    step_to(position, memo->first, nearest);
}
