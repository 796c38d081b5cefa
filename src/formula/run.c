/* Evaluation at one input, in Java's arithmetic. */
#include <stdio.h>
#include <stdlib.h>

#include "formula/formula.h"

size_t er_formula_run(er_formula_event_kind *event, java_value *values, const er_formula *formula,
                      const java_value *inputs, size_t first, size_t end, er_formula_event_kind least)
{
    for (size_t i = first; i < end; i++) {
        const formula_node *node = &formula->nodes[i];
        *event = ER_EVENT_NONE;
        if (node->op == OP_SELECT) {
            values[i] = values[values[node->a].integer ? node->b : node->c];
        } else if (node->op == OP_VARIABLE) {
            values[i] = inputs[node->constant.integer];
            if (is_floating(node->type) && !isfinite(values[i].real))
                *event = isnan(values[i].real) ? ER_EVENT_NAN : ER_EVENT_INFINITY;
        } else {
            values[i] = er_formula_apply(event, node, values[node->a], values[node->b]);
        }
        if (*event >= least && values[node->guard].integer)
            return i;
    }
    *event = ER_EVENT_NONE;
    return end;
}

const char *er_formula_event_name(er_formula_event_kind kind)
{
    static const char *const names[] = {"none", "rounding", "wrap",     "saturation",
                                        "nan",  "infinity", "exception"};
    return names[kind];
}

static er_formula_event first_event(java_value *values, const er_formula *formula,
                                    const er_formula_input *input, er_formula_event_kind least)
{
    er_formula_event event = {.source = ""};
    size_t index = er_formula_run(&event.kind, values, formula, input->values, 0, formula->count, least);
    if (index < formula->count) {
        source_span span = formula->nodes[index].span;
        event.source = formula->text + span.start;
        event.length = span.end - span.start;
        er_formula_locate(&event.line, &event.column, formula->text, span.start);
    }
    return event;
}

er_status er_formula_java(er_formula_outcome *outcome, const er_formula *formula,
                          const er_formula_input *input)
{
    ER_TRY(er_formula_input_check(formula, input));
    if (input->oversized)
        return ER_FAIL(ER_INVALID, "a coordinate does not fit a long, so only its exact value exists");
    java_value *values = calloc(formula->count, sizeof *values);
    if (!values)
        return ER_OUT_OF_MEMORY();

    outcome->event = first_event(values, formula, input, ER_EVENT_ROUNDING);
    outcome->overflow = first_event(values, formula, input, ER_EVENT_WRAP);
    outcome->thrown = first_event(values, formula, input, ER_EVENT_EXCEPTION).kind != ER_EVENT_NONE;
    if (outcome->thrown) {
        outcome->number = NAN;
        snprintf(outcome->text, sizeof outcome->text, "ArithmeticException: / by zero");
    } else {
        er_formula_type type = er_formula_result_type(formula);
        outcome->number = value_to_double(type, values[formula->result]);
        er_formula_value_text(outcome->text, type, values[formula->result]);
    }
    free(values);
    return ER_OK;
}
