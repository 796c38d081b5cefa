/* Reading density functions, rules and conditions by their grammar. */
#include <math.h>

#include "java/version.h"
#include "pack/grammar.h"
#include "pack/loader.h"

#define LARGEST_VALUE 1e6

er_node *er_new_node(er_loader *loader, const er_place *place)
{
    if (loader->packs->node_count == ER_MAX_NODES)
        er_load_stop(loader, ER_FAIL(ER_LIMIT,
                                     "the packs' density functions and surface rules have more than "
                                     "the limit of %d nodes",
                                     ER_MAX_NODES));
    er_node *node = ER_LOAD_NEW(loader, er_node);
    node->place = place;
    node->type_name = "";
    er_load_push(loader, &loader->nodes, &loader->packs->node_count, &node, sizeof(er_node *));
    return node;
}

static void add_arg(er_loader *loader, er_node *node, const er_node *arg)
{
    er_load_push(loader, &node->args, &node->arg_count, &arg, sizeof(er_node *));
}

static void add_number(er_loader *loader, er_node *node, double number)
{
    er_load_push(loader, &node->numbers, &node->number_count, &number, sizeof number);
}

static void add_name(er_loader *loader, er_node *node, const char *name)
{
    er_load_push(loader, &node->names, &node->name_count, &name, sizeof name);
}

static er_node *make_constant(er_loader *loader, er_node *node, double value)
{
    node->type = ER_FN_CONSTANT;
    node->type_name = "constant";
    add_number(loader, node, value);
    return node;
}

static void finish(er_loader *loader, er_node *node, const er_problem *outer)
{
    node->fault = er_part_end(loader, outer);
    if (node->fault)
        node->type = ER_NODE_FAULTY;
}

static double read_value(er_loader *loader, er_json value)
{
    return loader->dialect == ER_DIALECT_26_3 ? er_read_float(loader, value, -LARGEST_VALUE, LARGEST_VALUE)
                                              : er_read_double(loader, value, -LARGEST_VALUE, LARGEST_VALUE);
}

static float read_any_float(er_loader *loader, er_json value)
{
    return er_read_float(loader, value, -INFINITY, INFINITY);
}

static void read_spline(er_loader *loader, er_node *node, er_json spline)
{
    node->type = ER_FN_SPLINE;
    node->type_name = "spline";
    if (er_is_number(spline)) {
        add_number(loader, node, read_any_float(loader, spline));
        return;
    }
    if (!json_object_is_type(spline.json, json_type_object)) {
        er_expected(loader, spline, "a number, or a spline's coordinate and points");
        return;
    }
    add_arg(loader, node, er_read_node(loader, er_member(loader, spline, "coordinate"), ER_KIND_FUNCTION));
    er_json points = er_member(loader, spline, "points");
    size_t count = er_read_list(loader, points, 1);
    double *numbers = er_load_alloc(loader, 2 * count, sizeof *numbers);
    for (size_t i = 0; i < count; i++) {
        er_json point = er_item(loader, points, i);
        if (!er_read_object(loader, point))
            continue;
        er_json location = er_member(loader, point, "location"), value = er_member(loader, point, "value");
        numbers[i] = read_any_float(loader, location);
        numbers[count + i] = read_any_float(loader, er_member(loader, point, "derivative"));
        if (i > 0 && numbers[i] < numbers[i - 1] && !loader->fault)
            er_report(loader, ER_NOTE_WARNING, location,
                      "the spline's locations do not ascend, so points get skipped");

        er_node *inner = er_new_node(loader, value.place);
        const er_problem *outer = er_part_begin(loader);
        read_spline(loader, inner, value);
        finish(loader, inner, outer);
        add_arg(loader, node, inner);
    }
    node->numbers = numbers;
    node->number_count = 2 * count;
}

static void read_noise(er_loader *loader, er_node *node, er_json value)
{
    if (json_object_is_type(value.json, json_type_object)) {
        er_report(loader, ER_NOTE_FAULT, value,
                  "an inline noise has no id to seed it, and the game crashes on "
                  "it; move it to a file in worldgen/noise");
        return;
    }
    const er_definition *definition = er_read_reference(loader, value, ER_KIND_NOISE);
    if (definition) {
        er_part_inherit(loader, definition->fault);
        node->noise = definition->as.noise;
    }
}

