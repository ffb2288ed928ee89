#include "app/app.h"

#include "app/lan_play.h"
#include "app/trace.h"
#include "core/clock.h"
#include "core/memory.h"

#define LONGEST_FRAME_SECONDS 0.25
#define SHADER_CHECK_SECONDS 1.0
#define HIDDEN_FRAME_LIMIT 10

// The view's events are heard here, once each, by everything that outlives them.
static void follow_session(App *app, double seconds)
{
    Flight *flight = &app->flight;
    view_clear_events(&flight->view);
    double played = flight_follow(flight, seconds);
    lan_play_follow(app);
    Error error;
    if (app->shell.battle.recorder && recorder_take_failure(app->shell.battle.recorder, &error)) {
        app_warn(app, error.message);
    }
    if (!flight->has_match) {
        return;
    }
    renderer_advance(app->renderer, &flight->view, played);
    flight_announce_ending(flight, played);

    Rumble rumble = rumble_mix(&app->rumble, rumble_for(&flight->view), seconds);
    double strength =
        app->ui.with_pad && app->shell.battle.is_players ? app->shell.profile.settings.rumble : 0;
    if (rumble.seconds > 0 && strength > 0) {
        joysticks_rumble(&app->shell.hardware.joysticks, rumble.heavy * strength,
                         rumble.light * strength, rumble.seconds);
    }
    if (app->trace) {
        trace_events(app->trace, app);
    }
}

static void play_sound(App *app)
{
    const Flight *flight = &app->flight;
    const Camera *camera = &flight->director.rig.camera;
    const Shell *shell = &app->shell;
    bool audible = flight->has_match &&
                   (shell->battle.is_players ? !session_is_paused(shell->battle.session)
                                             : replay_viewer_is_playing(&shell->battle.viewer));
    audio_update(app->audio, audible ? &flight->view : NULL,
                 &(Pose){camera->position, camera->orientation});
}

static void refresh_shaders(App *app)
{
    Error error;
    if (app->time >= app->shader_check_time) {
        app->shader_check_time = app->time + SHADER_CHECK_SECONDS;
        if (!shader_library_refresh(renderer_shaders(app->renderer), &error)) {
            app_warn(app, error.message);
        }
    }
}

// False unless the top screen has a ship of its own to show.
static bool draw_preview(App *app)
{
    const Screen *top = app->shell.screens.top;
    RenderShot shot = {.width = app->ui.width, .height = app->ui.height};
    ShipPreview preview;
    if (!top || !top->type->show ||
        !top->type->show(&app->ui, &app->shell, top->state, &preview, &shot.camera)) {
        return false;
    }
    renderer_draw_preview(app->renderer, &preview, &shot);
    return true;
}

static void draw(App *app)
{
    Flight *flight = &app->flight;
    Ui *ui = &app->ui;
    canvas_begin(ui->canvas, ui->width, ui->height, 1);
    const ScreenType *screen = screens_top(&app->shell.screens);
    bool covered = draw_preview(app) || (screen && screen->hides_scene);
    if (!covered && flight->has_match) {
        RenderShot shot = {flight->director.rig.camera, ui->width, ui->height,
                           camera_director_inside(&flight->director)};
        renderer_draw(app->renderer, &flight->view, &shot);
    } else if (!covered) {
        canvas_fill_rect(ui->canvas, canvas_bounds(ui->canvas), UI_NIGHT);
    }
    Error warning;
    if (renderer_take_warning(app->renderer, &warning)) {
        app_warn(app, warning.message);
    }
    flight_draw_hud(flight, ui);
    shell_draw(&app->shell, ui);
    canvas_painter_draw(app->painter, ui->canvas);
    if (app->trace) {
        trace_frame(app->trace, app);
    }
}

static void keep_screenshots(App *app)
{
    Error error;
    if (app->screenshot_wanted &&
        !screenshots_take(&app->screenshots, app->ui.width, app->ui.height, &error)) {
        app_warn(app, error.message);
    }
    app->screenshot_wanted = false;
    ScreenshotResult result;
    if (!screenshots_poll(&app->screenshots, &result)) {
        return;
    }
    if (result.saved) {
        screens_notify(&app->shell.screens, "Saved %s", result.path);
    } else {
        app_warn(app, result.error.message);
    }
}

