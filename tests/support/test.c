#include "support/test.h"

#include <ftw.h>
#include <unistd.h>

#include "java/arithmetic.h"

enum { PATH_SIZE = 1024 };

const er_version eras[7] = {ER_MC(1, 12, 2), ER_MC(1, 13, 2), ER_MC(1, 16, 5), ER_MC(1, 18, 2),
                            ER_MC(1, 21, 8), ER_MC(26, 1, 2), ER_MC(26, 3, 0)};

void test_fail(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(file, line);
    abort();
}

bool same_bits(double a, double b)
{
    return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b);
}

uint64_t random_bits(uint64_t *generator)
{
    return er_mix64(*generator += UINT64_C(0x9e3779b97f4a7c15));
}

int64_t random_between(uint64_t *generator, int64_t low, int64_t high)
{
    uint64_t count = (uint64_t)high - (uint64_t)low + 1, bits = random_bits(generator);
    return java_long((uint64_t)low + (count ? bits % count : bits));
}

er_version version_named(const char *name)
{
    er_version version;
    CHECK_OK(er_version_parse(&version, name));
    return version;
}

const char *reference_path(const char *relative)
{
    static char paths[8][PATH_SIZE];
    static size_t calls;
    const char *root = getenv("ENDRINGS_REFERENCE");
    char *path = paths[calls++ % ER_COUNT(paths)];
    snprintf(path, PATH_SIZE, "%s/%s", root ? root : ".", relative);
    if (access(path, R_OK) != 0) {
        CHECK(!getenv("ENDRINGS_REQUIRE_REFERENCE"), "the reference data lacks %s", path);
        print_message("skipped: no reference data %s\n", relative);
        skip();
    }
    return path;
}

static char scratch_root[PATH_SIZE / 2];

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch_root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void)
{
    static char paths[256][PATH_SIZE];
    static size_t calls;
    if (calls == 0) {
        const char *temporary = getenv("TMPDIR");
        snprintf(scratch_root, sizeof scratch_root, "%s/endrings-test-XXXXXX",
                 temporary ? temporary : "/tmp");
        CHECK(mkdtemp(scratch_root), "cannot make %s", scratch_root);
        atexit(remove_scratch);
    }
    char *path = paths[calls++ % ER_COUNT(paths)];
    snprintf(path, PATH_SIZE, "%s/XXXXXX", scratch_root);
    CHECK(mkdtemp(path), "cannot make %s", path);
    return path;
}
