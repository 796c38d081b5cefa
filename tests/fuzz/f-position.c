/* A typed or pasted position. One without a y has y = 0, whatever was there before. */
#include <endrings/reader.h>

#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = input_text(data, size);
    mpq_t x, y, z;
    mpq_inits(x, y, z, NULL);
    mpq_set_ui(y, 1, 1);
    bool has_y;
    if (accepted(er_position_parse(x, y, z, &has_y, text)))
        REQUIRE(has_y || mpq_sgn(y) == 0);
    mpq_clears(x, y, z, NULL);
    free(text);
    return 0;
}
