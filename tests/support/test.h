/* What every test program includes. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <inttypes.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include <endrings/game.h>

#include "base/base.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

/* cmocka's own failures return, as far as the compiler and the analyser can tell. */
_Noreturn void test_fail(const char *file, int line, const char *format, ...) ER_PRINTF(3, 4);

/* The message should say enough to replay the case. */
#define CHECK(condition, ...) ((condition) ? (void)0 : test_fail(__FILE__, __LINE__, __VA_ARGS__))
#define CHECK_OK(call) CHECK((call) == ER_OK, "%s: %s", #call, er_error())

/* The call fails with this status, and the message contains `words`. */
#define CHECK_FAILS(call, status, words)                                                                     \
    CHECK((call) == (status) && strstr(er_error(), words), "%s: expected %s and '%s'; last error: %s",       \
          #call, #status, words, er_error())

/* Equal bits, with all NaNs alike. */
bool same_bits(double a, double b);

/* Seeded by its first argument, so failures repeat. The range is inclusive. */
uint64_t random_bits(uint64_t *generator);
int64_t random_between(uint64_t *generator, int64_t low, int64_t high);

/* One release from each era of the End. */
extern const er_version eras[7];

er_version version_named(const char *name);

/* The path of a file or folder in the reference data, such as "packs/oceania", valid for the next eight
 * calls. If it is missing the test is skipped, or fails when ENDRINGS_REQUIRE_REFERENCE is set; so call this
 * before allocating. */
const char *reference_path(const char *relative);

/* An empty folder that is removed when the program ends. */
const char *scratch_folder(void);

#endif