static void read_anchor(er_loader *loader, er_node *node, er_json value)
{
    static const char *const keys[] = {"absolute", "above_bottom", "below_top", "relative_to_sea_level"};
    size_t found = 0;
    for (size_t i = 0; i <= (loader->dialect == ER_DIALECT_26_3 ? ER_ANCHOR_SEA_LEVEL : ER_ANCHOR_BELOW_TOP);
         i++)
        if (json_object_object_get(value.json, keys[i])) {
            found++;
            add_number(loader, node, (double)i);
            add_number(loader, node, er_read_int(loader, er_member(loader, value, keys[i]), -2032, 2031));
        }
    if (found != 1)
        er_expected(loader, value, "an object with one of absolute, above_bottom and below_top");
}

static void read_list(er_loader *loader, er_node *node, er_json list, er_field_type type)
{
    size_t count = er_read_list(loader, list,
                                type == ER_FIELD_FUNCTIONS ? 2
                                : type == ER_FIELD_POINT   ? 3
                                                           : 0);
    if (type == ER_FIELD_POINT && count > 3)
        er_expected(loader, list, "three coordinates");
    for (size_t i = 0; i < count; i++) {
        er_json item = er_item(loader, list, i);
        if (type == ER_FIELD_VALUES)
            add_number(loader, node, read_value(loader, item));
        else if (type == ER_FIELD_POINT)
            add_number(loader, node, er_read_int(loader, item, INT32_MIN, INT32_MAX));
        else
            add_arg(loader, node,
                    er_read_node(loader, item, type == ER_FIELD_RULES ? ER_KIND_RULE : ER_KIND_FUNCTION));
    }
}

static void read_biomes(er_loader *loader, er_node *node, er_json value)
{
    /* Until 26.1 these are a list of bare keys, which the game never looks up. */
    bool resolved = loader->dialect >= ER_DIALECT_26_2;
    if (resolved || er_read_list(loader, value, 0) > 0)
        er_read_biome_set(&node->names, &node->name_count, loader, value,
                          resolved ? ER_NOTE_REFUSED : ER_NOTE_WARNING);
}

static double read_number(er_loader *loader, er_json value, const er_field_syntax *field)
{
    if (field->optional && !value.json)
        return field->min;
    switch (field->type) {
    case ER_FIELD_DOUBLE:
        return er_read_double(loader, value, field->min, field->max);
    case ER_FIELD_FLOAT:
        return er_read_float(loader, value, field->min, field->max);
    case ER_FIELD_INT:
        return er_read_int(loader, value, (int32_t)field->min, (int32_t)field->max);
    case ER_FIELD_BOOL:
        return er_read_bool(loader, value);
    case ER_FIELD_CHOICE:
        return er_read_choice(loader, value, field->choices);
    default:
        return read_value(loader, value);
    }
}

static const er_node *read_function(er_loader *loader, er_json value, const er_field_syntax *field)
{
    if (field->optional && !value.json)
        return make_constant(loader, er_new_node(loader, value.place), field->min);
    if (field->type == ER_FIELD_INLINE_FUNCTION && er_is_string(value))
        er_report(loader, ER_NOTE_FAULT, value,
                  "the input of clamp cannot be an id before 26.3; write the "
                  "function out, or add 0 to the id");
    return er_read_node(loader, value, ER_KIND_FUNCTION);
}

static void read_field(er_loader *loader, er_node *node, er_json value, const er_field_syntax *field)
{
    switch (field->type) {
    case ER_FIELD_FUNCTION:
    case ER_FIELD_INLINE_FUNCTION:
        add_arg(loader, node, read_function(loader, value, field));
        break;
    case ER_FIELD_RULE:
    case ER_FIELD_CONDITION:
        add_arg(loader, node,
                er_read_node(loader, value, field->type == ER_FIELD_RULE ? ER_KIND_RULE : ER_KIND_CONDITION));
        break;
    case ER_FIELD_FUNCTIONS:
    case ER_FIELD_RULES:
    case ER_FIELD_VALUES:
    case ER_FIELD_POINT:
        read_list(loader, node, value, field->type);
        break;
    case ER_FIELD_NOISE:
        read_noise(loader, node, value);
        break;
    case ER_FIELD_ANCHOR:
        read_anchor(loader, node, value);
        break;
    case ER_FIELD_SPLINE:
        read_spline(loader, node, value);
        break;
    case ER_FIELD_ID:
        add_name(loader, node, er_read_id(loader, value));
        break;
    case ER_FIELD_BLOCK:
        add_name(loader, node, er_read_block(loader, value));
        break;
    case ER_FIELD_BIOMES:
        read_biomes(loader, node, value);
        break;
    default:
        add_number(loader, node, read_number(loader, value, field));
    }
}

