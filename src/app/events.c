#include "app/app.h"

#include "app/lan_play.h"
#include "app/text_input.h"
#include "ui/hud/quick_menu.h"
#include "ui/screens/screen_list.h"

// How far a gamepad's axis must move to show that somebody is holding the pad.
#define DELIBERATE_TRAVEL 0.5

static bool in_menu(const App *app)
{
    return screens_top(&app->shell.screens) != NULL;
}

static bool send_to_screen(App *app, UiEvent event)
{
    Ui *ui = &app->ui;
    if (!in_menu(app) || event.kind == UI_NO_EVENT) {
        return false;
    }
    canvas_begin(ui->canvas, ui->width, ui->height, 1);
    bool used = shell_run_screen(&app->shell, ui, event);
    if (used && (event.kind <= UI_BACK || event.kind == UI_POINTER_PRESS)) {
        audio_play(app->audio, SOUND_CLICK);
    }
    return used;
}

// The key that opens the screen in flight also closes it.
static void toggle_screen(App *app, Action action, const ScreenType *type)
{
    Screens *screens = &app->shell.screens;
    if (!action_state_take(&app->flight.actions, action)) {
        return;
    }
    if (screens_top(screens) == type) {
        screens_pop(screens);
    } else if (!screens_top(screens) && app->flight.has_match) {
        screens_push(screens, type);
    }
}

// These work in flight and in menus alike.
static void take_window_presses(App *app)
{
    ActionState *actions = &app->flight.actions;
    app->screenshot_wanted |= action_state_take(actions, ACTION_SCREENSHOT);
    if (action_state_take(actions, ACTION_FULLSCREEN)) {
        app->shell.profile.settings.fullscreen = !app->shell.profile.settings.fullscreen;
    }
    if (action_state_take(actions, ACTION_CONTROLS_CARD)) {
        screens_push(&app->shell.screens, &CONTROLS_CARD_SCREEN);
    }
    toggle_screen(app, ACTION_TACTICAL_MAP, &MAP_SCREEN);
    toggle_screen(app, ACTION_MESSAGE_LOG, &MESSAGE_LOG_SCREEN);
}

// True if the orders menu has a use for the press.
static bool choose_order(App *app, Control control, UiEventKind meaning)
{
    Flight *flight = &app->flight;
    if (!hud_orders_are_open(flight->hud)) {
        return false;
    }
    if (control.kind == CONTROL_KEY && control.code >= SDL_SCANCODE_1 &&
        control.code <= SDL_SCANCODE_9) {
        hud_orders_choose(flight->hud, &flight->view, control.code - SDL_SCANCODE_1 + 1,
                          &flight->controls.input);
    } else if (meaning == UI_UP || meaning == UI_DOWN) {
        hud_orders_move(flight->hud, &flight->view, meaning == UI_UP ? -1 : 1);
    } else if (meaning == UI_ACCEPT) {
        hud_orders_confirm(flight->hud, &flight->view, &flight->controls.input);
    } else if (meaning == UI_BACK) {
        hud_orders_toggle(flight->hud);
    } else {
        return false;
    }
    return true;
}

// True if the quick menu has a use for the press.
static bool choose_quick_action(Flight *flight, UiEventKind meaning)
{
    QuickMenu *menu = hud_quick_menu(flight->hud);
    if (!menu->open) {
        return false;
    }
    if (meaning >= UI_UP && meaning <= UI_RIGHT) {
        quick_menu_move(menu, &flight->view, (meaning == UI_RIGHT) - (meaning == UI_LEFT),
                        (meaning == UI_DOWN) - (meaning == UI_UP));
    } else if (meaning == UI_ACCEPT) {
        action_state_press(&flight->actions, quick_menu_choose(menu, &flight->view));
    } else if (meaning == UI_BACK) {
        menu->open = false;
    } else {
        return false;
    }
    return true;
}

// The few presses in flight whose meaning is fixed, as in a menu. True if this was one.
static bool take_fixed_press(App *app, Control control, UiEventKind meaning)
{
    Flight *flight = &app->flight;
    if (choose_quick_action(flight, meaning) || choose_order(app, control, meaning)) {
        return true;
    }
    if (control.kind == CONTROL_KEY && meaning == UI_ACCEPT && flight_is_over(flight) &&
        battle_is_solo(&app->shell.battle)) {
        flight_go_on(flight);
        return true;
    }
    if (control.kind == CONTROL_KEY && meaning == UI_BACK) {
        if (!flight->panel_open) {
            screens_push(&app->shell.screens, &PAUSE_SCREEN);
        }
        flight->panel_open = false;
        return true;
    }
    return flight->panel_open && control.kind == CONTROL_MOUSE_BUTTON &&
           control.code == MOUSE_LEFT &&
           hud_press(flight->hud, flight->pointer, &flight->controls.input);
}

