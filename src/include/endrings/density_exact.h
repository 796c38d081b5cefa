/* The noises and density functions of data packs with nothing rounded, wrapped or saturated.
 *
 * The game's random tables, its literals (at their float or double value) and its discrete choices are kept,
 * the shortcuts of min, max and mul among them. Of the options only the seed matters. A result is a number
 * in the sense of real.h:
 *
 *     er_exact_density_move(exact, x, y, z);
 *     er_real_decimal(&text, er_enclose_density, exact, 40);
 *
 * Both objects remember their work, so each belongs to one thread at a time. The packs must outlive them. */
#ifndef ENDRINGS_DENSITY_EXACT_H
#define ENDRINGS_DENSITY_EXACT_H

#include <endrings/density.h>
#include <endrings/real.h>

#define ER_EXACT_MAX_OCTAVE 4096        /* a noise's frequencies lie between 2^-this and 2^this */
#define ER_EXACT_MAX_EXPONENT (1 << 20) /* every node's value is below 2^this in magnitude */

ER_BEGIN_DECLS

/* One function at one block, at first the origin. */
typedef struct er_exact_density er_exact_density;

/* As er_density_new_function and er_density_new_router. In a chunk, `interpolated` is the true trilinear
 * blend of its cell's corners and flat_cache reads where the game's does. */
er_status er_exact_density_new_function(er_exact_density **exact, const er_packs *packs,
                                        const er_dimension *dimension, const char *id,
                                        er_evaluation evaluation, const er_world_options *options);
er_status er_exact_density_new_router(er_exact_density **exact, const er_packs *packs,
                                      const er_dimension *dimension, const char *name,
                                      er_evaluation evaluation, const er_world_options *options);
void er_exact_density_free(er_exact_density *exact);

/* Goes to a block of any size. */
void er_exact_density_move(er_exact_density *exact, const mpz_t block_x, const mpz_t block_y,
                           const mpz_t block_z);

/* The er_enclosure of an er_exact_density. A failure names the node to blame: ER_NO_ANSWER for a division by
 * zero or a root, logarithm or power that is not real; ER_LIMIT beyond the limits above, if one block takes
 * too much work, or in a chunk whose cells do not tile it. Rational values become exact as the
 * precision grows, so their ties are settled; an irrational value that lies exactly on a threshold stays
 * ER_UNDECIDED. */
er_status er_enclose_density(mpq_t low, mpq_t high, const void *exact, mpfr_prec_t precision);

/* One noise at one position, at first the origin. */
typedef struct er_exact_noise er_exact_noise;

/* As er_noise_new. */
er_status er_exact_noise_new(er_exact_noise **exact, const er_packs *packs, const er_dimension *dimension,
                             const char *id, const er_world_options *options);
void er_exact_noise_free(er_exact_noise *exact);

/* Goes to any rational position. */
void er_exact_noise_move(er_exact_noise *exact, const mpq_t x, const mpq_t y, const mpq_t z);

/* The er_enclosure of an er_exact_noise. ER_LIMIT beyond ER_EXACT_MAX_OCTAVE, or for too much work. */
er_status er_enclose_noise(mpq_t low, mpq_t high, const void *exact, mpfr_prec_t precision);

ER_END_DECLS

#endif