// A save that fails has a banner on the screen, so it only needs a line on standard error.
static void keep_profile(App *app, double seconds)
{
    Profile *profile = &app->shell.profile;
    bool had_failed = *profile->failure.message;
    Error news;
    if (!profile_update(profile, seconds, &news)) {
        app_warn_of_broken_file(app, news.message);
    }
    if (*profile->failure.message && !had_failed) {
        fprintf(stderr, "cobaltwake: %s\n", profile->failure.message);
    } else if (!*profile->failure.message && had_failed) {
        app_warn(app, "Everything has now been saved.");
    }
}

// A solo session fails only when it is being validated and has found a fault.
static bool check_health(const App *app, Error *error)
{
    const Session *session = app->shell.battle.session;
    if (session && session_role(session) == SESSION_SOLO &&
        session_phase(session) == SESSION_FAILED) {
        return FAIL(error, "%s", session_failure(session));
    }
    if (!app->launch.validate) {
        return true;
    }
    uint32_t gl_errors = renderer_stats(app->renderer).gl_errors;
    return gl_errors == 0 ? memory_validate(error)
                          : FAIL(error, "OpenGL reported %u errors", gl_errors);
}

static void measure_window(App *app)
{
    DisplayMode size = window_pixels(&app->window);
    app->ui.width = size.width;
    app->ui.height = size.height;
}

bool app_frame(App *app, double now, Error *error)
{
    double seconds = scalar_clamp(now - app->time, 0, LONGEST_FRAME_SECONDS);
    app->time = now;
    app->ui.time = now;
    measure_window(app);
    app_handle_events(app);
    if (profile_take_change(&app->shell.profile)) {
        app_apply_settings(app);
    }
    measure_window(app);

    shell_reload(&app->shell, now);
    shell_update(&app->shell, seconds);
    keep_profile(app, seconds);
    if (app->shell.battle.session) {
        Controls controls = flight_controls(&app->flight);
        session_update(app->shell.battle.session, now, &controls);
    }
    follow_session(app, seconds);
    play_sound(app);
    window_hold_mouse(&app->window, flight_wants_mouse(&app->flight) && !app->unfocused);

    refresh_shaders(app);
    draw(app);
    keep_screenshots(app);
    return check_health(app, error);
}

static bool play(App *app, Error *error)
{
    while (!app->shell.requests.quit) {
        if (!app_frame(app, clock_now(), error)) {
            return false;
        }
        bool hidden = SDL_GetWindowFlags(app->window.handle) & SDL_WINDOW_MINIMIZED;
        window_present(&app->window,
                       hidden ? HIDDEN_FRAME_LIMIT : app->shell.profile.settings.frame_limit);
    }
    return true;
}

// It stops early at the end, and fails at a damaged stretch.
static bool replay_unseen(App *app, Error *error)
{
    const ReplayViewer *viewer = &app->shell.battle.viewer;
    for (int64_t tick = 0;
         tick < app->launch.ticks && replay_viewer_is_playing(viewer) && !viewer->damaged; tick++) {
        follow_session(app, TICK_SECONDS);
    }
    return !viewer->damaged || FAIL(error, "%s: %s", viewer->path, viewer->damage.message);
}

// Everything but the drawing happens for every tick, so the last frame has its trails and wrecks.
static bool run_unseen(App *app, Error *error)
{
    Session *session = app->shell.battle.session;
    bool is_online = battle_is_online(&app->shell.battle);
    while (is_online && lan_play_run_unseen(app)) {
        follow_session(app, TICK_SECONDS);
    }
    if (is_online && !lan_play_finish_unseen(app, error)) {
        return false;
    }
    if (app->launch.replay && !replay_unseen(app, error)) {
        return false;
    }
    for (int64_t tick = 0; session && !is_online && tick < app->launch.ticks; tick++) {
        Controls controls = flight_controls(&app->flight);
        session_run_ticks(session, 1, &controls);
        follow_session(app, TICK_SECONDS);
        if (!check_health(app, error)) {
            return false;
        }
    }
    measure_window(app);
    draw(app);
    const char *path = app->launch.screenshot;
    return check_health(app, error) &&
           (!path || renderer_save_png(app->renderer, path, app->ui.width, app->ui.height, error));
}

bool app_run(App *app, Error *error)
{
    return launch_is_interactive(&app->launch) ? play(app, error) : run_unseen(app, error);
}
