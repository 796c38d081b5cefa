#include "base/base.h"

#include <string.h>

er_status er_choose(size_t *index, const char *name, const char *what, const char *const *names, size_t count)
{
    for (*index = 0; *index < count; ++*index)
        if (strcmp(name, names[*index]) == 0)
            return ER_OK;
    er_error_set("unknown %s '%.80s'; use %s", what, name, names[0]);
    for (size_t i = 1; i < count; i++)
        er_error_set("%s%s%s", er_error(), i + 1 < count ? ", " : " or ", names[i]);
    return ER_INVALID;
}
