/* The methods of Math and of the game's Mth, as sequences of operations. */
#include "formula/syntax.h"
#include "java/version.h"

typedef struct {
    formula_builder *builder;
    formula_op op;
    er_formula_type type; /* of the overload's parameters, which the arguments have been converted to */
    const formula_term *arguments;
    bool int_divisor; /* before that conversion */
} method_call;

/* Replaces *term, the first argument, by the result. */
typedef er_status (*method_body)(formula_term *term, const method_call *call);

static er_status step(formula_term *term, const method_call *call, formula_op op, int32_t operand)
{
    return er_formula_emit(term, call->builder, op, call->type, operand, ALWAYS);
}

static er_status plain(formula_term *term, const method_call *call)
{
    return step(term, call, call->op, operand_count(call->op) == 2 ? call->arguments[1].node : ALWAYS);
}

static er_status floor_mod(formula_term *term, const method_call *call)
{
    ER_TRY(plain(term, call));
    return call->int_divisor ? er_formula_convert(term, call->builder, ER_TYPE_INT) : ER_OK;
}

static er_status round_to_integer(formula_term *term, const method_call *call)
{
    ER_TRY(plain(term, call));
    return er_formula_convert(term, call->builder, call->type == ER_TYPE_FLOAT ? ER_TYPE_INT : ER_TYPE_LONG);
}

static er_status float_root(formula_term *term, const method_call *call)
{
    ER_TRY(plain(term, call));
    return er_formula_convert(term, call->builder, ER_TYPE_FLOAT);
}

/* The rule that is too low at integers was the simplex noise's own, and never Mth's. */
static er_status floor_to(formula_term *term, const method_call *call, er_formula_type type)
{
    ER_TRY(plain(term, call));
    bool saturates = er_version_has(call->builder->version, ER_FLOOR_SATURATING);
    return er_formula_emit(term, call->builder, saturates ? OP_CAST : OP_FLOOR_CAST, type, ALWAYS, ALWAYS);
}

static er_status floor_to_int(formula_term *term, const method_call *call)
{
    return floor_to(term, call, ER_TYPE_INT);
}

static er_status floor_to_long(formula_term *term, const method_call *call)
{
    return floor_to(term, call, ER_TYPE_LONG);
}

/* min(max(v, low), high) for integers, and v < low ? low : min(v, high) for the floating types. */
static er_status clamp(formula_term *term, const method_call *call)
{
    int32_t low = call->arguments[1].node, high = call->arguments[2].node;
    if (!is_floating(call->type)) {
        ER_TRY(step(term, call, OP_MAX, low));
        return step(term, call, OP_MIN, high);
    }
    formula_term capped = *term;
    ER_TRY(step(&capped, call, OP_MIN, high));
    ER_TRY(er_formula_emit(term, call->builder, OP_LESS, ER_TYPE_BOOLEAN, low, ALWAYS));
    return er_formula_emit(term, call->builder, OP_SELECT, call->type, low, capped.node);
}

/* a + t * (b - a) */
static er_status lerp(formula_term *term, const method_call *call)
{
    int32_t a = call->arguments[1].node;
    formula_term gap = {.node = call->arguments[2].node, .span = term->span};
    ER_TRY(step(&gap, call, OP_SUBTRACT, a));
    ER_TRY(step(term, call, OP_MULTIPLY, gap.node));
    return step(term, call, OP_ADD, a);
}

enum { I = 1 << ER_TYPE_INT, L = 1 << ER_TYPE_LONG, F = 1 << ER_TYPE_FLOAT, D = 1 << ER_TYPE_DOUBLE };

typedef struct {
    const char *name;
    size_t arity;
    uint32_t overloads;
    formula_op op;
    method_body body;
} method;

static const method math[] = {
    {"sqrt", 1, D, OP_SQRT, plain},
    {"abs", 1, I | L | F | D, OP_ABS, plain},
    {"min", 2, I | L | F | D, OP_MIN, plain},
    {"max", 2, I | L | F | D, OP_MAX, plain},
    {"floor", 1, D, OP_FLOOR, plain},
    {"ceil", 1, D, OP_CEIL, plain},
    {"round", 1, F | D, OP_ROUND, round_to_integer},
    {"floorDiv", 2, I | L, OP_FLOOR_DIV, plain},
    {"floorMod", 2, I | L, OP_FLOOR_MOD, floor_mod},
    {0},
};

static const method mth[] = {
    {"floor", 1, F | D, OP_FLOOR, floor_to_int},
    {"lfloor", 1, D, OP_FLOOR, floor_to_long},
    {"sqrt", 1, F | D, OP_SQRT, float_root},
    {"abs", 1, I | F, OP_ABS, plain},
    {"clamp", 3, I | L | F | D, .body = clamp},
    {"lerp", 3, F | D, .body = lerp},
    {0},
};

static const method *find_method(const formula_token *name)
{
    static const struct {
        const char *prefix;
        const method *methods;
    } classes[] = {{"Math.", math},
                   {"StrictMath.", math},
                   {"java.lang.Math.", math},
                   {"Mth.", mth},
                   {"MathHelper.", mth}};
    for (size_t i = 0; i < ER_COUNT(classes); i++) {
        size_t length = strlen(classes[i].prefix);
        if (strncmp(name->text + name->span.start, classes[i].prefix, length) != 0)
            continue;
        formula_token member = *name;
        member.span.start += (int32_t)length;
        for (const method *known = classes[i].methods; known->name && member.span.start < member.span.end;
             known++)
            if (er_formula_token_is(&member, known->name))
                return known;
    }
    return NULL;
}

/* Java takes the narrowest overload that every argument widens to. */
static er_status choose_overload(er_formula_type *type, const method *callee, const formula_token *name,
                                 const formula_term *arguments)
{
    *type = ER_TYPE_INT;
    for (size_t i = 0; i < callee->arity; i++) {
        if (arguments[i].type == ER_TYPE_BOOLEAN || callee->overloads >> arguments[i].type == 0)
            return FAIL_AT(name->text, arguments[i].span.start, "%.*s takes no %s", SPELLING(*name),
                           er_formula_type_name(arguments[i].type));
        *type = ER_MAX(*type, arguments[i].type);
    }
    while (!(callee->overloads >> *type & 1))
        ++*type;
    return ER_OK;
}

er_status er_formula_call(formula_term *term, formula_builder *builder, const formula_token *name,
                          formula_term *arguments, size_t count)
{
    const method *callee = find_method(name);
    if (!callee)
        return FAIL_AT(
            name->text, name->span.start,
            "unknown method %.*s; there are Math.sqrt, abs, min, max, floor, ceil, round, floorDiv "
            "and floorMod, and Mth.floor, lfloor, sqrt, abs, clamp and lerp",
            SPELLING(*name));
    if (count != callee->arity)
        return FAIL_AT(name->text, name->span.start, "%.*s takes %zu argument%s, not %zu", SPELLING(*name),
                       callee->arity, callee->arity == 1 ? "" : "s", count);

    method_call call = {builder, callee->op, .arguments = arguments,
                        .int_divisor = count == 2 && arguments[1].type == ER_TYPE_INT};
    ER_TRY(choose_overload(&call.type, callee, name, arguments));
    for (size_t i = 0; i < count; i++)
        ER_TRY(er_formula_convert(&arguments[i], builder, call.type));
    term->node = arguments[0].node;
    return callee->body(term, &call);
}
