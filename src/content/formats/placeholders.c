#include "content/formats/placeholders.h"

#include <string.h>

#include "ai/definitions.h"
#include "content/action.h"
#include "content/json/suggestion.h"
#include "content/loader.h"
#include "core/assert.h"

// The texts that are drawn with a keycap for each action that they name.
static bool shows_keys(const JsonValue *text)
{
    static const char *const keys[] = {"text", "say", "briefing", "won", "lost"};
    return text->key && text_find(keys, COUNT_OF(keys), text->key) >= 0;
}

static void warn_of_unknown(ReadContext *reading, const JsonValue *text, const char *name)
{
    Suggestion suggestion = {.mistake = name};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        suggestion_consider(&suggestion, ACTIONS[action].name);
    }
    read_context_warning(reading, text, "{%s} is not an action, so it is shown as it is written%s",
                         name, suggestion_text(&suggestion));
}

// The lines of a voice are the items of its lists, and so have no key.
static bool names_a_pilot(const JsonValue *text, const char *open, bool in_voice)
{
    for (RadioName name = 0; name < RADIO_NAME_COUNT && in_voice && !text->key; name++) {
        if (strncmp(open, RADIO_NAME_MARKS[name], strlen(RADIO_NAME_MARKS[name])) == 0) {
            return true;
        }
    }
    return false;
}

static void review_text(ReadContext *reading, const JsonValue *text)
{
    bool in_voice = reading->loader->bundle->sources[reading->source].kind == SOURCE_RADIO;
    for (const char *open = strchr(text->text, '{'); open && !read_context_is_full(reading);
         open = strchr(open + 1, '{')) {
        size_t length = strcspn(open + 1, "{}");
        bool closed = open[length + 1] == '}';
        char name[NAME_SIZE];
        text_format(name, sizeof name, "%.*s", (int)(closed ? length : strcspn(open + 1, "{ .,")),
                    open + 1);
        bool known = action_named(name) != ACTION_COUNT;
        if (names_a_pilot(text, open, in_voice)) {
            continue;
        }
        if (closed && in_voice && !known) {
            read_context_warning(reading, text,
                                 "{%s} is shown as it is written: a radio line can name {self}, "
                                 "{other} and {friend}",
                                 name);
        } else if (closed && !shows_keys(text)) {
            read_context_warning(
                reading, text,
                "{%s} is shown as it is written: only objectives, triggers' lines, "
                "briefings and debriefings can name keys",
                name);
        } else if (closed && !known) {
            warn_of_unknown(reading, text, name);
        } else if (!closed && known) {
            read_context_warning(reading, text, "{%s has no closing brace", name);
        }
    }
}

void placeholders_review(ReadContext *reading, const JsonValue *value)
{
    if (value->text && !(value->key && text_equal(value->key, "$schema"))) {
        review_text(reading, value);
    }
    for (uint32_t i = 0; i < value->count && !read_context_is_full(reading); i++) {
        placeholders_review(reading, &value->items[i]);
    }
}
