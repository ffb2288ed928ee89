#include <stdarg.h>
#include <string.h>

#include "core/scalar.h"
#include "core/text.h"
#include "render/canvas/canvas.h"
#include "render/canvas/canvas_batch.h"

enum {
    FORMATTED_SIZE = 1024,
    ELLIPSIS = 0x2026
};

#define SHADOW_DARKNESS 0.85F
#define FIT_TOLERANCE 0.01F // units, so that text fits the width that it was measured at

// Some characters of a text.
typedef struct Run {
    const char *start;
    const char *end;
    float width;
    bool ellipsis; // follows them, and counts in the width
} Run;

static float advance_of(const Canvas *canvas, const TextStyle *style, uint32_t character)
{
    uint32_t shown = character < ' ' ? ' ' : character;
    return fonts_advance(canvas->fonts, style->typeface, shown) * style->size + style->tracking;
}

// The longest start of the text that fits.
static Run fit_run(const Canvas *canvas, const TextStyle *style, const char *text, float width)
{
    Run run = {text, text, -style->tracking, false};
    while (*run.end) {
        const char *after = run.end;
        float grown = run.width + advance_of(canvas, style, text_next(&after));
        if (grown > width + FIT_TOLERANCE) {
            break;
        }
        run.end = after;
        run.width = grown;
    }
    run.width = run.end == text ? 0 : run.width;
    return run;
}

static Run fit_line(const Canvas *canvas, const TextStyle *style, const char *text)
{
    Run run = fit_run(canvas, style, text, style->max_width > 0 ? style->max_width : INFINITY);
    if (*run.end) {
        float ellipsis = advance_of(canvas, style, ELLIPSIS);
        run = fit_run(canvas, style, text, style->max_width - ellipsis);
        run.ellipsis = true;
        run.width += ellipsis;
    }
    return run;
}

// `pen` is in pixels, on the baseline.
static void draw_glyph(Canvas *canvas, vec2s pen, const TextStyle *style, uint32_t character)
{
    float column = floorf(pen.x);
    int phase = (int)float_clamp((pen.x - column) * FONT_PHASES, 0, FONT_PHASES - 1);
    Glyph glyph =
        fonts_glyph(canvas->fonts, style->typeface, character, style->size * canvas->scale, phase);
    if (glyph.width == 0) {
        return;
    }
    CanvasVertex corners[4];
    for (int i = 0; i < 4; i++) {
        float x = i == 1 || i == 2 ? (float)glyph.width : 0;
        float y = i >= 2 ? (float)glyph.height : 0;
        vec2s position = vec2_at(column + (float)glyph.left + x, pen.y + (float)glyph.top + y);
        corners[i] = canvas_solid_vertex(canvas, position, style->colour);
        corners[i].texel = vec2_at((float)glyph.x + x, (float)glyph.y + y);
        corners[i].shadow = style->shadow ? SHADOW_DARKNESS : 0;
    }
    canvas_add_quad(canvas, corners);
}

// A run starts on a whole pixel, so that a moving label keeps its shape.
static void draw_run(Canvas *canvas, vec2s at, const TextStyle *style, Run run)
{
    float left = at.x - run.width * (float)style->align / ALIGN_RIGHT;
    vec2s pen = vec2_at(roundf(left * canvas->scale),
                        roundf((at.y + style->size * FONT_CAP_HEIGHT / 2) * canvas->scale));
    for (const char *cursor = run.start; cursor < run.end;) {
        uint32_t character = text_next(&cursor);
        if (character > ' ') {
            draw_glyph(canvas, pen, style, character);
        }
        pen.x += advance_of(canvas, style, character) * canvas->scale;
    }
    if (run.ellipsis) {
        draw_glyph(canvas, pen, style, ELLIPSIS);
    }
}

float canvas_text(Canvas *canvas, vec2s at, const TextStyle *style, const char *text)
{
    Run run = fit_line(canvas, style, text);
    draw_run(canvas, at, style, run);
    return run.width;
}

float canvas_textf(Canvas *canvas, vec2s at, const TextStyle *style, const char *format, ...)
{
    char text[FORMATTED_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, at, style, text);
}

float canvas_text_width(Canvas *canvas, const TextStyle *style, const char *text)
{
    return fit_line(canvas, style, text).width;
}

// Takes the next line off the text. A word longer than the line is broken where the line ends.
static Run take_line(const Canvas *canvas, const TextStyle *style, const char **text, float width)
{
    Run run = {*text, *text, -style->tracking, false};
    Run to_last_space = {0};
    while (*run.end && *run.end != '\n') {
        to_last_space = *run.end == ' ' && run.end > run.start ? run : to_last_space;
        const char *after = run.end;
        float grown = run.width + advance_of(canvas, style, text_next(&after));
        if (grown > width + FIT_TOLERANCE && run.end > run.start) {
            run = to_last_space.start ? to_last_space : run;
            *text = run.end + strspn(run.end, " ");
            return run;
        }
        run.end = after;
        run.width = grown;
    }
    *text = *run.end ? run.end + 1 : run.end;
    return run;
}

static float lay_out_paragraph(Canvas *canvas, Rect box, const TextStyle *style, const char *text,
                               bool draw)
{
    float line_height = style->size * CANVAS_LINE_SPACING;
    float x = box.x + box.width * (float)style->align / ALIGN_RIGHT;
    float height = 0;
    while (*text) {
        Run run = take_line(canvas, style, &text, box.width);
        if (draw) {
            draw_run(canvas, vec2_at(x, box.y + height + line_height / 2), style, run);
        }
        height += line_height;
    }
    return height;
}

float canvas_paragraph(Canvas *canvas, Rect box, const TextStyle *style, const char *text)
{
    return lay_out_paragraph(canvas, box, style, text, true);
}

float canvas_paragraph_height(Canvas *canvas, float width, const TextStyle *style, const char *text)
{
    return lay_out_paragraph(canvas, (Rect){.width = width}, style, text, false);
}
