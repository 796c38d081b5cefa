/* The text is a formula over x, n, f and b. After an @ it may declare one more variable, and after a second
 * give a formula to compare. Whatever compiles is evaluated both ways and searched briefly. */
#include <stdlib.h>
#include <string.h>

#include <endrings/formula.h>

enum { WORK = 20000 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void evaluate(const er_formula *formula, er_formula_input *input)
{
    er_formula_outcome outcome;
    if (er_formula_java(&outcome, formula, input) != ER_OK)
        abort();
    mpq_t low, high;
    mpq_inits(low, high, NULL);
    er_status status = er_formula_enclose(low, high, &(er_formula_point){formula, input}, 64);
    if (outcome.event.kind == ER_EVENT_NONE && (status != ER_OK || !mpq_equal(low, high)))
        abort();
    mpq_clears(low, high, NULL);
    er_formula_input_free(input);
}

static void exercise(const er_formula *formula, const er_formula *other)
{
    er_formula_input *input;
    er_formula_finding finding;
    if (er_formula_input_new(&input, formula) == ER_OK)
        evaluate(formula, input);
    er_status status = other ? er_formula_find_difference(&finding, formula, other, WORK)
                             : er_formula_find_overflow(&finding, formula, WORK);
    if (status == ER_OK && finding.input)
        evaluate(formula, finding.input);
}

/* Ends the text at its first @ and returns what follows, or NULL. */
static char *cut(char *text)
{
    char *mark = text ? strchr(text, '@') : NULL;
    if (mark)
        *mark++ = '\0';
    return mark;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const int32_t widths[] = {32, 5, 128};
    char *text = strndup((const char *)data, size), *extra = cut(text), *second = cut(extra);
    const char *variables[] = {"int x", "long n=-5..MAX", "float f", "boolean b", extra};
    size_t count = extra ? 5 : 4;
    er_formula *formula = NULL, *other = NULL;
    if (text && er_formula_new(&formula, text, variables, count, widths[size % 3], ER_MC_DEFAULT) == ER_OK &&
        (!second ||
         er_formula_new(&other, second, variables, count, widths[size % 3], ER_MC_DEFAULT) == ER_OK))
        exercise(formula, other);
    er_formula_free(formula);
    er_formula_free(other);
    free(text);
    return 0;
}
