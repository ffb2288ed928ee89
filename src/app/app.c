#include "app/app.h"

#include "app/lan_play.h"
#include "core/clock.h"
#include "core/log.h"
#include "core/memory.h"
#include "core/paths.h"
#include "input/new_actions.h"
#include "ui/screens/screen_list.h"

#define BROKEN_FILE_SECONDS 15.0
#define UNSEEN_WIDTH 1280
#define UNSEEN_HEIGHT 720

enum {
    UNSEEN_SEED = 1 // so that the same command gives the same picture
};

void app_warn(App *app, const char *message)
{
    fprintf(stderr, "cobaltwake: %s\n", message);
    if (launch_is_interactive(&app->launch)) {
        log_print("%s", message);
        screens_notify(&app->shell.screens, "%s", message);
    }
}

void app_warn_of_broken_file(App *app, const char *message)
{
    fprintf(stderr, "cobaltwake: %s\n", message);
    if (launch_is_interactive(&app->launch)) {
        log_print("%s", message);
        app->shell.broken_file_seconds = BROKEN_FILE_SECONDS;
    }
}

static bool check_outputs(const Launch *launch, const Bundle *bundle, Error *error)
{
    Outputs outputs = {0};
    outputs_add(&outputs, "--record", launch->record);
    outputs_add(&outputs, "--screenshot", launch->screenshot);
    if (launch->trace && !text_equal(launch->trace, "-")) {
        outputs_add(&outputs, "--trace", launch->trace);
    }
    char folder[PATH_SIZE];
    return bundle_check_outputs(bundle, &outputs, error) &&
           outputs_check_input(&outputs, "--replay", launch->replay, error) &&
           paths_shipped("shaders", folder, error) &&
           outputs_check_folder(&outputs, "the shader", folder, error) &&
           (!paths_installed("fonts", folder) ||
            outputs_check_folder(&outputs, "the font", folder, error));
}

// Fills `scenario` with the name of the one to fly at once, if any.
static bool load_content(App *app, char scenario[NAME_SIZE], Error *error)
{
    const Launch *launch = &app->launch;
    const char *wanted = launch->scenario;
    if (!wanted && !launch->screen && !launch->replay &&
        (launch->autopilot || !launch_is_interactive(launch))) {
        wanted = DEFAULT_SCENARIO;
    }
    Bundle bundle = {0};
    if (!bundle_gather(&bundle, &launch->data_folders, error) ||
        (wanted && !bundle_resolve(&bundle, SOURCE_SCENARIO, wanted, scenario, error)) ||
        !check_outputs(launch, &bundle, error)) {
        bundle_free(&bundle);
        return false;
    }
    shell_open(&app->shell, content_load(&bundle, LOAD_PROTECTING_SHIPPED));
    diagnostics_print(&app->shell.data.content->diagnostics, SEVERITY_WARNING, stderr);
    return !wanted || content_find_scenario(app->shell.data.content, scenario, error);
}

static void load_players_files(App *app)
{
    char path[PATH_SIZE];
    Error error;
    Profile *profile = &app->shell.profile;
    if (!paths_user(USER_CONFIG, SETTINGS_FILE_NAME, path, &error)) {
        app_warn(app, error.message);
    } else if (!profile_load_settings(profile, path, &error)) {
        app_warn_of_broken_file(app, error.message);
    }
    if (!new_actions_fit(&app->shell.bindings, &error) && launch_is_interactive(&app->launch)) {
        screens_notify_error(&app->shell.screens, &error);
        profile->settings_file.unsaved = true; // so that the player is told only once
    }
    app->own_quality = profile->settings.quality;
    if (!launch_is_interactive(&app->launch)) {
        return;
    }
    if (!paths_user(USER_DATA, PROGRESS_FILE_NAME, path, &error)) {
        app_warn(app, error.message);
    } else if (!progress_load(&profile->progress, path, &error)) {
        app_warn_of_broken_file(app, error.message);
    }
    if (paths_user(USER_DATA, LOADOUTS_FILE_NAME, path, &error) &&
        !loadouts_load(&profile->loadouts, path, &error)) {
        app_warn_of_broken_file(app, error.message);
    }
    skirmish_recall_ship(&profile->skirmish, &profile->loadouts);
    if (paths_user(USER_DATA, CAREER_FILE_NAME, path, &error) &&
        !career_load(&profile->career, path, &error)) {
        app_warn_of_broken_file(app, error.message);
    }
}

