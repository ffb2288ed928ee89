#include "ui/toolkit/screen_keyboard.h"

#include "ui/toolkit/widgets.h"

#define KEY_WIDTH 54.0F
#define KEY_HEIGHT 38.0F
#define NOTE_HEIGHT 22.0F

enum {
    LAYERS = 3,
    COLUMNS = 12,
    LETTER_ROWS = 4,
    ROWS = LETTER_ROWS + 1,
    WIDE_KEY_COLUMNS = 2
};

// Between them they hold all of printable ASCII, as a password may.
static const char *const LETTERS[LAYERS][LETTER_ROWS][COLUMNS] = {
    {{"1", "2", "3", "4", "5", "6", "7", "8", "9", "0", ".", ":"},
     {"q", "w", "e", "r", "t", "y", "u", "i", "o", "p", "-", "_"},
     {"a", "s", "d", "f", "g", "h", "j", "k", "l", "'", "(", ")"},
     {"z", "x", "c", "v", "b", "n", "m", ",", "!", "?", "/", "@"}},
    {{"1", "2", "3", "4", "5", "6", "7", "8", "9", "0", ".", ":"},
     {"Q", "W", "E", "R", "T", "Y", "U", "I", "O", "P", "-", "_"},
     {"A", "S", "D", "F", "G", "H", "J", "K", "L", "'", "(", ")"},
     {"Z", "X", "C", "V", "B", "N", "M", ",", "!", "?", "/", "@"}},
    {{"#", "$", "%", "&", "*", "+", "=", "<", ">", "[", "]", ";"},
     {"\"", "\\", "^", "`", "{", "}", "|", "~", "ß", "ç", "ñ", "ø"},
     {"á", "à", "â", "ä", "ã", "å", "æ", "é", "è", "ê", "ë", "í"},
     {"ì", "î", "ï", "ó", "ò", "ô", "ö", "õ", "ú", "ù", "û", "ü"}},
};

static const char *const NEXT_LAYER_LABELS[LAYERS] = {"Capitals", "Symbols", "Letters"};

// The bottom row. Its first key changes the layer.
static const struct {
    const char *label;
    UiEvent event;
} WIDE_KEYS[COLUMNS / WIDE_KEY_COLUMNS] = {
    {NULL, {.kind = UI_NO_EVENT}},      {"Space", {.kind = UI_TEXT, .text = " "}},
    {"Left", {.kind = UI_LEFT}},        {"Right", {.kind = UI_RIGHT}},
    {"Delete", {.kind = UI_BACKSPACE}}, {"Done", {.kind = UI_ACCEPT}},
};

static UiEvent press_key(ScreenKeyboard *keyboard)
{
    if (keyboard->row < LETTER_ROWS) {
        return (UiEvent){.kind = UI_TEXT,
                         .text = LETTERS[keyboard->layer][keyboard->row][keyboard->column]};
    }
    UiEvent event = WIDE_KEYS[keyboard->column / WIDE_KEY_COLUMNS].event;
    if (event.kind == UI_NO_EVENT) {
        keyboard->layer = (keyboard->layer + 1) % LAYERS;
    }
    keyboard->open = event.kind != UI_ACCEPT;
    return event;
}

UiEvent screen_keyboard_take(Ui *ui, bool accepted)
{
    ScreenKeyboard *keyboard = &ui->focus->keyboard;
    if (accepted) {
        return press_key(keyboard);
    }
    int down = ui_take(ui, UI_DOWN) - ui_take(ui, UI_UP);
    int right = ui_take(ui, UI_RIGHT) - ui_take(ui, UI_LEFT);
    right *= keyboard->row == LETTER_ROWS ? WIDE_KEY_COLUMNS : 1;
    keyboard->row = (keyboard->row + down + ROWS) % ROWS;
    keyboard->column = (keyboard->column + right + COLUMNS) % COLUMNS;
    keyboard->open = !ui_take(ui, UI_BACK);
    return (UiEvent){.kind = ui_take(ui, UI_DELETE) ? UI_BACKSPACE : UI_NO_EVENT};
}

static void draw_key(Ui *ui, Rect rect, const char *label, bool chosen)
{
    canvas_fill_rect(ui->canvas, rect, chosen ? UI_ACCENT : colour_faded(UI_ACCENT, 0.14F));
    TextStyle style = {.size = 19, .colour = chosen ? UI_NIGHT : UI_INK, .align = ALIGN_CENTRE};
    ui_text(ui, rect, style, label);
}

static void draw_row(Ui *ui, Rect rect, const ScreenKeyboard *keyboard, int row)
{
    int span = row < LETTER_ROWS ? 1 : WIDE_KEY_COLUMNS;
    for (int key = 0; key < COLUMNS / span; key++) {
        const char *label =
            row < LETTER_ROWS ? LETTERS[keyboard->layer][row][key] : WIDE_KEYS[key].label;
        draw_key(ui, rect_cut_left(&rect, (float)span * (KEY_WIDTH + UI_GAP) - UI_GAP, UI_GAP),
                 label ? label : NEXT_LAYER_LABELS[keyboard->layer],
                 row == keyboard->row && key == keyboard->column / span);
    }
}

void screen_keyboard_draw(Ui *ui)
{
    const ScreenKeyboard *keyboard = &ui->focus->keyboard;
    if (!ui->typing || !keyboard->open) {
        return;
    }
    float width = COLUMNS * (KEY_WIDTH + UI_GAP) - UI_GAP;
    float height = ROWS * (KEY_HEIGHT + UI_GAP) + NOTE_HEIGHT;
    // It keeps to the half of the window that the field is not in.
    bool field_is_low = ui->focus_pixel.y > (float)ui->height / 2;
    float top = field_is_low ? 2 * UI_PADDING : ui->bounds.height - height - 2 * UI_PADDING;
    Rect keys = {(ui->bounds.width - width) / 2, top, width, height};
    Rect box = rect_inset(keys, -UI_PADDING);
    canvas_fill_rect(ui->canvas, box, UI_NIGHT);
    canvas_stroke_rect(ui->canvas, box, 1, UI_ACCENT);
    for (int row = 0; row < ROWS; row++) {
        draw_row(ui, rect_cut_top(&keys, KEY_HEIGHT, UI_GAP), keyboard, row);
    }
    ui_text(ui, keys, style_aligned(UI_NOTE, ALIGN_CENTRE),
            "A presses the key, X deletes and B closes the keyboard.");
}