static void check_thresholds(er_loader *loader, const er_node *node, er_json thresholds)
{
    if (node->number_count + 2 != node->arg_count)
        er_report(loader, ER_NOTE_FAULT, thresholds, "%zu functions need %zu thresholds", node->arg_count - 1,
                  node->arg_count - 2);
    for (size_t i = 1; i < node->number_count; i++)
        if (node->numbers[i] < node->numbers[i - 1])
            er_report(loader, ER_NOTE_FAULT, er_item(loader, thresholds, i), "the thresholds must ascend");
}

/* What is wrong only between fields that are each right. */
static void check_together(er_loader *loader, const er_node *node, er_json object)
{
    if (node->type == ER_FN_INTERVAL_SELECT)
        check_thresholds(loader, node, er_member(loader, object, "thresholds"));
    if (node->number_count < 2)
        return;
    if (node->type == ER_FN_GRADIENT && node->numbers[0] == node->numbers[1])
        er_report(loader, ER_NOTE_FAULT, er_member(loader, object, "to_coordinate"),
                  "the same as from_coordinate");
    if (node->type == ER_FN_Y_CLAMPED_GRADIENT && node->numbers[0] == node->numbers[1])
        er_report(loader, ER_NOTE_WARNING, er_member(loader, object, "to_y"),
                  "the same as from_y, so the gradient is NaN at that height");
    if (node->type == ER_FN_CLAMP && node->numbers[0] > node->numbers[1])
        er_report(loader, loader->dialect == ER_DIALECT_26_3 ? ER_NOTE_FAULT : ER_NOTE_WARNING,
                  er_member(loader, object, "max"), "less than min");
}

static void read_typed(er_loader *loader, er_node *node, er_json object, er_kind kind)
{
    const char *type = er_read_type(loader, object);
    if (!type)
        return;
    const er_node_syntax *syntax = er_find_syntax(kind, type, loader->dialect);
    char release[ER_VERSION_NAME_SIZE];
    if (!syntax && er_find_syntax(kind, type, ER_DIALECTS_ALL))
        er_report(loader, ER_NOTE_FAULT, er_member(loader, object, "type"),
                  "unknown %s type " ER_VANILLA "%s: it belongs to other releases than %s",
                  er_kinds[kind].noun, type, er_version_name(release, loader->packs->version));
    else if (!syntax)
        er_unknown_type(loader, object, er_kinds[kind].noun, type);
    if (!syntax)
        return;

    node->type = syntax->type;
    node->type_name = syntax->name;
    for (const er_field_syntax *field = syntax->fields; field->key; field++)
        read_field(loader, node, er_member(loader, object, field->key), field);
    if (!loader->fault)
        check_together(loader, node, object);
}

static void read_reference(er_loader *loader, er_node *node, er_json value, er_kind kind)
{
    if (!value.place->parent) {
        er_report(loader, ER_NOTE_FAULT, value, "a %s's file cannot hold only an id", er_kinds[kind].noun);
        return;
    }
    const er_definition *target = er_read_reference(loader, value, kind);
    if (target) {
        node->type = ER_NODE_REFERENCE;
        node->type_name = "reference";
        add_arg(loader, node, target->as.node);
        add_name(loader, node, target->id);
    }
}

static const er_node *read_into(er_loader *loader, er_node *node, er_json value, er_kind kind)
{
    const er_problem *outer = er_part_begin(loader);
    bool function = kind == ER_KIND_FUNCTION;
    if (function && er_is_number(value))
        make_constant(loader, node, read_value(loader, value));
    else if (er_is_string(value) && (function || loader->dialect == ER_DIALECT_26_3))
        read_reference(loader, node, value, kind);
    else if (function && !json_object_is_type(value.json, json_type_object))
        er_expected(loader, value, "a density function: a number, an id or an object");
    else
        read_typed(loader, node, value, kind);
    finish(loader, node, outer);
    return node;
}

const er_node *er_read_node(er_loader *loader, er_json value, er_kind kind)
{
    return read_into(loader, er_new_node(loader, value.place), value, kind);
}

void er_read_node_file(er_loader *loader, er_definition *definition, er_json root)
{
    read_into(loader, definition->as.node, root, definition->kind);
}
