#include <endrings/version.h>

const char *er_library_version(void)
{
    return ER_LIBRARY_VERSION;
}