static void control_in_flight(App *app, Control control, double value, UiEventKind meaning)
{
    Flight *flight = &app->flight;
    if (value <= 0 || control_is_axis(control) || !take_fixed_press(app, control, meaning)) {
        action_state_feed(&flight->actions, control, value);
    }
    hud_quick_menu(flight->hud)->open ^= action_state_take(&flight->actions, ACTION_QUICK_MENU);
    take_window_presses(app);
    if (action_state_take(&flight->actions, ACTION_PAUSE)) {
        screens_push(&app->shell.screens, &PAUSE_SCREEN);
    }
    lan_play_take_presses(app);
    if (flight->has_match) {
        flight_take_presses(flight);
    }
}

// The actions hear every control, so that they know where each axis stands when the menu closes.
static void control_in_menu(App *app, Control control, double value, UiEventKind meaning)
{
    ActionState *actions = &app->flight.actions;
    bool watched = screens_top(&app->shell.screens)->watches_controls;
    bool used =
        watched &&
        send_to_screen(app, (UiEvent){.kind = UI_CONTROL, .control = control, .value = value});
    action_state_feed(actions, control, value);
    if (!used && !in_menu(app)) {
        // The screen has closed and left the press to the flight. It must not open another.
        action_state_take(actions, ACTION_PAUSE);
        action_state_take(actions, ACTION_CONTROLS_CARD);
        take_window_presses(app);
        flight_take_presses(&app->flight);
        return;
    }
    if (used) {
        app->navigation = (Navigation){0};
    } else if (!send_to_screen(app, (UiEvent){.kind = meaning}) && !app->ui.typing) {
        take_window_presses(app);
    }
    // What is held flies the viewer's free camera.
    bool viewing = screens_top(&app->shell.screens) == &VIEWER_SCREEN;
    (viewing ? action_state_forget_presses : action_state_discard_presses)(actions);
}

static void control_moved(void *context, Control control, double value)
{
    App *app = context;
    if (fabs(value) > DELIBERATE_TRAVEL && !control_is_joystick(control)) {
        app->ui.with_pad = control_is_pad(control);
    }
    UiEventKind meaning = navigation_translate(&app->navigation, control, value,
                                               SDL_GetModState() & KMOD_SHIFT, app->time);
    if (in_menu(app)) {
        control_in_menu(app, control, value, meaning);
    } else {
        control_in_flight(app, control, value, meaning);
        app->navigation = (Navigation){0};
        if (in_menu(app)) {
            action_state_discard_presses(&app->flight.actions);
        }
    }
}

static void pause_solo_flight(App *app)
{
    if (battle_is_solo(&app->shell.battle) && !app->shell.battle.autopilot && !in_menu(app)) {
        screens_push(&app->shell.screens, &PAUSE_SCREEN);
    }
}

static void joystick_plugged(void *context, const Joystick *joystick, bool is_in)
{
    App *app = context;
    Shell *shell = &app->shell;
    screens_notify(&shell->screens, "%s is %s", joystick->name, is_in ? "plugged in" : "unplugged");
    if (is_in && !joystick->pad && bindings_use_joystick(&shell->bindings, joystick->id)) {
        known_joysticks_add(&shell->bindings.joysticks, joystick->id, joystick->make);
    }
    if (!is_in) {
        // Its lever has just been centred, which is not the pilot asking for half throttle.
        action_state_take(&app->flight.actions, ACTION_THROTTLE_LEVER);
        pause_solo_flight(app);
    }
}

JoystickListener app_joystick_listener(App *app)
{
    return (JoystickListener){control_moved, joystick_plugged, app, &app->shell.bindings};
}

// Once for each device. Nothing pauses a LAN game, so there it waits for the menu.
static void offer_stick_setup(App *app)
{
    Shell *shell = &app->shell;
    if (battle_is_online(&shell->battle) && screens_top(&shell->screens) != &PAUSE_SCREEN) {
        return;
    }
    for (int i = 0; i < JOYSTICK_LIMIT; i++) {
        const Joystick *joystick = &shell->hardware.joysticks.places[i];
        if (joystick->device && !joystick->pad && SDL_JoystickNumAxes(joystick->device) > 0 &&
            known_joysticks_add(&shell->bindings.joysticks, joystick->id, joystick->make) &&
            screens_top(&shell->screens) != &STICK_SETUP_SCREEN) {
            pause_solo_flight(app);
            screens_push(&shell->screens, &STICK_SETUP_SCREEN);
        }
    }
}

// A lever sets the throttle by where it stands, even if it has not moved since the ship was taken.
static void read_lever(App *app)
{
    const Binding *lever = &app->shell.bindings.of[ACTION_THROTTLE_LEVER][COLUMN_JOYSTICK];
    double travel = 0;
    if (lever->modifier.kind == CONTROL_NONE &&
        joysticks_read_axis(&app->shell.hardware.joysticks, lever->control, &travel)) {
        action_state_feed(&app->flight.actions, lever->control, travel);
    }
}

static void paste(App *app)
{
    char *text = SDL_GetClipboardText();
    send_to_screen(app, (UiEvent){.kind = UI_TEXT, .text = text});
    SDL_free(text);
}

