#include "content/excerpt.h"

#include "content/formats/formats.h"
#include "content/loader.h"
#include "content/refit.h"
#include "content/scenario_writer.h"
#include "core/memory.h"
#include "match/crew/muster.h"
#include "match/lineup.h"

static void write_value(JsonWriter *writer, const Property *property, const JsonValue *value);

static void write_object(JsonWriter *writer, const PropertyTable *table, const JsonValue *object)
{
    json_begin_object(writer, object->key, LAYOUT_ONE_LINE);
    for (uint32_t i = 0; i < object->count; i++) {
        const Property *property = properties_find(table, object->items[i].key);
        if (property && !property->local) {
            write_value(writer, property, &object->items[i]);
        }
    }
    json_end(writer);
}

static void write_value(JsonWriter *writer, const Property *property, const JsonValue *value)
{
    if (property_is_plain(property)) {
        json_write_value(writer, value->key, value);
        return;
    }
    if (property->kind == PROPERTY_OBJECT) {
        write_object(writer, property->table, value);
        return;
    }
    if (value->type == JSON_ARRAY) {
        json_begin_array(writer, value->key, LAYOUT_ONE_LINE);
    } else {
        json_begin_object(writer, value->key, LAYOUT_ONE_LINE);
    }
    for (uint32_t i = 0; i < value->count; i++) {
        write_value(writer, property->item, &value->items[i]);
    }
    json_end(writer);
}

// A file is read after merging, so it needs only files of earlier kinds. Those of its own kind that
// it has noted are the ones that it extends.
static void choose_stack(Excerpt *excerpt, uint32_t index)
{
    const Loader *loader = excerpt->content->loader;
    const Stack *stack = &loader->stacks[index];
    if (excerpt->chosen[index] || stack->used == NO_SOURCE) {
        return;
    }
    excerpt->chosen[index] = true;
    const LoadedFile *file = &loader->files[stack->used];
    for (size_t i = 0; i < file->need_count && stack->kind != SOURCE_SCENARIO; i++) {
        if (loader->stacks[file->needs[i]].kind != stack->kind) {
            choose_stack(excerpt, file->needs[i]);
        }
    }
}

static void add_refit(Excerpt *excerpt, const char *name)
{
    const Catalogue *catalogue = &excerpt->content->definitions->catalogue;
    Loadout loadout;
    loadout_from_name(&loadout, catalogue, name, &(Error){""});
    if (loadout.class_index == NO_CLASS || bundle_find(&excerpt->refits, SOURCE_SHIP, name)) {
        return;
    }
    const ShipClass *ship_class = &catalogue->classes[loadout.class_index];
    excerpt_add(excerpt, SOURCE_SHIP, ship_class->name);
    for (uint32_t i = 0; i < ship_class->hardpoint_count; i++) {
        excerpt_add(excerpt, SOURCE_WEAPON, catalogue->weapons[loadout.weapons[i]].name);
    }
    JsonWriter writer = {0};
    refit_write_ship(&writer, &loadout, catalogue);
    bundle_add_text(&excerpt->refits, SOURCE_SHIP, name, (const char *)writer.text.data);
    bytes_free(&writer.text);
}

void excerpt_add(Excerpt *excerpt, SourceKind kind, const char *name)
{
    const Loader *loader = excerpt->content->loader;
    const Stack *stack = loader_find(loader, kind, name);
    if (stack) {
        choose_stack(excerpt, (uint32_t)(stack - loader->stacks));
    } else if (kind == SOURCE_SHIP) {
        add_refit(excerpt, name);
    }
}

static void add_entries(Excerpt *excerpt, const Scenario *scenario)
{
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        const ScenarioShip *entry = &scenario->ships[i];
        excerpt_add(excerpt, SOURCE_SHIP, scenario_entry_class(entry));
        excerpt_add(excerpt, SOURCE_PILOT,
                    text_equal(entry->pilot, PILOT_PLAYER) ? DEFAULT_PROFILE : entry->pilot);
        for (uint32_t member = 0; member < entry->crew_count; member++) {
            excerpt_add(excerpt, SOURCE_PILOT, entry->crew[member].pilot);
            excerpt_add(excerpt, SOURCE_RADIO, entry->crew[member].voice);
        }
    }
}

