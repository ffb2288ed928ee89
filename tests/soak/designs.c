#include "tests/soak/designs.h"

#include "content/formats/formats.h"
#include "content/formats/part.h"

enum {
    CLASS_COUNT = 4,
    MOST_PARTS = 8,
    SHIP_COUNT = 8,
    SMALLEST_SHARE_BITS = 40 // of a range, for a number of any magnitude
};

static const double SMALLEST_NUMBER = 1e-6; // that a file may give where zero is refused
static const double MELEE_METRES = 40;      // at most, so that many start overlapped
static const double PART_METRES = 4;
static const double CLOSING_SPEED = 60;

typedef struct Designer {
    JsonWriter writer;
    Random *random;
    double daring;
} Designer;

static double draw_daring(Random *random, const Property *property)
{
    double low = property->range[0] + (property->above ? SMALLEST_NUMBER : 0);
    double high = property->range[1];
    if (random_chance(random, 0.5)) {
        return random_chance(random, 0.5) ? low : high;
    }
    double share = ldexp(1, -(int)random_below(random, SMALLEST_SHARE_BITS));
    double number = scalar_clamp(high * share * random_unit(random), low, high);
    return property->kind == PROPERTY_INTEGER ? floor(number) : number;
}

// Every number of the table, and of the objects in it.
static void write_numbers(Designer *designer, const PropertyTable *table)
{
    for (const Property *key = table->properties; key < table->properties + table->count; key++) {
        bool is_number = key->kind == PROPERTY_NUMBER || key->kind == PROPERTY_INTEGER;
        if (is_number && random_chance(designer->random, designer->daring)) {
            json_write_number(&designer->writer, key->key, draw_daring(designer->random, key));
        } else if (key->kind == PROPERTY_OBJECT && !text_equal(key->key, "repeat")) {
            json_begin_object(&designer->writer, key->key, LAYOUT_ONE_LINE);
            write_numbers(designer, key->table);
            json_end(&designer->writer);
        }
    }
}

// Three numbers that are from `low` to `high` unless they are daring.
static void write_triple(Designer *designer, const PropertyTable *table, const char *key,
                         double low, double high)
{
    double numbers[3];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        numbers[i] = random_chance(designer->random, designer->daring)
                         ? draw_daring(designer->random, properties_find(table, key))
                         : random_range(designer->random, low, high);
    }
    json_write_numbers(&designer->writer, key, numbers, COUNT_OF(numbers));
}

static void write_name(Designer *designer, const char *key, const char *stem, uint32_t number)
{
    char name[NAME_SIZE];
    text_format(name, sizeof name, "%s%u", stem, number);
    json_write_text(&designer->writer, key, name);
}

static void write_part(Designer *designer, uint32_t index)
{
    static const char *const shapes[] = {"box", "tapered_box", "wedge", "prism", "cone", "rock"};
    JsonWriter *writer = &designer->writer;
    System system = index == 0 ? SYSTEM_HULL : random_below(designer->random, SYSTEM_COUNT);
    json_begin_object(writer, NULL, LAYOUT_ONE_LINE);
    write_name(designer, "id", "part", index);
    json_write_text(writer, "system", SYSTEM_NAMES[system]);
    json_write_text(writer, "shape", shapes[random_below(designer->random, COUNT_OF(shapes))]);
    if (system == SYSTEM_GUN || system == SYSTEM_TURRET || system == SYSTEM_LAUNCHER) {
        json_write_text(writer, "weapon", system == SYSTEM_LAUNCHER ? "missile" : "bolt");
    }
    write_triple(designer, PART_ITEM.table, "size", 1, 2 * PART_METRES);
    write_triple(designer, PART_ITEM.table, "position", -PART_METRES, PART_METRES);
    write_triple(designer, PART_ITEM.table, "rotation", -180, 180);
    write_numbers(designer, PART_ITEM.table);
    json_end(writer);
}

static void begin_file(Designer *designer)
{
    designer->writer = (JsonWriter){0};
    json_begin_object(&designer->writer, NULL, LAYOUT_LINES);
}

static void end_file(Designer *designer, Bundle *bundle, SourceKind kind, const char *name)
{
    json_end(&designer->writer);
    bundle_add_text(bundle, kind, name, (const char *)designer->writer.text.data);
    bytes_free(&designer->writer.text);
}

static void add_weapon(Designer *designer, Bundle *bundle, const char *kind)
{
    begin_file(designer);
    json_write_text(&designer->writer, "kind", kind);
    write_numbers(designer, &WEAPON_FORMAT.table);
    end_file(designer, bundle, SOURCE_WEAPON, kind);
}

static void add_class(Designer *designer, Bundle *bundle, uint32_t number)
{
    const Property *role = properties_find(&SHIP_FORMAT.table, "role");
    begin_file(designer);
    json_write_text(&designer->writer, "role",
                    role->names[random_below(designer->random, (uint32_t)role->name_count)]);
    write_numbers(designer, &SHIP_FORMAT.table);
    json_begin_array(&designer->writer, "parts", LAYOUT_LINES);
    uint32_t count = 1 + random_below(designer->random, MOST_PARTS);
    for (uint32_t i = 0; i < count; i++) {
        write_part(designer, i);
    }
    json_end(&designer->writer);
    char name[NAME_SIZE];
    text_format(name, sizeof name, "class%u", number);
    end_file(designer, bundle, SOURCE_SHIP, name);
}

static void add_melee(Designer *designer, Bundle *bundle)
{
    const PropertyTable *entry = properties_find(&SCENARIO_FORMAT.table, "ships")->item->table;
    JsonWriter *writer = &designer->writer;
    double reach = random_range(designer->random, 0, MELEE_METRES / 2);
    double speed = CLOSING_SPEED / 2 * scalar_square(random_unit(designer->random));
    begin_file(designer);
    json_begin_array(writer, "ships", LAYOUT_LINES);
    for (uint32_t i = 0; i < SHIP_COUNT; i++) {
        json_begin_object(writer, NULL, LAYOUT_ONE_LINE);
        write_name(designer, "id", "ship", i);
        write_name(designer, "class", "class", random_below(designer->random, CLASS_COUNT));
        write_name(designer, "team", "team", i % 2);
        json_write_text(writer, "pilot", i < SHIP_COUNT - 2 ? "player" : "ace");
        write_triple(designer, entry, "position", -reach, reach);
        write_triple(designer, entry, "velocity", -speed, speed);
        write_triple(designer, entry, "spin", -90, 90);
        json_end(writer);
    }
    json_end(writer);
    end_file(designer, bundle, SOURCE_SCENARIO, DESIGNS_SCENARIO);
}

void designs_add(Bundle *bundle, Random *random, double daring)
{
    Designer designer = {.random = random, .daring = daring};
    add_weapon(&designer, bundle, "bolt");
    add_weapon(&designer, bundle, "missile");
    for (uint32_t i = 0; i < CLASS_COUNT; i++) {
        add_class(&designer, bundle, i);
    }
    add_melee(&designer, bundle);
}
