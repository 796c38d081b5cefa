#include "support/packs.h"

#include <errno.h>
#include <sys/stat.h>
#include <zip.h>

/* Keeps every string reachable, so that it is no leak. */
static struct kept {
    struct kept *next;
    char text[];
} * kept;

char *formatted(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    struct kept *string = malloc(sizeof *string + size);
    CHECK(string, "out of memory");
    string->next = kept;
    kept = string;
    va_start(arguments, format);
    vsnprintf(string->text, size, format, arguments);
    va_end(arguments);
    return string->text;
}

static const char *with_quotes(const char *text)
{
    char *copy = formatted("%s", text);
    for (char *c = copy; (c = strchr(c, '`'));)
        *c = '"';
    return copy;
}

static const char *new_path(const char *extension)
{
    static int count;
    return formatted("%s/pack%d%s", scratch_folder(), count++, extension);
}

void add_pack_file(const char *pack, const char *name, const char *text)
{
    char *path = formatted("%s/%s", pack, name);
    for (char *slash = path + strlen(pack); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        CHECK(mkdir(path, 0777) == 0 || errno == EEXIST, "cannot make %s", path);
        *slash = '/';
    }
    FILE *file = fopen(path, "w");
    CHECK(file && fputs(with_quotes(text), file) >= 0 && fclose(file) == 0, "cannot write %s", path);
}

const char *write_pack(const pack_file *files)
{
    const char *pack = new_path("");
    for (; files->name; files++)
        add_pack_file(pack, files->name, files->text);
    return pack;
}

const char *write_zipped_pack(const pack_file *files)
{
    const char *pack = new_path(".zip");
    zip_t *zip = zip_open(pack, ZIP_CREATE, NULL);
    CHECK(zip, "cannot write %s", pack);
    for (; files->name; files++) {
        zip_source_t *source = zip_source_buffer(zip, with_quotes(files->text), strlen(files->text), 0);
        CHECK(source && zip_file_add(zip, files->name, source, 0) >= 0, "cannot add %s", files->name);
    }
    CHECK(zip_close(zip) == 0, "cannot write %s", pack);
    return pack;
}

er_packs *load_packs(const char *first, const char *second)
{
    er_packs *packs;
    CHECK_OK(er_packs_new(&packs, (const char *[]){first, second}, second ? 2 : 1, 0));
    return packs;
}
