#include "ui/screens.h"

#include "core/memory.h"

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
