#include "ui/hud/key_text.h"

#include <string.h>

#include "core/scalar.h"
#include "core/text.h"

// In ems.
#define CAP_HEIGHT 1.25F
#define CAP_PADDING 0.35F
#define CAP_TEXT 0.85F
#define KEYED_LINE_SPACING 1.5F

// A word, or a keycap, with the space before it.
typedef struct Piece {
    char text[4 * NAME_SIZE];
    bool is_key;
    float gap;
    float width;
    const char *next;
} Piece;

typedef struct Typesetter {
    Canvas *canvas;
    TextStyle word_style;
    TextStyle cap_style;
    const KeyNames *names;
    float width;
} Typesetter;

// The end of a known control's name in braces, or NULL.
static const char *read_key(const KeyNames *names, const char *text, char label[KEY_LABEL_SIZE])
{
    char control[NAME_SIZE];
    size_t length = text[0] == '{' ? strcspn(text + 1, "{} ") : 0;
    if (!names->find || length == 0 || length >= sizeof control || text[length + 1] != '}') {
        return NULL;
    }
    memcpy(control, text + 1, length);
    control[length] = '\0';
    return names->find(names, control, label) ? text + length + 2 : NULL;
}

static Piece read_piece(const Typesetter *setter, const char *text)
{
    Piece piece = {.gap = *text == ' ' ? canvas_text_width(setter->canvas, &setter->word_style, " ")
                                       : 0};
    text += strspn(text, " ");
    piece.next = read_key(setter->names, text, piece.text);
    piece.is_key = piece.next != NULL;
    float em = setter->word_style.size;
    if (piece.is_key) {
        float label = canvas_text_width(setter->canvas, &setter->cap_style, piece.text);
        piece.width = float_max(label + 2 * CAP_PADDING * em, CAP_HEIGHT * em);
        return piece;
    }
    size_t length = *text == '{' ? 1 : 0;
    length += strcspn(text + length, " \n{");
    text_copy(piece.text, length < sizeof piece.text ? length + 1 : sizeof piece.text, text);
    piece.width = canvas_text_width(setter->canvas, &setter->word_style, piece.text);
    piece.next = text + length;
    return piece;
}

// Where the line that starts at `text` ends. Lines break only at spaces, so that a keycap keeps
// its brackets and its full stop.
static const char *fit_line(const Typesetter *setter, const char *text, float *width)
{
    const char *last_break = NULL;
    float width_at_break = 0;
    *width = 0;
    for (const char *cursor = text;;) {
        if (*cursor == '\0' || *cursor == '\n') {
            return cursor;
        }
        if (*cursor == ' ' && cursor > text) {
            last_break = cursor;
            width_at_break = *width;
        }
        Piece piece = read_piece(setter, cursor);
        *width += piece.gap + piece.width;
        if (*width > setter->width && last_break) {
            *width = width_at_break;
            return last_break;
        }
        cursor = piece.next;
    }
}

static void draw_line(const Typesetter *setter, vec2s at, const char *text, const char *end)
{
    float height = CAP_HEIGHT * setter->word_style.size;
    Colour colour = setter->word_style.colour;
    while (text < end) {
        Piece piece = read_piece(setter, text);
        at.x += piece.gap;
        if (piece.is_key) {
            Rect cap = {at.x, at.y - height / 2, piece.width, height};
            canvas_fill_rect(setter->canvas, cap, colour_faded(colour, 0.14F));
            canvas_stroke_rect(setter->canvas, cap, 1, colour_faded(colour, 0.6F));
            canvas_text(setter->canvas, rect_centre(cap), &setter->cap_style, piece.text);
        } else {
            canvas_text(setter->canvas, at, &setter->word_style, piece.text);
        }
        at.x += piece.width;
        text = piece.next;
    }
}

static vec2s typeset(Canvas *canvas, Rect box, const TextStyle *style, const KeyNames *names,
                     const char *text, bool draw)
{
    Typesetter setter = {canvas, *style, *style, names, box.width};
    setter.word_style.align = ALIGN_LEFT;
    setter.word_style.max_width = box.width;
    setter.cap_style.align = ALIGN_CENTRE;
    setter.cap_style.size *= CAP_TEXT;
    setter.cap_style.max_width = box.width / 2;
    float pitch = style->size * (strchr(text, '{') ? KEYED_LINE_SPACING : CANVAS_LINE_SPACING);
    vec2s size = vec2_at(0, 0);
    while (*text) {
        float width = 0;
        const char *end = fit_line(&setter, text, &width);
        if (draw) {
            float left = box.x + (box.width - width) * (float)style->align / ALIGN_RIGHT;
            draw_line(&setter, vec2_at(left, box.y + size.y + pitch / 2), text, end);
        }
        size = vec2_at(float_max(size.x, width), size.y + pitch);
        text = end + (*end == '\n' ? 1 : strspn(end, " "));
    }
    return size;
}

float key_text_draw(Canvas *canvas, Rect box, const TextStyle *style, const KeyNames *names,
                    const char *text)
{
    return typeset(canvas, box, style, names, text, true).y;
}

vec2s key_text_size(Canvas *canvas, float width, const TextStyle *style, const KeyNames *names,
                    const char *text)
{
    return typeset(canvas, (Rect){.width = width}, style, names, text, false);
}
