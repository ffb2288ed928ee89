#include "ui/toolkit/widgets.h"

#include <string.h>

#include "core/assert.h"
#include "core/scalar.h"
#include "ui/toolkit/screen_keyboard.h"

#define CARET_BLINKS_PER_SECOND 1.2
#define SECRET_MARK "\xE2\x80\xA2"

enum {
    SHOWN_SIZE = 1024
};

typedef struct Editor {
    char *text;
    size_t size;
    size_t caret; // bytes before it
} Editor;

static size_t character_before(const Editor *editor)
{
    size_t place = editor->caret;
    while (place > 0 && text_is_continuation(editor->text[--place])) {
    }
    return place;
}

static size_t character_after(const Editor *editor)
{
    const char *cursor = editor->text + editor->caret;
    text_next(&cursor);
    return (size_t)(cursor - editor->text);
}

static bool erase(Editor *editor, size_t from, size_t to)
{
    memmove(editor->text + from, editor->text + to, strlen(editor->text + to) + 1);
    editor->caret = from;
    return to > from;
}

// Takes as much as there is room for.
static bool insert(Editor *editor, const char *typed)
{
    char clean[SHOWN_SIZE];
    size_t room = editor->size - strlen(editor->text);
    text_copy_printable(clean, room < sizeof clean ? room : sizeof clean, typed);
    size_t length = strlen(clean);
    char *place = editor->text + editor->caret;
    memmove(place + length, place, strlen(place) + 1);
    for (size_t i = 0; i < length; i++) {
        place[i] = clean[i];
    }
    editor->caret += length;
    return length > 0;
}

static bool edit(Editor *editor, UiEvent key)
{
    switch (key.kind) {
    case UI_TEXT:
        return insert(editor, key.text);
    case UI_BACKSPACE:
        return erase(editor, character_before(editor), editor->caret);
    case UI_DELETE:
        return erase(editor, editor->caret, character_after(editor));
    case UI_LEFT:
        editor->caret = character_before(editor);
        break;
    case UI_RIGHT:
        editor->caret = character_after(editor);
        break;
    case UI_HOME:
        editor->caret = 0;
        break;
    case UI_END:
        editor->caret = strlen(editor->text);
        break;
    default:
        break;
    }
    return false;
}

// What was typed in this pass, on the real keyboard or on the one on the screen.
static UiEvent take_key(Ui *ui, bool accepted)
{
    static const UiEventKind editing[] = {UI_BACKSPACE, UI_DELETE, UI_LEFT,
                                          UI_RIGHT,     UI_HOME,   UI_END};
    ScreenKeyboard *keyboard = &ui->focus->keyboard;
    keyboard->open &= ui->with_pad;
    if (ui_take(ui, UI_TEXT)) {
        return ui->event;
    }
    if (keyboard->open) {
        return screen_keyboard_take(ui, accepted);
    }
    if (ui->with_pad) {
        *keyboard = (ScreenKeyboard){.open = accepted};
        return (UiEvent){0};
    }
    for (size_t i = 0; i < COUNT_OF(editing); i++) {
        if (ui_take(ui, editing[i])) {
            return ui->event;
        }
    }
    return (UiEvent){.kind = accepted ? UI_ACCEPT : UI_NO_EVENT};
}

static void shown_text(const TextField *field, size_t length, char shown[SHOWN_SIZE])
{
    if (!field->secret) {
        text_copy(shown, length < SHOWN_SIZE ? length + 1 : SHOWN_SIZE, field->text);
        return;
    }
    size_t used = 0;
    for (size_t i = 0; i < length && used + sizeof SECRET_MARK <= SHOWN_SIZE; i++) {
        if (!text_is_continuation(field->text[i])) {
            memcpy(shown + used, SECRET_MARK, sizeof SECRET_MARK);
            used += sizeof SECRET_MARK - 1;
        }
    }
    shown[used] = '\0';
}

// An input method's unfinished text stands at the caret, underlined.
static void draw_contents(Ui *ui, Rect box, const TextField *field, size_t caret, bool focused)
{
    char shown[SHOWN_SIZE];
    shown_text(field, caret, shown);
    size_t before = strlen(shown);
    float start_x = canvas_text_width(ui->canvas, &UI_BODY, shown);
    text_append(shown, sizeof shown, "%s", focused && !field->secret ? ui->composition : "");
    float caret_x = canvas_text_width(ui->canvas, &UI_BODY, shown);
    float left = box.x - (focused ? float_max(0, caret_x + 2 - box.width) : 0);
    float y = rect_centre(box).y;
    char whole[SHOWN_SIZE];
    shown_text(field, strlen(field->text), whole);
    text_append(shown, sizeof shown, "%s", whole + before);

    canvas_push_clip(ui->canvas, box);
    canvas_text(ui->canvas, vec2_at(left, y), &UI_BODY, shown);
    if (!*shown && field->placeholder) {
        canvas_text(ui->canvas, vec2_at(left + 4, y), &UI_NOTE, field->placeholder);
    }
    if (caret_x > start_x) {
        canvas_fill_rect(ui->canvas, (Rect){left + start_x, y + 10, caret_x - start_x, 1}, UI_INK);
    }
    if (focused && fmod(ui->time * CARET_BLINKS_PER_SECOND, 1) < 0.6) {
        canvas_fill_rect(ui->canvas, (Rect){left + caret_x, y - 10, 2, 20}, UI_ACCENT);
    }
    canvas_pop_clip(ui->canvas);
    if (focused) {
        float scale = canvas_scale(ui->canvas);
        ui->caret_pixels =
            (Rect){(left + start_x) * scale, box.y * scale, 2 * scale, box.height * scale};
    }
}

static void draw_field(Ui *ui, Rect rect, const TextField *field, size_t caret, bool focused)
{
    ui_plate(ui, rect, focused);
    Rect box = rect_inset(rect, 5);
    if (field->label) {
        Rect label = rect_cut_left(&box, box.width / 2, 0);
        rect_cut_left(&label, UI_PADDING - 5, 0);
        ui_text(ui, label, UI_BODY, field->label);
    }
    canvas_fill_rect(ui->canvas, box, colour_faded(UI_NIGHT, 0.6F));
    rect_cut_left(&box, 10, 0);
    rect_cut_right(&box, 10, 0);
    if (focused && ui->with_pad && !ui->focus->keyboard.open) {
        ui_text(ui, rect_cut_right(&box, 70, UI_GAP), style_aligned(UI_NOTE, ALIGN_RIGHT),
                "A to type");
    }
    draw_contents(ui, box, field, caret, focused);
}

FieldResult ui_text_field(Ui *ui, Rect rect, TextField field)
{
    UiTouch touch = ui_widget(ui, rect, field.label ? field.label : "Text");
    UiFocus *focus = ui->focus;
    size_t length = strlen(field.text);
    Editor editor = {field.text, field.size, length};
    FieldResult result = FIELD_UNTOUCHED;
    if (touch.focused) {
        ui->typing = true;
        editor.caret -= focus->after_caret <= length ? focus->after_caret : 0;
        UiEvent key = take_key(ui, touch.activated && !touch.clicked);
        if (key.kind == UI_ACCEPT) {
            result = FIELD_ENTERED;
        } else if (edit(&editor, key)) {
            result = FIELD_EDITED;
        }
        focus->after_caret = strlen(field.text) - editor.caret;
    }
    draw_field(ui, rect, &field, editor.caret, touch.focused);
    return result;
}