static bool open_window(App *app, Error *error)
{
    const Launch *launch = &app->launch;
    const Settings *settings = &app->shell.profile.settings;
    WindowSetup setup = {.width = launch->width,
                         .height = launch->height,
                         .unseen = !launch_is_interactive(launch),
                         .debug = launch->validate};
    if (setup.width == 0) {
        setup.shrinks = !setup.unseen;
        setup.width = setup.unseen ? UNSEEN_WIDTH : settings->window_width;
        setup.height = setup.unseen ? UNSEEN_HEIGHT : settings->window_height;
    }
    if (!window_open(&app->window, setup, error)) {
        return false;
    }
    app->shell.hardware.mode_count =
        window_list_modes(&app->window, app->shell.hardware.modes, HARDWARE_MAX_MODES);
    app->shell.hardware.joysticks.listener = app_joystick_listener(app);
    if (!setup.unseen && SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        error_set(error, "gamepads and joysticks will not work: %s", SDL_GetError());
        app_warn(app, error->message);
    }
    app->renderer = renderer_create(SDL_GL_GetProcAddress, error);
    if (!app->renderer) {
        return false;
    }
    app->painter = canvas_painter_create(renderer_shaders(app->renderer));
    app->ui.canvas = canvas_create(error);
    return app->ui.canvas && shader_library_refresh(renderer_shaders(app->renderer), error);
}

static bool open_trace(App *app, Error *error)
{
    const char *path = app->launch.trace;
    if (path && text_equal(path, "-")) {
        app->trace = stdout;
    } else if (path && output_file_open(&app->trace_file, path, error)) {
        app->trace = app->trace_file.stream;
    }
    return !path || app->trace;
}

static bool begin_play(App *app, const char *scenario, Error *error)
{
    const Launch *launch = &app->launch;
    Shell *shell = &app->shell;
    uint64_t seed = (uint64_t)launch->seed;
    if (launch->seed < 0) {
        seed = launch_is_interactive(launch) ? (uint64_t)clock_date() : UNSEEN_SEED;
    }
    shell->battle.seeds = random_seeded(seed, 0);
    shell->battle.autopilot = launch->autopilot;
    shell->battle.validating = launch->validate;
    if (launch->record || launch_is_interactive(launch)) {
        shell->battle.recorder = recorder_create(launch->record);
    }
    if (launch_is_interactive(launch)) {
        recorder_set_reserve(shell->battle.recorder, PROFILE_DISK_RESERVE);
    }
    flight_open(&app->flight, shell);
    app->flight.debug = launch->debug;
    if (launch->camera >= 0) {
        app->flight.director.mode = (CameraMode)launch->camera;
    }

    Difficulty difficulty = launch->difficulty >= 0 ? (Difficulty)launch->difficulty
                                                    : shell->profile.settings.difficulty;
    if (!lan_play_begin(app, scenario, seed, difficulty, error)) {
        return false;
    }
    if (battle_is_online(&shell->battle) || launch->replay) {
        shell_follow_battle(shell);
        shell->battle.viewer.camera =
            launch->camera >= 0 ? (CameraChoice)launch->camera : CHOSEN_CHASE;
    } else if (!*scenario) {
        title_screen_open(&shell->screens, &shell->battle);
        if (!launch->screen && !shell->profile.settings.offered_training &&
            !shell->profile.settings.seen_controls_card) {
            screens_push(&shell->screens, &WELCOME_SCREEN);
        }
    } else if (!shell_play(shell, scenario, seed, difficulty, error)) {
        return false;
    } else if (launch_is_interactive(launch)) {
        shell_greet_new_pilot(shell);
        const char *fault = diagnostics_first_error(&shell->data.content->diagnostics);
        if (fault) {
            screens_notify(&shell->screens, "%s", fault);
        }
    }
    if (launch->screen && launch->screen != screens_top(&shell->screens)) {
        screens_push(&shell->screens, launch->screen);
    }
    flight_follow(&app->flight, 0);
    app->flight.panel_open = launch->panel;
    return true;
}

