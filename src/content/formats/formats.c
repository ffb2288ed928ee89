#include "content/formats/formats.h"

const Format *const FORMATS[SOURCE_KIND_COUNT] = {
    [SOURCE_WEAPON] = &WEAPON_FORMAT,         [SOURCE_TACTICS] = &TACTICS_FORMAT,
    [SOURCE_RADIO] = &RADIO_FORMAT,           [SOURCE_PILOT] = &PILOT_FORMAT,
    [SOURCE_DIFFICULTY] = &DIFFICULTY_FORMAT, [SOURCE_SHIP] = &SHIP_FORMAT,
    [SOURCE_SCENARIO] = &SCENARIO_FORMAT,     [SOURCE_SQUADRON] = &SQUADRON_FORMAT,
    [SOURCE_CAMPAIGN] = &CAMPAIGN_FORMAT,
};

void format_set_names(const ReadContext *reading, char name[NAME_SIZE], char title[NAME_SIZE])
{
    if (name) {
        text_copy(name, NAME_SIZE, reading->name);
    }
    if (title && title[0] == '\0') {
        text_copy(title, NAME_SIZE, reading->name);
    }
}

void format_warn_unused(ReadContext *reading, const JsonValue *object, const char *key,
                        const char *reason)
{
    const JsonValue *member = json_member(object, key);
    if (member && member->document == reading->document) {
        read_context_warning(reading, member, "has no effect %s", reason);
    }
}

void format_review_keys(ReadContext *reading, const KeyUse *uses, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!uses[i].used) {
            format_warn_unused(reading, uses[i].object, uses[i].key, uses[i].reason);
        }
    }
}

void format_check_order(ReadContext *reading, const JsonValue *object, const char *key,
                        const double pair[2])
{
    if (pair[0] > pair[1]) {
        read_context_error(reading, json_member_or_self(object, key),
                           "the lower of the two numbers must come first");
    }
}
