/* datapackage.json, in the Frictionless Data format. */
#include "figures/dataset.h"

#include <endrings/output.h>

#include <json.h>
#include <unistd.h>

/* Takes over `value`. A missing object or value means that memory ran out, which `failed` remembers. */
static json_object *add(bool *failed, json_object *parent, const char *key, json_object *value)
{
    if (parent && value &&
        (key ? json_object_object_add(parent, key, value) : json_object_array_add(parent, value)) == 0)
        return value;
    json_object_put(value);
    *failed = true;
    return NULL;
}

static void add_text(bool *failed, json_object *parent, const char *key, const char *text)
{
    if (text)
        add(failed, parent, key, json_object_new_string(text));
}

static void add_column(bool *failed, json_object *parent, const char *key, const dataset_column *column)
{
    json_object *field = add(failed, parent, key, json_object_new_object());
    add_text(failed, field, "name", column->name);
    add_text(failed, field, "type", column->type);
    add_text(failed, field, "unit", column->unit);
    add_text(failed, field, "description", column->description);
}

static void add_resource(bool *failed, json_object *resources, const dataset *data)
{
    char path[80];
    snprintf(path, sizeof path, "%s.tsv", data->name);
    json_object *resource = add(failed, resources, NULL, json_object_new_object());
    add_text(failed, resource, "name", data->name);
    add_text(failed, resource, "path", path);
    add_text(failed, resource, "format", "tsv");
    add_text(failed, resource, "description", data->description);
    add_text(failed, resource, "model", data->model);
    add_text(failed, resource, "command", data->command ? data->command : "endrings figures");
    json_object *layout =
        add(failed, resource, data->write_grid ? "grid" : "schema", json_object_new_object());
    if (data->write_grid) {
        add_column(failed, layout, "columns", &data->columns[0]);
        add_column(failed, layout, "rows", &data->columns[1]);
        add_column(failed, layout, "values", &data->columns[2]);
        return;
    }
    json_object *fields = add(failed, layout, "fields", json_object_new_array());
    for (const dataset_column *column = data->columns; column->name; column++)
        add_column(failed, fields, NULL, column);
}

static er_status save(const char *path, json_object *package)
{
    const char *text = json_object_to_json_string_ext(
        package, JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE);
    if (!text)
        return ER_FAIL(ER_NO_MEMORY, "out of memory");
    er_output *output;
    ER_TRY(er_output_new(&output, path));
    fprintf(er_output_file(output), "%s\n", text);
    er_status status = er_output_commit(output);
    er_output_free(output);
    return status;
}

er_status write_data_package(const char *data_folder, const dataset *const *datasets, size_t count)
{
    char path[PATH_SIZE], dataset_path[PATH_SIZE];
    ER_TRY(join_path(path, data_folder, "datapackage", ".json"));
    bool failed = false;
    json_object *package = json_object_new_object();
    add_text(&failed, package, "name", "endrings");
    add_text(&failed, package, "description",
             "Tab-separated, with one header row. In a grid, the header holds the number of columns and then "
             "their "
             "positions, and each row begins with its own position.");
    json_object *resources = add(&failed, package, "resources", json_object_new_array());
    for (size_t i = 0; i < count; i++)
        if (join_path(dataset_path, data_folder, datasets[i]->name, ".tsv") == ER_OK &&
            access(dataset_path, F_OK) == 0)
            add_resource(&failed, resources, datasets[i]);
    er_status status = failed ? ER_FAIL(ER_NO_MEMORY, "out of memory") : save(path, package);
    json_object_put(package);
    return status;
}
