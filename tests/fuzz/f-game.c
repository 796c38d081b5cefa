/* The text as a release and as a seed. Each reads back from the way it is printed. */
#include <endrings/game.h>

#include <inttypes.h>

#include "fuzz/fuzz.h"

static void read_version(const char *text)
{
    er_version version, again;
    char name[ER_VERSION_NAME_SIZE];
    if (!accepted(er_version_parse(&version, text)))
        return;
    REQUIRE(er_version_check(version) == ER_OK);
    REQUIRE(er_version_parse(&again, er_version_name(name, version)) == ER_OK && again == version);
}

static void read_seed(const char *text)
{
    int64_t seed, again;
    char digits[24];
    if (!accepted(er_seed_parse(&seed, text)))
        return;
    snprintf(digits, sizeof digits, "%" PRId64, seed);
    REQUIRE(er_seed_parse(&again, digits) == ER_OK && again == seed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = input_text(data, size);
    read_version(text);
    read_seed(text);
    free(text);
    return 0;
}