Excerpt excerpt_empty(const Content *content)
{
    return (Excerpt){.content = content,
                     .chosen = MEMORY_NEW(MEMORY_CONTENT, bool, content->loader->stack_count)};
}

Excerpt excerpt_begin(const Content *content, const MatchSetup *setup)
{
    Excerpt excerpt = excerpt_empty(content);
    uint32_t first_added = 0;
    Scenario lineup = lineup_make(setup, &first_added);
    add_entries(&excerpt, setup->scenario);
    add_entries(&excerpt, &lineup);
    scenario_free(&lineup);
    if (muster_is_needed(setup)) {
        excerpt_add(&excerpt, SOURCE_SQUADRON, DEFAULT_SQUADRON);
        excerpt_add(&excerpt, SOURCE_SHIP, POD_CLASS);
    }
    excerpt_add(&excerpt, SOURCE_DIFFICULTY, DIFFICULTY_NAMES[rules_difficulty(&setup->rules)]);
    return excerpt;
}

Content *excerpt_load(Bundle *bundle)
{
    Content *content = content_load(bundle, LOAD_AS_GIVEN);
    bundle_write(&content->bundle, false, &content->definitions->sources);
    return content;
}

static Bundle end_as_bundle(Excerpt *excerpt)
{
    const Loader *loader = excerpt->content->loader;
    Bundle bundle = {0};
    for (uint32_t i = 0; i < loader->stack_count; i++) {
        const Stack *stack = &loader->stacks[i];
        if (excerpt->chosen[i]) {
            JsonWriter writer = {0};
            write_object(&writer, &FORMATS[stack->kind]->table, loader->files[stack->used].merged);
            bundle_add_text(&bundle, stack->kind, stack->name, (const char *)writer.text.data);
            bytes_free(&writer.text);
        }
    }
    for (size_t i = 0; i < excerpt->refits.count; i++) {
        bundle_add_source(&bundle, source_copy(&excerpt->refits.sources[i]));
    }
    bundle_free(&excerpt->refits);
    memory_free(excerpt->chosen);
    *excerpt = (Excerpt){0};
    return bundle;
}

Content *excerpt_finish(Excerpt *excerpt)
{
    Bundle bundle = end_as_bundle(excerpt);
    return excerpt_load(&bundle);
}

Content *excerpt_finish_with(Excerpt *excerpt, const Scenario *scenario)
{
    Bundle bundle = end_as_bundle(excerpt);
    Bytes text = {0};
    excerpt_write_scenario(scenario, &text);
    bundle_add_text(&bundle, SOURCE_SCENARIO, scenario->name, (const char *)text.data);
    bytes_free(&text);
    return excerpt_load(&bundle);
}

Definitions *excerpt_definitions(const Content *content, const MatchSetup *setup)
{
    Excerpt excerpt = excerpt_begin(content, setup);
    Content *loaded = excerpt_finish(&excerpt);
    Definitions *definitions = definitions_retain(loaded->definitions);
    content_destroy(loaded);
    return definitions;
}

bool excerpt_is_shipped(const Content *content, SourceKind kind, const char *name)
{
    const Stack *stack = loader_find(content->loader, kind, name);
    if (!stack || stack->used == NO_SOURCE || !content->bundle.sources[stack->used].shipped) {
        return false;
    }
    const LoadedFile *file = &content->loader->files[stack->used];
    for (size_t i = 0; i < file->need_count; i++) {
        const Stack *need = &content->loader->stacks[file->needs[i]];
        if (need != stack && !excerpt_is_shipped(content, need->kind, need->name)) {
            return false;
        }
    }
    return true;
}

void excerpt_write_scenario(const Scenario *scenario, Bytes *text)
{
    JsonWriter whole = {0};
    JsonWriter writer = {0};
    Diagnostics ignored = {0};
    scenario_write(&whole, scenario);
    JsonDocument *document = json_parse("", whole.text.data, whole.text.size, &ignored);
    if (document) {
        write_object(&writer, &SCENARIO_FORMAT.table, json_root(document));
    }
    bytes_write_u8(&writer.text, 0);
    bytes_free(text);
    *text = writer.text;
    json_free(document);
    diagnostics_free(&ignored);
    bytes_free(&whole.text);
}
