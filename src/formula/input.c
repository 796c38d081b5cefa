#include <stdlib.h>

#include "base/text.h"
#include "formula/formula.h"

static er_status allocate(er_formula_input **input, size_t count)
{
    *input = calloc(1, sizeof **input);
    if (!*input)
        return ER_OUT_OF_MEMORY();
    (*input)->count = count;
    for (size_t i = 0; i < count; i++)
        mpz_init((*input)->integers[i]);
    return ER_OK;
}

er_status er_formula_input_from(er_formula_input **input, const er_formula *formula, const java_value *values)
{
    ER_TRY(allocate(input, formula->variable_count));
    for (size_t i = 0; i < formula->variable_count; i++) {
        (*input)->types[i] = formula->variables[i].type;
        (*input)->values[i] = values[i];
        if (!is_floating(formula->variables[i].type))
            er_formula_wide_to_mpz((*input)->integers[i], values[i].integer);
    }
    return ER_OK;
}

er_status er_formula_input_new(er_formula_input **input, const er_formula *formula)
{
    java_value values[ER_FORMULA_MAX_VARIABLES] = {0};
    for (size_t i = 0; i < formula->variable_count; i++) {
        const formula_variable *variable = &formula->variables[i];
        if (er_formula_rank(variable->type, variable->low) > 0)
            values[i] = variable->low;
        if (er_formula_rank(variable->type, variable->high) < 0)
            values[i] = variable->high;
    }
    return er_formula_input_from(input, formula, values);
}

er_status er_formula_input_new_at(er_formula_input **input, const mpz_t x, const mpz_t y, const mpz_t z)
{
    mpz_srcptr coordinates[] = {x, y, z};
    ER_TRY(allocate(input, ER_COUNT(coordinates)));
    for (size_t i = 0; i < ER_COUNT(coordinates); i++) {
        (*input)->types[i] = ER_TYPE_INT;
        mpz_set((*input)->integers[i], coordinates[i]);
        if (!er_formula_wide_from_mpz(&(*input)->values[i].integer, coordinates[i], 64))
            (*input)->oversized = true;
    }
    return ER_OK;
}

void er_formula_input_free(er_formula_input *input)
{
    for (size_t i = 0; input && i < input->count; i++)
        mpz_clear(input->integers[i]);
    free(input);
}

er_status er_formula_input_text(char **text, const er_formula_input *input, size_t variable)
{
    if (input->oversized)
        return er_sprintf(text, "%Zd", input->integers[variable]);
    char written[ER_FORMULA_TEXT_SIZE];
    er_formula_value_text(written, input->types[variable], input->values[variable]);
    return er_sprintf(text, "%s", written);
}

er_status er_formula_input_check(const er_formula *formula, const er_formula_input *input)
{
    bool suits = input->count == formula->variable_count;
    for (size_t i = 0; suits && i < input->count; i++)
        suits = input->types[i] == formula->variables[i].type;
    return suits ? ER_OK : ER_FAIL(ER_INVALID, "the input is for other variables than the formula's");
}
