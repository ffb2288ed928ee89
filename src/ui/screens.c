#include "ui/screens.h"

#include <string.h>

#include "core/memory.h"
#include "ui/toolkit/screen_keyboard.h"
#include "ui/toolkit/widgets.h"

#define NOTICE_SECONDS 2.5
#define NOTICE_SECONDS_PER_LETTER 0.05
#define NOTICE_WIDTH 680.0F
#define NOTICE_FADE_SECONDS 0.4

void *screens_push(Screens *screens, const ScreenType *type)
{
    Screen *screen = MEMORY_NEW(MEMORY_UI, Screen, 1);
    *screen = (Screen){
        .type = type, .state = memory_alloc(MEMORY_UI, type->state_size, 1), .below = screens->top};
    screens->top = screen;
    return screen->state;
}

void screens_pop(Screens *screens)
{
    Screen *screen = screens->top;
    if (screen) {
        screens->top = screen->below;
        screen->below = screens->closed;
        screens->closed = screen;
    }
}

void screens_clear(Screens *screens)
{
    while (screens->top) {
        screens_pop(screens);
    }
}

void screens_menu_item(Screens *screens, Ui *ui, Rect *column, const char *label,
                       const ScreenType *type)
{
    if (ui_menu_item(ui, column, label)) {
        screens_push(screens, type);
    }
}

void screens_end_page(Screens *screens, Ui *ui)
{
    if (ui_end_page(ui)) {
        screens_pop(screens);
    }
}

void screens_notify(Screens *screens, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(screens->notice, sizeof screens->notice, format, arguments);
    va_end(arguments);
    screens->notice_seconds =
        NOTICE_SECONDS + NOTICE_SECONDS_PER_LETTER * (double)strlen(screens->notice);
}

void screens_notify_error(Screens *screens, const Error *error)
{
    screens_notify(screens, "%s", error->message);
}

void screens_draw_notice(const Screens *screens, Ui *ui)
{
    TextStyle style = style_coloured(UI_NOTE, UI_INK);
    float width =
        float_min(canvas_text_width(ui->canvas, &style, screens->notice) + 1, NOTICE_WIDTH);
    float height = canvas_paragraph_height(ui->canvas, width, &style, screens->notice);
    Rect text = {ui->bounds.width - width - 2 * UI_PADDING, 1.5F * UI_PADDING, width, height};
    Rect box = rect_inset(text, -UI_PADDING / 2);
    canvas_set_opacity(ui->canvas,
                       (float)scalar_min(screens->notice_seconds / NOTICE_FADE_SECONDS, 1));
    canvas_fill_rect(ui->canvas, box, colour_faded(UI_NIGHT, 0.92F));
    canvas_stroke_rect(ui->canvas, box, 1, UI_ACCENT);
    canvas_paragraph(ui->canvas, text, &style, screens->notice);
    canvas_set_opacity(ui->canvas, 1);
}

const ScreenType *screens_top(const Screens *screens)
{
    return screens->top ? screens->top->type : NULL;
}

bool screens_pause_play(const Screens *screens)
{
    const Screen *screen = screens->top;
    while (screen && screen->type->keeps_playing) {
        screen = screen->below;
    }
    return screen != NULL;
}

static void free_closed(Screens *screens)
{
    while (screens->closed) {
        Screen *screen = screens->closed;
        screens->closed = screen->below;
        if (screen->type->close) {
            screen->type->close(screen->state);
        }
        memory_free(screen->state);
        memory_free(screen);
    }
}

bool screens_run(Screens *screens, Ui *ui, Shell *shell, UiEvent event)
{
    free_closed(screens);
    Screen *screen = screens->top;
    UiFocus no_focus = {0};
    ui_begin(ui, screen ? &screen->focus : &no_focus, event);
    if (screen) {
        screen->type->run(ui, shell, screen->state);
    }
    screen_keyboard_draw(ui);
    ui_end(ui);
    ui->focus = NULL;
    free_closed(screens);
    return ui->used;
}

void screens_free(Screens *screens)
{
    screens_clear(screens);
    free_closed(screens);
}
