#include "content/ship_stats.h"
#include "tools/lab/command.h"
#include "tools/lab/lab.h"
#include "tools/lab/table.h"

static void write_parts(JsonWriter *writer, const Catalogue *catalogue, const ShipClass *ship)
{
    json_begin_array(writer, "parts", LAYOUT_LINES);
    for (uint32_t i = 0; i < ship->part_count; i++) {
        const PartDef *part = &ship->parts[i];
        json_begin_object(writer, NULL, LAYOUT_ONE_LINE);
        json_write_text(writer, "id", part->id);
        json_write_text(writer, "system", SYSTEM_NAMES[part->system]);
        json_write_number(writer, "mass", part->mass);
        json_write_number(writer, "hit_points", part->hit_points);
        json_write_number(writer, "armour", part->armour);
        if (part->breaks) {
            json_write_number(writer, "breaks_at", part->breaks_at);
        }
        json_write_vector(writer, "position", shape_origin(&part->shape));
        if (part->weapon != NO_WEAPON) {
            json_write_text(writer, "weapon", catalogue->weapons[part->weapon].name);
        }
        json_end(writer);
    }
    json_end(writer);
}

static void print_json(const Catalogue *catalogue, const ShipClass *ship, const ShipClass *rival)
{
    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_LINES);
    json_write_text(&writer, "name", ship->title);
    json_write_text(&writer, "role", ROLE_NAMES[ship->role]);
    ShipStats figures = ship_stats_of(catalogue, ship);
    for (size_t i = 0; i < SHIP_STAT_ROW_COUNT; i++) {
        json_write_number(&writer, SHIP_STAT_ROWS[i].key,
                          ship_stats_get(&figures, &SHIP_STAT_ROWS[i]));
    }
    json_write_vector(&writer, "centre_of_mass", ship->compound.centre_of_mass);
    json_begin_array(&writer, "inertia", LAYOUT_LINES);
    for (int row = 0; row < 3; row++) {
        json_write_vector(&writer, NULL, ship->compound.inertia.rows[row]);
    }
    json_end(&writer);
    if (rival) {
        json_begin_object(&writer, "against", LAYOUT_ONE_LINE);
        json_write_text(&writer, "class", rival->name);
        json_write_number(&writer, "time_to_kill", ship_stats_time_to_kill(catalogue, ship, rival));
        json_write_number(&writer, "time_to_die", ship_stats_time_to_kill(catalogue, rival, ship));
        json_end(&writer);
    }
    write_parts(&writer, catalogue, ship);
    json_end(&writer);
    lab_print_json(&writer);
}

static void add_figure(Table *table, double value)
{
    char text[SHIP_STAT_TEXT_SIZE];
    ship_stats_format(value, text);
    table_add_number(table, "%s", text);
}

static void print_figures(const Catalogue *catalogue, const ShipClass *const *ships, size_t count)
{
    Table table = {.column_count = count + 2};
    ShipStats figures[2];
    table_add_text(&table, "");
    for (size_t i = 0; i < count; i++) {
        figures[i] = ship_stats_of(catalogue, ships[i]);
        table_add_text(&table, ships[i]->title);
    }
    table_add_text(&table, "");
    for (size_t row = 0; row < SHIP_STAT_ROW_COUNT; row++) {
        table_add_text(&table, SHIP_STAT_ROWS[row].label);
        for (size_t i = 0; i < count; i++) {
            add_figure(&table, ship_stats_get(&figures[i], &SHIP_STAT_ROWS[row]));
        }
        table_add_text(&table, SHIP_STAT_ROWS[row].unit);
    }
    if (count == 2) {
        table_add_text(&table, "Time to kill the other");
        add_figure(&table, ship_stats_time_to_kill(catalogue, ships[0], ships[1]));
        add_figure(&table, ship_stats_time_to_kill(catalogue, ships[1], ships[0]));
        table_add_text(&table, "s");
    }
    table_print(&table);
}

static void add_vector_row(Table *table, const char *label, DVec3 vector, const char *unit)
{
    table_add_text(table, label);
    add_figure(table, vector.x);
    add_figure(table, vector.y);
    add_figure(table, vector.z);
    table_add_text(table, unit);
}

static void print_mass_properties(const Compound *compound)
{
    Table table = {.column_count = 5};
    table_add_texts(&table, (const char *[]){"", "X", "Y", "Z", ""}, 5);
    add_vector_row(&table, "Centre of mass", compound->centre_of_mass, "m");
    for (int row = 0; row < 3; row++) {
        add_vector_row(&table, row == 0 ? "Inertia" : "", compound->inertia.rows[row], "kg m^2");
    }
    table_print(&table);
}

static void print_parts(const Catalogue *catalogue, const ShipClass *ship)
{
    static const char *const headings[] = {"Part",   "System",    "Mass",  "Hit points",
                                           "Armour", "Breaks at", "Weapon"};
    Table table = {.column_count = COUNT_OF(headings)};
    table_add_texts(&table, headings, COUNT_OF(headings));
    for (uint32_t i = 0; i < ship->part_count; i++) {
        const PartDef *part = &ship->parts[i];
        table_add_text(&table, part->id);
        table_add_text(&table, SYSTEM_NAMES[part->system]);
        add_figure(&table, part->mass);
        add_figure(&table, part->hit_points);
        add_figure(&table, part->armour);
        add_figure(&table, part->breaks ? part->breaks_at : (double)INFINITY);
        table_add_text(&table,
                       part->weapon != NO_WEAPON ? catalogue->weapons[part->weapon].name : "");
    }
    table_print(&table);
}

static ExitStatus stats_main(Invocation *invocation)
{
    const char *against = NULL;
    const Option options[] = {
        {"--against", "SHIP", "show another ship beside it", .text = &against},
    };
    if (!command_parse(invocation, options, COUNT_OF(options))) {
        return invocation->status;
    }
    Need needs[] = {{.kind = SOURCE_SHIP, .argument = invocation->operands.items[0]},
                    {.kind = SOURCE_SHIP, .argument = against}};
    size_t ship_count = against ? 2 : 1;
    Content *content = lab_load(invocation, needs, ship_count);
    if (!content) {
        return EXIT_FAILED;
    }
    const Catalogue *catalogue = &content->definitions->catalogue;
    const ShipClass *ships[2] = {lab_class(content, needs[0].name),
                                 against ? lab_class(content, needs[1].name) : NULL};
    if (invocation->json) {
        print_json(catalogue, ships[0], ships[1]);
    } else {
        print_figures(catalogue, ships, ship_count);
        putchar('\n');
        print_mass_properties(&ships[0]->compound);
        putchar('\n');
        print_parts(catalogue, ships[0]);
    }
    content_destroy(content);
    return EXIT_DONE;
}

const LabCommand STATS_COMMAND = {
    .name = "stats",
    .brief = "show a ship's mass, handling and firepower",
    .synopsis = "SHIP [OPTIONS]",
    .summary = "Shows the mass, handling and firepower of a ship, given by name or path.",
    .fewest_operands = 1,
    .most_operands = 1,
    .offers_json = true,
    .run = stats_main,
};