static void handle_key(App *app, const SDL_KeyboardEvent *event)
{
    Control key = {.kind = CONTROL_KEY, .code = (uint16_t)event->keysym.scancode};
    bool down = event->state == SDL_PRESSED;
    if (down && *app->ui.composition) {
        return; // the key is the input method's
    }
    if (down && app->ui.typing && event->keysym.sym == SDLK_v && (event->keysym.mod & KMOD_CTRL)) {
        paste(app);
    } else if (!event->repeat) {
        const Screen *before = app->shell.screens.top;
        control_moved(app, key, down);
        app->swallowing_text = app->shell.screens.top != before;
    } else {
        UiEventKind meaning = navigation_translate(&app->navigation, key, 1,
                                                   event->keysym.mod & KMOD_SHIFT, app->time);
        if (meaning != UI_ACCEPT && meaning != UI_BACK) {
            send_to_screen(app, (UiEvent){.kind = meaning});
        }
    }
}

static void handle_motion(App *app, const SDL_MouseMotionEvent *event)
{
    Flight *flight = &app->flight;
    if (app->window.holds_mouse) {
        if (flight_wants_mouse(flight)) {
            flight_move_mouse(flight, event->xrel, event->yrel);
        }
        return;
    }
    flight->pointer = window_pixel_at(&app->window, event->x, event->y);
    // Letting go of the mouse reports its place, which must not pull the focus off the first item.
    if (event->xrel != 0 || event->yrel != 0) {
        send_to_screen(app, (UiEvent){.kind = UI_POINTER_MOVE, .pointer = flight->pointer});
    }
    if (flight->panel_open) {
        hud_drag(flight->hud, flight->pointer, &flight->controls.input);
    }
}

static void handle_button(App *app, const SDL_MouseButtonEvent *event)
{
    if (event->button < SDL_BUTTON_LEFT || event->button > SDL_BUTTON_X2) {
        return;
    }
    bool down = event->state == SDL_PRESSED;
    Control button = {.kind = CONTROL_MOUSE_BUTTON, .code = event->button - SDL_BUTTON_LEFT};
    const Screen *before = app->shell.screens.top;
    app->flight.pointer = window_pixel_at(&app->window, event->x, event->y);
    control_moved(app, button, down);
    if (button.code == MOUSE_LEFT && before == app->shell.screens.top) {
        send_to_screen(app, (UiEvent){.kind = down ? UI_POINTER_PRESS : UI_POINTER_RELEASE,
                                      .pointer = app->flight.pointer});
    }
    if (button.code == MOUSE_LEFT && !down) {
        hud_release(app->flight.hud);
    }
}

static void handle_wheel(App *app, const SDL_MouseWheelEvent *event)
{
    if (event->y != 0 && !send_to_screen(app, (UiEvent){.kind = UI_SCROLL, .value = event->y})) {
        Control notch = {.kind = CONTROL_MOUSE_BUTTON,
                         .code = event->y > 0 ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN};
        control_moved(app, notch, 1);
        control_moved(app, notch, 0);
    }
}

static void handle_window(App *app, const SDL_WindowEvent *event)
{
    Settings *settings = &app->shell.profile.settings;
    if (event->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        app->unfocused = true;
        text_input_compose(app, "");
        app->shell.battle.viewer.looking = false;
        app->navigation = (Navigation){0};
        action_state_release_all(&app->flight.actions);
        hud_release(app->flight.hud);
        pause_solo_flight(app);
    } else if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        app->unfocused = false;
    } else if (event->event == SDL_WINDOWEVENT_RESIZED && app->launch.width == 0 &&
               !app->window.fullscreen &&
               !(SDL_GetWindowFlags(app->window.handle) & SDL_WINDOW_MAXIMIZED)) {
        settings->window_width = SDL_clamp(event->data1, SMALLEST_WINDOW_SIDE, LARGEST_WINDOW_SIDE);
        settings->window_height =
            SDL_clamp(event->data2, SMALLEST_WINDOW_SIDE, LARGEST_WINDOW_SIDE);
    }
}

static void handle_event(App *app, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        app->shell.requests.quit = true;
        break;
    case SDL_WINDOWEVENT:
        handle_window(app, &event->window);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(app, &event->key);
        break;
    case SDL_TEXTEDITING:
        text_input_compose(app, event->edit.text);
        break;
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT:
        text_input_compose(app, event->editExt.text);
        SDL_free(event->editExt.text);
        break;
#endif
    case SDL_TEXTINPUT:
        text_input_compose(app, "");
        if (!app->swallowing_text) {
            send_to_screen(app, (UiEvent){.kind = UI_TEXT, .text = event->text.text});
        }
        break;
    case SDL_MOUSEMOTION:
        handle_motion(app, &event->motion);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_button(app, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        handle_wheel(app, &event->wheel);
        break;
    default:
        audio_handle(app->audio, event);
        joysticks_handle(&app->shell.hardware.joysticks, event);
    }
}

void app_handle_events(App *app)
{
    text_input_follow_field(app);
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        handle_event(app, &event);
    }
    offer_stick_setup(app);
    read_lever(app);
    send_to_screen(app, (UiEvent){.kind = navigation_repeat(&app->navigation, app->time)});
}
