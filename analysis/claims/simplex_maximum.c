/* The greatest value of the islands' noise. */
#include "maximum.h"
#include "simplex.h"

/* Over one skewed square, whose four corners include every one in reach. The best gradient is a diagonal. */
static jet envelope(const jet *skewed)
{
    interval g = interval_mul(interval_sub(interval_ratio(3, 1), interval_root(3)), interval_ratio(1, 6));
    jet sum = jet_integer(0);
    for (int32_t corner = 0; corner < 4; corner++) {
        jet a = jet_sub(skewed[0], jet_integer(corner % 2)), b = jet_sub(skewed[1], jet_integer(corner / 2));
        jet unskew = jet_mul(jet_add(a, b), jet_constant(g)), u = jet_sub(a, unskew), v = jet_sub(b, unskew);
        jet base = jet_sub(jet_constant(interval_ratio(1, 2)), jet_add(jet_mul(u, u), jet_mul(v, v)));
        base = jet_max(base, jet_integer(0));
        /* 70 base^4 = 35/8 (2 base)^4, which keeps the small factors clear of the rounding. */
        base = jet_add(base, base);
        jet square = jet_mul(base, base);
        sum = jet_add(sum, jet_mul(jet_mul(square, square), jet_add(jet_abs(u), jet_abs(v))));
    }
    return jet_mul(sum, jet_constant(interval_ratio(35, 8)));
}

/* The peak, in the middle of the square, is flat to the third order along the diagonal, and bisection alone
 * would need ten times the boxes for every four digits. So algebra deals with a hole around it. */
const objective simplex_envelope = {.function = envelope,
                                    .dimensions = 2,
                                    .side = INTERVAL_ONE,
                                    .gap = INTERVAL_ONE >> 30,
                                    .hole = {INTERVAL_ONE / 32 * 15, INTERVAL_ONE / 32 * 17}};

/* With P = a + b - 1 and Q = sqrt 3 (a - b), both below 1/8 in the hole, the envelope there is 70 / (1296
 * sqrt 3) times g(P, Q) + g(-P, Q) + e, where g = (1 + P)(2 - 2P - P^2 - Q^2)^4 and the other two corners
 * give 0 <= e <= sqrt 3 (2 sqrt 3 Q)^4 < 250 Q^4. Returns the value of that sum at 0, or NaN unless its terms
 * in Q^2 and P^4 are negative and outweigh the rest. Every double here is exact. */
static double central_peak(check *c)
{
    enum { DEGREE = 9 };
    double g[DEGREE + 1][DEGREE + 1] = {{1}, {1}}; /* by powers of P, then of Q */
    for (int32_t factor = 0; factor < 4; factor++)
        for (int32_t i = DEGREE; i >= 0; i--)
            for (int32_t j = DEGREE; j >= 0; j--)
                g[i][j] = 2 * g[i][j] - (i >= 1 ? 2 * g[i - 1][j] : 0) - (i >= 2 ? g[i - 2][j] : 0) -
                          (j >= 2 ? g[i][j - 2] : 0);

    double across = 2 * g[0][2] + 250.0 / 64, along = 2 * g[4][0];
    for (int32_t i = 0; i <= DEGREE; i += 2)
        for (int32_t j = 0; j <= DEGREE; j += 2)
            if (j > 0 && i + j > 2)
                across += ldexp(fabs(2 * g[i][j]), -3 * (i + j - 2));
            else if (i > 4)
                along += ldexp(fabs(2 * g[i][j]), -3 * (i - 4));
    show(c,
         "Near the middle of an edge it is at most 70 / (1296 sqrt 3) times %g %+g P^2 %+.1f P^4 %+.1f Q^2.",
         2 * g[0][0], 2 * g[2][0], along, across);
    return g[2][0] <= 0 && along < 0 && across < 0 ? 2 * g[0][0] : NAN;
}

static er_status enclose_peak(interval *peak, check *c)
{
    double sum = central_peak(c);
    if (isnan(sum))
        return ER_FAIL(ER_UNDECIDED, "the middle of an edge is not shown to be a peak");
    *peak = interval_mul(interval_ratio(70 * (int64_t)sum, 3 * 1296), interval_root(3));

    jet middle = jet_constant(interval_ratio(1, 2));
    interval direct = envelope((const jet[]){middle, middle}).value;
    maximum rest;
    ER_TRY(enclose_maximum(&rest, &simplex_envelope));
    show(c, "Elsewhere it is below %s: branch and bound on %zu boxes, rounding outward to 2^-%d.",
         interval_high_text(rest.value).text, rest.boxes, INTERVAL_BITS);
    if (direct.high < peak->low || direct.low > peak->high || rest.value.high > peak->low)
        return ER_FAIL(ER_UNDECIDED, "the middle of an edge is not shown to be the highest peak");
    return ER_OK;
}

static er_status simplex_maximum(check *c)
{
    enum { SIDE = 1024 };
    if (!(simplex_model_error(c, (simplex_model){70, 0.5, 4, true}) < 1e-9))
        return ER_FAIL(ER_UNDECIDED, "the emulation is not the noise that was to be bounded");
    show(c, "At %d points the emulation is 70 times the sum of max(0, 1/2 - d^2)^4 gradient . d.",
         SIMPLEX_SAMPLES);

    interval peak;
    ER_TRY(enclose_peak(&peak, c));

    /* "Rounding" is that of the constant's 16 digits and of a few doubles. */
    double bound = 70 / stated(c, "reciprocal") + 0x1p-50, seen = 0;
    for (int32_t x = 0; x < SIDE; x++)
        for (int32_t z = 0; z < SIDE; z++)
            seen = fmax(seen, fabs(er_end_simplex(c->end, x, z)));
    show(c, "The End's noise reaches %.9f in size over %d x %d chunks.", seen, SIDE, SIDE);

    int64_t limit = llround(ldexp(fmin(bound, 8), INTERVAL_BITS));
    verdict result = peak.low > limit || seen > bound ? REFUTED : peak.high <= limit ? HOLDS : UNDECIDED;
    return conclude(c, result, PROVED, "over all gradients, %s <= maximum <= %s; the quotient is %.16f",
                    interval_low_text(peak).text, interval_high_text(peak).text,
                    70 / stated(c, "reciprocal"));
}

const claim simplex_maximum_claims[] = {
    {"simplex-maximum",
     "The 2D noise never exceeds 70 / 70.14805770653952 by more than rounding",
     simplex_maximum,
     {{"reciprocal", 70.14805770653952}}},
    {0},
};
