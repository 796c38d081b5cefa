/* A number has no comma, is within the limit, and is an integer exactly if whole. Where GMP reads the same
 * text as a decimal integer, the two agree. */
#include <endrings/number.h>

#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = input_text(data, size);
    mpq_t number;
    mpz_t integer;
    mpq_init(number);
    mpz_init(integer);

    bool is_number = accepted(er_number_parse(number, text));
    bool is_integer = accepted(er_integer_parse(integer, text));
    REQUIRE(is_integer == (is_number && mpz_cmp_ui(mpq_denref(number), 1) == 0));
    REQUIRE(!is_integer || mpq_cmp_z(number, integer) == 0);
    if (is_number) {
        REQUIRE(!strchr(text, ','));
        REQUIRE(mpz_sizeinbase(mpq_numref(number), 2) <= ER_MAX_NUMBER_BITS);
        REQUIRE(mpz_sizeinbase(mpq_denref(number), 2) <= ER_MAX_NUMBER_BITS);
    }
    if (text[strspn(text, "-0123456789")] == '\0' && mpz_set_str(integer, text, 10) == 0 &&
        mpz_sizeinbase(integer, 2) <= ER_MAX_NUMBER_BITS)
        REQUIRE(is_integer && mpq_cmp_z(number, integer) == 0);

    mpz_clear(integer);
    mpq_clear(number);
    free(text);
    return 0;
}
