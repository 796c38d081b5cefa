#include "exact/difference.h"

er_status er_enclose_difference(mpq_t low, mpq_t high, const void *pair, mpfr_prec_t precision)
{
    const er_real *terms = pair;
    ER_TRY(terms[0].enclose(low, high, terms[0].number, precision));
    mpq_t least, most;
    mpq_inits(least, most, NULL);
    er_status status = terms[1].enclose(least, most, terms[1].number, precision);
    mpq_sub(low, low, most);
    mpq_sub(high, high, least);
    mpq_clears(least, most, NULL);
    return status;
}
