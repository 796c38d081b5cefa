#include <string.h>

#include "check.h"

static const unsigned char recorded[] = {
#include "notebooks-data/verdicts.tsv.inc"
    0};

er_status claim_compare_recorded(const claim *subject, const claim_result *result)
{
    if (strcmp(result->verdict, "undecided") == 0)
        return ER_FAIL(ER_UNDECIDED, "%s is undecided: %s", subject->name, result->evidence);
    for (const char *row = (const char *)recorded; (row = strchr(row, '\n')); row++) {
        char name[32], was[16], how[16];
        if (sscanf(row, "%31s %15s %15s", name, was, how) != 3 || strcmp(name, subject->name) != 0)
            continue;
        if (strcmp(was, result->verdict) == 0 && strcmp(how, result->method) == 0)
            return ER_OK;
        return ER_FAIL(ER_NO_ANSWER, "%s is recorded as '%s, %s' but came out '%s, %s'", name, was, how,
                       result->verdict, result->method);
    }
    return ER_FAIL(ER_NO_ANSWER, "%s has no recorded verdict", subject->name);
}
