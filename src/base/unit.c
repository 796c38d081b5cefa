#include <endrings/unit.h>

#include <string.h>

#include "base/base.h"

const char *er_unit_name(er_unit unit)
{
    return unit == ER_BLOCK ? "block" : unit == ER_CELL ? "cell" : "chunk";
}

er_status er_unit_parse(er_unit *unit, const char *name)
{
    static const er_unit units[] = {ER_BLOCK, ER_CELL, ER_CHUNK};
    for (size_t i = 0; i < ER_COUNT(units); i++)
        if (strcmp(name, er_unit_name(units[i])) == 0) {
            *unit = units[i];
            return ER_OK;
        }
    return ER_FAIL(ER_INVALID, "unknown unit '%s'; use block, cell or chunk", name);
}

void er_unit_convert(mpz_t result, const mpz_t coordinate, er_unit from, er_unit to)
{
    mpz_mul_ui(result, coordinate, from);
    if (to == ER_CELL)
        mpz_tdiv_q_2exp(result, result, 3);
    else if (to == ER_CHUNK)
        mpz_fdiv_q_2exp(result, result, 4);
}

void er_unit_locate(mpz_t result, const mpq_t position, er_unit from, er_unit to)
{
    mpz_mul_ui(result, mpq_numref(position), from);
    mpz_fdiv_q(result, result, mpq_denref(position));
    er_unit_convert(result, result, ER_BLOCK, to);
}
