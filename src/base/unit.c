#include <endrings/unit.h>

#include "base/base.h"

const char *er_unit_name(er_unit unit)
{
    return unit == ER_BLOCK ? "block" : unit == ER_CELL ? "cell" : "chunk";
}

er_status er_unit_parse(er_unit *unit, const char *name)
{
    static const er_unit units[] = {ER_BLOCK, ER_CELL, ER_CHUNK};
    const char *const names[] = {er_unit_name(units[0]), er_unit_name(units[1]), er_unit_name(units[2])};
    size_t index;
    ER_TRY(er_choose(&index, name, "unit", names, ER_COUNT(names)));
    *unit = units[index];
    return ER_OK;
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
