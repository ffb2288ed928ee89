#include "content/json/inheritance.h"

#include "content/formats/part.h"
#include "content/json/suggestion.h"

typedef struct Merger {
    ReadContext *reading;
    JsonDocument *document; // owns the new values
} Merger;

static JsonValue merge_values(Merger *merger, const JsonValue *base, const JsonValue *over);

static JsonValue merge_objects(Merger *merger, const JsonValue *base, const JsonValue *over)
{
    JsonValue *members = json_allocate(merger->document, base->count + over->count);
    JsonValue merged = *over;
    merged.items = members;
    merged.count = 0;
    for (uint32_t i = 0; i < base->count; i++) {
        const JsonValue *change = json_member(over, base->items[i].key);
        if (!change) {
            members[merged.count++] = base->items[i];
        } else if (change->type != JSON_NULL) {
            members[merged.count++] = merge_values(merger, &base->items[i], change);
        }
    }
    for (uint32_t i = 0; i < over->count; i++) {
        if (over->items[i].repeated || !json_member(base, over->items[i].key)) {
            members[merged.count++] = over->items[i];
        }
    }
    return merged;
}

static uint32_t find_part(const JsonValue *parts, const char *id)
{
    for (uint32_t i = 0; id && i < parts->count; i++) {
        const char *other = json_member_text(&parts->items[i], "id");
        if (other && text_equal(other, id)) {
            return i;
        }
    }
    return NO_PART;
}

static bool asks_for_removal(const JsonValue *part)
{
    const JsonValue *remove = json_member(part, "remove");
    return remove && remove->type == JSON_BOOLEAN && remove->number != 0;
}

static void report_nothing_to_remove(Merger *merger, const JsonValue *base, const JsonValue *part)
{
    Suggestion suggestion = {.mistake = json_member_text(part, "id")};
    for (uint32_t i = 0; i < base->count; i++) {
        suggestion_consider(&suggestion, json_member_text(&base->items[i], "id"));
    }
    read_context_error(merger->reading, json_member(part, "id"),
                       "the ship that this one extends has no part \"%s\" to remove%s",
                       suggestion.mistake, suggestion_text(&suggestion));
}

// A second change to one part is kept as a part of its own, and so is reported as a duplicate.
static JsonValue merge_parts(Merger *merger, const JsonValue *base, const JsonValue *over)
{
    JsonValue *parts = json_allocate(merger->document, base->count + over->count);
    JsonValue merged = *over;
    merged.items = parts;
    merged.count = 0;
    for (uint32_t i = 0; i < base->count; i++) {
        uint32_t change = find_part(over, json_member_text(&base->items[i], "id"));
        if (change == NO_PART) {
            parts[merged.count++] = base->items[i];
        } else if (!asks_for_removal(&over->items[change])) {
            parts[merged.count++] = merge_objects(merger, &base->items[i], &over->items[change]);
        } else {
            properties_read(merger->reading, PART_ITEM.table, &over->items[change], NULL);
        }
    }
    for (uint32_t i = 0; i < over->count; i++) {
        const JsonValue part = over->items[i];
        const char *id = json_member_text(&part, "id");
        bool known = find_part(base, id) != NO_PART;
        if (id && !known && asks_for_removal(&part)) {
            report_nothing_to_remove(merger, base, &part);
        } else if (!known || find_part(over, id) != i) {
            parts[merged.count++] = part;
        }
    }
    return merged;
}

static JsonValue merge_values(Merger *merger, const JsonValue *base, const JsonValue *over)
{
    if (base->type == JSON_OBJECT && over->type == JSON_OBJECT) {
        return merge_objects(merger, base, over);
    }
    // A longer list could never fit, and is left whole for the reader to refuse.
    bool are_parts = base->type == JSON_ARRAY && over->type == JSON_ARRAY &&
                     text_equal(over->key, "parts") && over->count <= 2 * COMPOUND_MAX_PARTS;
    return are_parts ? merge_parts(merger, base, over) : *over;
}

const JsonValue *inheritance_merge(ReadContext *reading, JsonDocument *document,
                                   const JsonValue *base)
{
    Merger merger = {reading, document};
    JsonValue *root = json_allocate(document, 1);
    *root = merge_objects(&merger, base, json_root(document));
    return root;
}
