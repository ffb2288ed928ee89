#include "ui/toolkit/widgets.h"

#include <string.h>

#include "core/scalar.h"

#define CARET_BLINKS_PER_SECOND 1.2
#define SECRET_MARK "\xE2\x80\xA2"

enum {
    SHOWN_SIZE = 1024
};

// The letters that a gamepad turns through: enough for names, addresses and short messages.
static const char WHEEL[] = "abcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.:-_!?";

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

static bool turn_letter(Editor *editor, int step)
{
    const int count = (int)sizeof WHEEL - 1;
    const char *now = editor->caret > 0 ? strchr(WHEEL, editor->text[editor->caret - 1]) : NULL;
    const char next[] = {WHEEL[now ? ((int)(now - WHEEL) + step + count) % count : 0], '\0'};
    erase(editor, character_before(editor), editor->caret);
    return insert(editor, next);
}

static bool spell(Ui *ui, Editor *editor)
{
    if (ui_take(ui, UI_BACK)) {
        ui->focus->spelling = false;
        return false;
    }
    if (ui_take(ui, UI_DELETE)) {
        return erase(editor, character_before(editor), editor->caret);
    }
    if (!editor->text[editor->caret] && ui_take(ui, UI_RIGHT)) {
        return insert(editor, "a");
    }
    int step = ui_take(ui, UI_UP) - ui_take(ui, UI_DOWN);
    return step != 0 && turn_letter(editor, step);
}

static bool type(Ui *ui, Editor *editor)
{
    if (ui_take(ui, UI_TEXT)) {
        return insert(editor, ui->event.text);
    }
    if (ui_take(ui, UI_BACKSPACE)) {
        return erase(editor, character_before(editor), editor->caret);
    }
    if (ui_take(ui, UI_DELETE)) {
        return erase(editor, editor->caret, character_after(editor));
    }
    if (ui_take(ui, UI_LEFT)) {
        editor->caret = character_before(editor);
    } else if (ui_take(ui, UI_RIGHT)) {
        editor->caret = character_after(editor);
    } else if (ui_take(ui, UI_HOME)) {
        editor->caret = 0;
    } else if (ui_take(ui, UI_END)) {
        editor->caret = strlen(editor->text);
    }
    return false;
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

static void draw_contents(Ui *ui, Rect box, const TextField *field, size_t caret, bool focused)
{
    char shown[SHOWN_SIZE];
    shown_text(field, caret, shown);
    float caret_x = canvas_text_width(ui->canvas, &UI_BODY, shown);
    float left = box.x - (focused ? float_max(0, caret_x + 2 - box.width) : 0);
    float y = rect_centre(box).y;
    shown_text(field, strlen(field->text), shown);

    canvas_push_clip(ui->canvas, box);
    canvas_text(ui->canvas, vec2_at(left, y), &UI_BODY, shown);
    if (!*shown && field->placeholder) {
        canvas_text(ui->canvas, vec2_at(left + 4, y), &UI_NOTE, field->placeholder);
    }
    if (focused && (ui->focus->spelling || fmod(ui->time * CARET_BLINKS_PER_SECOND, 1) < 0.6)) {
        canvas_fill_rect(ui->canvas, (Rect){left + caret_x, y - 10, 2, 20},
                         ui->focus->spelling ? UI_WARNING : UI_ACCENT);
    }
    canvas_pop_clip(ui->canvas);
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
        if (touch.activated && !touch.clicked) {
            focus->spelling = ui->with_pad && !focus->spelling;
            result = focus->spelling ? FIELD_UNTOUCHED : FIELD_ENTERED;
        }
        if ((focus->spelling && spell(ui, &editor)) ||
            ((focus->spelling || !ui->with_pad) && type(ui, &editor))) {
            result = FIELD_EDITED;
        }
        focus->after_caret = strlen(field.text) - editor.caret;
    }
    if (focus->spelling) {
        ui_help(ui, "Press up or down to change the letter, right to add one, X to delete one and "
                    "A to finish.");
    }
    draw_field(ui, rect, &field, editor.caret, touch.focused);
    return result;
}
