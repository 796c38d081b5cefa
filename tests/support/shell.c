#include "support/shell.h"

#include <sys/wait.h>

const char *shell_folder(void)
{
    static char folder[2048];
    if (!folder[0])
        snprintf(folder, sizeof folder, "%s", scratch_folder());
    return folder;
}

static char *read_back(char *buffer, const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", shell_folder(), name);
    FILE *file = fopen(path, "rb");
    CHECK(file, "cannot read %s", path);
    size_t capacity = 0;
    free(buffer);
    buffer = NULL;
    if (getdelim(&buffer, &capacity, '\0', file) < 0) {
        free(buffer);
        buffer = calloc(1, 1);
    }
    fclose(file);
    remove(path);
    return buffer;
}

shell_result shell(const char *format, ...)
{
    static char line[16384], *out, *err;
    va_list arguments;
    va_start(arguments, format);
    CHECK(vsnprintf(line, sizeof line, format, arguments) < (int)sizeof line, "the line is too long");
    va_end(arguments);
    CHECK(getenv("ENDRINGS_COMMAND"), "ENDRINGS_COMMAND names the command; `make check` sets it");
    setenv("TEST_LINE", line, 1);
    setenv("TEST_FOLDER", shell_folder(), 1);
    int status =
        system("export REPOSITORY=\"$PWD\" PATH=\"${ENDRINGS_COMMAND%/*}:$PATH\"; cd \"$TEST_FOLDER\" && "
               "sh -c \"$TEST_LINE\" </dev/null >.out 2>.err");
    CHECK(WIFEXITED(status), "%s: the shell did not exit", line);
    out = read_back(out, ".out");
    err = read_back(err, ".err");
    return (shell_result){WEXITSTATUS(status), out, err};
}

void expect_output(const char *line, const char *expected)
{
    shell_result result = shell("%s", line);
    CHECK(result.status == 0 && strcmp(result.out, expected) == 0, "%s\nexited %d with\n%s%s\ninstead of\n%s",
          line, result.status, result.out, result.err, expected);
}

void expect_within(const char *line, const char *words)
{
    shell_result result = shell("%s", line);
    CHECK(result.status == 0 && strstr(result.out, words), "%s\nexited %d with\n%s%s\nwithout '%s'", line,
          result.status, result.out, result.err, words);
}

void expect_refusal(const char *line, int status, const char *words)
{
    shell_result result = shell("%s", line);
    const char *newline = strchr(result.err, '\n');
    CHECK(result.status == status && strstr(result.err, words) && newline && !newline[1],
          "%s\nexited %d with\n%s\ninstead of %d and one line with '%s'", line, result.status, result.err,
          status, words);
}

void need_program(const char *name)
{
    if (shell("command -v %s", name).status == 0)
        return;
    CHECK(!getenv("ENDRINGS_REQUIRE_REFERENCE"), "%s is not installed", name);
    printf("skipped: needs %s\n", name);
    skip();
}
