/* Both sides of the limits, and graphs that would defeat a naive walk. */
#include <unistd.h>

#include "pack/packs.h"
#include "support/packs.h"

static const char *repeated(const char *piece, size_t count)
{
    size_t length = strlen(piece);
    char *text = formatted("%*s", (int)(length * count), "");
    for (size_t i = 0; i < length * count; i++)
        text[i] = piece[i % length];
    return text;
}

static er_status try_function(const char *text)
{
    er_packs *packs = load_packs(write_zipped_pack(PACK_FILES(MCMETA(48), FUNCTION_FILE("f", text))), NULL);
    const er_node *node;
    er_status status = er_packs_function(&node, packs, "test:f");
    er_packs_free(packs);
    return status;
}

static const char *nested(size_t levels)
{
    return formatted("%s1%s", repeated("{`type`: `abs`, `argument`: ", levels), repeated("}", levels));
}

TEST(nesting)
{
    CHECK_OK(try_function(nested(ER_MAX_NESTING)));
    CHECK_FAILS(try_function(nested(ER_MAX_NESTING + 1)), ER_LIMIT, "1000 levels");
    CHECK_FAILS(try_function(repeated("[", 500000)), ER_LIMIT, "1000 levels");
}

TEST(sizes)
{
    CHECK_FAILS(try_function(formatted("[%s0]", repeated("0,", ER_MAX_FILE_VALUES))), ER_LIMIT,
                "JSON values");

    /* Sparse files: a size is refused before anything is read. */
    const char *path = write_pack(PACK_FILES(MCMETA(48), FUNCTION_FILE("f", "")));
    assert_int_equal(
        truncate(formatted("%s/data/test/worldgen/density_function/f.json", path), ER_MAX_FILE_BYTES + 1), 0);
    er_packs *packs = load_packs(path, NULL);
    const er_node *node;
    CHECK_FAILS(er_packs_function(&node, packs, "test:f"), ER_LIMIT, "16 MiB");
    er_packs_free(packs);

    for (int i = 0; i <= ER_MAX_TOTAL_BYTES / ER_MAX_FILE_BYTES; i++) {
        const char *name = formatted("data/test/worldgen/noise/n%d.json", i);
        add_pack_file(path, name, "");
        assert_int_equal(truncate(formatted("%s/%s", path, name), ER_MAX_FILE_BYTES), 0);
    }
    CHECK_FAILS(er_packs_new(&packs, &path, 1, 0), ER_LIMIT, "128 MiB");
}

static const char *octaves(size_t count)
{
    return formatted("{`firstOctave`: 0, `amplitudes`: [%s1]}", repeated("1,", count - 1));
}

TEST(octave_count)
{
    er_packs *packs =
        load_packs(write_pack(PACK_FILES(MCMETA(48), WORLDGEN("noise", "most", octaves(ER_MAX_OCTAVES)),
                                         WORLDGEN("noise", "more", octaves(ER_MAX_OCTAVES + 1)))),
                   NULL);
    const er_noise_file *noise;
    CHECK_OK(er_packs_noise(&noise, packs, "test:most"));
    CHECK_FAILS(er_packs_noise(&noise, packs, "test:more"), ER_LIMIT, "257 octaves");
    er_packs_free(packs);
}

TEST(problem_count)
{
    const char *rule =
        formatted("{`type`: `sequence`, `sequence`: [%s0]}", repeated("0,", 2 * (size_t)ER_MAX_PROBLEMS));
    er_packs *packs =
        load_packs(write_pack(PACK_FILES(MCMETA(121), WORLDGEN("material_rule", "r", rule))), NULL);
    assert_int_equal(count_problems(packs, ER_ERROR), ER_MAX_PROBLEMS + 1);
    assert_non_null(strstr(er_problem_message(er_packs_problem(packs, ER_MAX_PROBLEMS)), "not listed"));
    er_packs_free(packs);
}

/* Each file nests deeply and uses the next one twice: 2^FILES paths, each far longer than a stack is deep. */
TEST(a_long_and_shared_chain)
{
    enum { FILES = 200, LEVELS = 900 };
    const char *path = write_pack(PACK_FILES(MCMETA(48), FUNCTION_FILE("f200", "1")));
    const char *opening = repeated("{`type`:`abs`,`argument`:", LEVELS), *closing = repeated("}", LEVELS);
    for (int i = 0; i < FILES; i++)
        add_pack_file(path, formatted("data/test/worldgen/density_function/f%d.json", i),
                      formatted("%s{`type`: `add`, `argument1`: `test:f%d`, `argument2`: `test:f%d`}%s",
                                opening, i + 1, i + 1, closing));
    er_packs *packs = load_packs(path, NULL);
    const er_node *node;
    CHECK_OK(er_packs_function(&node, packs, "test:f0"));
    assert_int_equal(node->depth, FILES * (LEVELS + 2) + 1);
    assert_int_equal(node->index + 1, er_packs_node_count(packs));
    er_packs_free(packs);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nesting),
        cmocka_unit_test(sizes),
        cmocka_unit_test(octave_count),
        cmocka_unit_test(problem_count),
        cmocka_unit_test(a_long_and_shared_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
