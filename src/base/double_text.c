#include "base/text.h"

#include <float.h>
#include <locale.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

static locale_t c_locale;

static void make_c_locale(void)
{
    c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
}

/* Switches this thread to the C locale and returns the locale to restore. */
static locale_t enter_c_locale(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_c_locale);
    return uselocale(c_locale);
}

er_double_text er_format_double(double value)
{
    if (isnan(value))
        return (er_double_text){"nan"};

    er_double_text result;
    locale_t previous = enter_c_locale();
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(result.text, sizeof result.text, "%.*g", digits, value);
        if (digits == DBL_DECIMAL_DIG || strtod(result.text, NULL) == value)
            break;
    }
    uselocale(previous);
    return result;
}

double er_strtod(const char *text, char **end)
{
    locale_t previous = enter_c_locale();
    double value = strtod(text, end);
    uselocale(previous);
    return value;
}

float er_strtof(const char *text, char **end)
{
    locale_t previous = enter_c_locale();
    float value = strtof(text, end);
    uselocale(previous);
    return value;
}
