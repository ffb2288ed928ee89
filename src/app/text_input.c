#include "app/text_input.h"

void text_input_compose(App *app, const char *text)
{
    text_copy_printable(app->ui.composition, sizeof app->ui.composition,
                        app->ui.typing ? text : "");
}

// An input method would swallow the keys that fly, or that a screen watches, so text is off there.
// Where it raises the system's keyboard, it waits for a field, and a gamepad has the game's own.
static bool wants_text(const App *app)
{
    const ScreenType *screen = screens_top(&app->shell.screens);
    if (!screen) {
        return false;
    }
    if (SDL_HasScreenKeyboardSupport()) {
        return app->ui.typing && !app->ui.with_pad;
    }
    return app->ui.typing || !screen->watches_controls;
}

void text_input_follow_field(App *app)
{
    bool wanted = wants_text(app);
    if (!wanted || !app->ui.typing) {
        text_input_compose(app, "");
    } else {
        int width = 0;
        SDL_GetWindowSize(app->window.handle, &width, NULL);
        float scale = (float)width / float_max((float)app->ui.width, 1);
        Rect caret = app->ui.caret_pixels;
        SDL_Rect place = {(int)(caret.x * scale), (int)(caret.y * scale),
                          (int)(caret.width * scale), (int)(caret.height * scale)};
        if (!SDL_RectEquals(&place, &app->text_place)) {
            app->text_place = place;
            SDL_SetTextInputRect(&place);
        }
    }
    if (wanted != SDL_IsTextInputActive()) {
        (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}