App *app_create(const Launch *launch, Error *error)
{
    App *app = MEMORY_NEW(MEMORY_APP, App, 1);
    app->launch = *launch;
    char scenario[NAME_SIZE] = "";
    bool started = load_content(app, scenario, error) &&
                   (!launch->replay || battle_watch(&app->shell.battle, launch->replay, error));
    if (started) {
        load_players_files(app);
        started =
            open_window(app, error) && open_trace(app, error) && begin_play(app, scenario, error);
    }
    if (!started && app->trace_file.stream) {
        output_file_abandon(&app->trace_file, error);
    }
    if (!started) {
        app_destroy(app);
        return NULL;
    }
    app->audio = launch_is_interactive(launch) ? audio_create() : NULL;
    app_apply_settings(app);
    return app;
}

static void apply_display(App *app)
{
    Settings *settings = &app->shell.profile.settings;
    window_set_vsync(&app->window, settings->vsync);
    Error error;
    DisplayMode mode = {settings->fullscreen_width, settings->fullscreen_height};
    if (!window_set_fullscreen(&app->window, settings->fullscreen, mode, &error)) {
        error_add_context(&error, "playing in a window");
        app_warn(app, error.message);
        settings->fullscreen = false;
        settings->fullscreen_width = 0;
        settings->fullscreen_height = 0;
    }
}

void app_apply_settings(App *app)
{
    const Settings *settings = &app->shell.profile.settings;
    if (launch_is_interactive(&app->launch)) {
        apply_display(app);
        audio_set_volumes(app->audio,
                          (Volumes){(float)settings->master_volume, (float)settings->effects_volume,
                                    (float)settings->music_volume});
    }
    if (settings->quality != app->own_quality) {
        app->own_quality = settings->quality;
        app->launch.quality = QUALITY_AUTOMATIC;
    }
    QualityChoice quality =
        app->launch.quality != QUALITY_AUTOMATIC ? app->launch.quality : settings->quality;
    bool low =
        quality == QUALITY_AUTOMATIC ? renderer_is_software(app->renderer) : quality == QUALITY_LOW;
    renderer_configure(app->renderer,
                       (RenderSettings){low ? RENDER_LOW : RENDER_HIGH, settings->reduced_flashing,
                                        settings->render_scale});
}

// Leaving a battle may earn a score.
static void save_on_leaving(App *app)
{
    Profile *profile = &app->shell.profile;
    battle_end(&app->shell.battle);
    profile_take_change(profile);
    if (!profile_save(profile)) {
        app_warn(app, profile->failure.message);
    }
}

void app_destroy(App *app)
{
    Error error;
    if (app->trace_file.stream && !output_file_finish(&app->trace_file, &error)) {
        app_warn(app, error.message);
    }
    if (app->flight.shell) {
        flight_close(&app->flight);
    }
    if (launch_is_interactive(&app->launch)) {
        save_on_leaving(app);
    }
    for (ScreenshotResult result; screenshots_wait(&app->screenshots, &result);) {
        if (!result.saved) {
            app_warn(app, result.error.message);
        }
    }
    shell_close(&app->shell);
    if (!recorder_finish(app->shell.battle.recorder, &error)) {
        app_warn(app, error.message);
    }
    canvas_destroy(app->ui.canvas);
    canvas_painter_destroy(app->painter);
    renderer_destroy(app->renderer);
    audio_destroy(app->audio);
    joysticks_close(&app->shell.hardware.joysticks);
    window_close(&app->window);
    memory_free(app);
}
