#include "game/json_patch.h"

#include "core/assert.h"
#include "core/text.h"

enum {
    OPEN_LEVELS = 3 // of objects whose members change one by one
};

static bool are_equal(const JsonValue *a, const JsonValue *b)
{
    if (!b || a->type != b->type || a->count != b->count || a->number != b->number ||
        (a->text && !text_equal(a->text, b->text))) {
        return false;
    }
    for (uint32_t i = 0; i < a->count; i++) {
        const JsonValue *item = &a->items[i];
        if (!are_equal(item, a->type == JSON_OBJECT ? json_member(b, item->key) : &b->items[i])) {
            return false;
        }
    }
    return true;
}

static void write_changes(JsonWriter *writer, const JsonValue *before, const JsonValue *after)
{
    json_begin_object(writer, after->key, LAYOUT_LINES);
    for (uint32_t i = 0; i < after->count; i++) {
        const JsonValue *member = &after->items[i];
        const JsonValue *earlier = json_member(before, member->key);
        if (are_equal(member, earlier)) {
            continue;
        }
        if (member->type == JSON_OBJECT && writer->depth < OPEN_LEVELS) {
            write_changes(writer, earlier, member);
        } else {
            json_write_value(writer, member->key, member);
        }
    }
    json_end(writer);
}

JsonDocument *json_patch_between(const JsonValue *before, const JsonValue *after)
{
    JsonWriter writer = {0};
    write_changes(&writer, before, after);
    return json_patch_from_writer(&writer);
}

void json_patch_write(JsonWriter *writer, const JsonValue *patch, const JsonValue *base)
{
    json_begin_object(writer, patch->key,
                      writer->depth < OPEN_LEVELS ? LAYOUT_LINES : LAYOUT_ONE_LINE);
    for (uint32_t i = 0; i < patch->count; i++) {
        const JsonValue *member = &patch->items[i];
        if (member->type == JSON_OBJECT) {
            json_patch_write(writer, member, json_member(base, member->key));
        } else {
            json_write_value(writer, member->key, member);
        }
    }
    for (uint32_t i = 0; base && base->type == JSON_OBJECT && i < base->count; i++) {
        const JsonValue *member = &base->items[i];
        if (!member->repeated && !json_member(patch, member->key)) {
            json_write_value(writer, member->key, member);
        }
    }
    json_end(writer);
}

JsonDocument *json_patch_from_writer(JsonWriter *writer)
{
    Diagnostics faults = {0};
    JsonDocument *document = json_parse("saved", writer->text.data, writer->text.size, &faults);
    ASSERT(document);
    diagnostics_free(&faults);
    bytes_free(&writer->text);
    return document;
}
