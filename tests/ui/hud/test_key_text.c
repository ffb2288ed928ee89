#include <string.h>

#include "content/content.h"
#include "core/assert.h"
#include "tests/support/test.h"
#include "ui/key_names.h"

static const TextStyle STYLE = {.size = 14, .colour = {1, 1, 1, 1}};

// Knows one control, "fire", whose label is the context.
static bool find_fire(const KeyNames *names, const char *control, char label[KEY_LABEL_SIZE])
{
    text_copy(label, KEY_LABEL_SIZE, names->context);
    return text_equal(control, "fire");
}

static vec2s size_of(const char *text, const char *fire_label, float width)
{
    Error error;
    Canvas *canvas = canvas_create(&error);
    assert_succeeds(canvas != NULL, &error);
    const KeyNames names = {fire_label ? find_fire : NULL, fire_label, false};
    vec2s size = key_text_size(canvas, width, &STYLE, &names, text);
    assert_near((double)key_text_draw(canvas, (Rect){.width = width}, &STYLE, &names, text),
                (double)size.y, 0);
    canvas_destroy(canvas);
    return size;
}

static void keycap_is_as_wide_as_the_bound_key_needs(void **state)
{
    (void)state;
    float literal = size_of("Hold {fire}.", NULL, 500).x;
    assert_true(size_of("Hold {fire}.", "F", 500).x < literal - 5);
    assert_true(size_of("Hold {fire}.", "Left mouse button", 500).x > literal + 40);
}

static void other_braces_stay_text(void **state)
{
    (void)state;
    const char *const texts[] = {"{water}", "{fire", "{}", "{ fire }", "a{", "}{{"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_near((double)size_of(texts[i], "Left mouse button", 500).x,
                    (double)size_of(texts[i], NULL, 500).x, 0);
    }
}

static void lines_wrap_within_the_width_and_keep_punctuation_with_a_key(void **state)
{
    (void)state;
    vec2s line = size_of("guns ({fire}).", "Space", 500);
    vec2s wrapped = size_of("guns ({fire}).", "Space", line.x - 1);
    assert_near((double)wrapped.y, 2 * (double)line.y, 0.01);
    assert_near((double)wrapped.x, (double)size_of("({fire}).", "Space", 500).x, 0.01);
    assert_true(size_of("Unpronounceablylongcallsign  \n\n x ", "F", 60).x <= 60);
    assert_true(size_of("no room {fire} at all", "F", 0).y > 0);
}

static void assert_names_are_bound(const KeyNames *names, const char *text)
{
    for (const char *open = strchr(text, '{'); open; open = strchr(open + 1, '{')) {
        char control[NAME_SIZE];
        char label[KEY_LABEL_SIZE];
        text_format(control, sizeof control, "%.*s", (int)strcspn(open + 1, "}"), open + 1);
        if (!names->find(names, control, label) || strstr(label, "unbound")) {
            fail_msg("no key for {%s} in: %s", control, text);
        }
    }
}

static void shipped_missions_name_only_keys_that_are_bound(void **state)
{
    (void)state;
    Bundle bundle = {0};
    Error error;
    assert_succeeds(bundle_gather(&bundle, NULL, &error), &error);
    Content *content = content_load(&bundle, LOAD_AS_GIVEN);
    static Bindings bindings;
    bindings_from_preset(&bindings, PRESET_STANDARD);
    KeyNames names = key_names_of(&bindings, false);
    assert_true(content->scenario_count > 0);
    for (uint32_t i = 0; i < content->scenario_count; i++) {
        const Scenario *scenario = &content->scenarios[i];
        for (uint32_t j = 0; j < scenario->objective_count; j++) {
            assert_names_are_bound(&names, scenario->objectives[j].text);
        }
        for (uint32_t j = 0; j < scenario->trigger_count; j++) {
            assert_names_are_bound(&names, scenario->triggers[j].say);
        }
    }
    content_destroy(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keycap_is_as_wide_as_the_bound_key_needs),
        cmocka_unit_test(other_braces_stay_text),
        cmocka_unit_test(lines_wrap_within_the_width_and_keep_punctuation_with_a_key),
        cmocka_unit_test(shipped_missions_name_only_keys_that_are_bound),
    };
    return RUN_TESTS(tests);
}
