// Joins the text field in focus to the system's input method and its keyboard on the screen.
#pragma once

#include "app/app.h"

// Once a frame: turns SDL's text input on or off, and tells it where the caret is.
void text_input_follow_field(App *app);

// Sets the text that the input method has not yet committed, which is empty when it has none.
void text_input_compose(App *app, const char *text);
