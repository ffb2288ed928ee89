#include "ui/shell.h"

#include "game/campaign.h"
#include "game/reload.h"
#include "ui/screens/screen_list.h"
#include "ui/warnings_panel.h"

#define BANNER_WIDTH 900.0F
#define BANNER_TOP 84.0F

void shell_open(Shell *shell, Content *content)
{
    *shell = (Shell){.battle = {.data = &shell->data,
                                .progress = &shell->profile.progress,
                                .career = &shell->profile.career,
                                .loadouts = &shell->profile.loadouts}};
    game_data_open(&shell->data, content);
    profile_open(&shell->profile, bindings_section(&shell->bindings));
}

void shell_close(Shell *shell)
{
    battle_end(&shell->battle);
    message_log_free(&shell->messages);
    order_queue_free(&shell->orders);
    screens_free(&shell->screens);
    profile_close(&shell->profile);
    game_data_close(&shell->data);
}

bool shell_play(Shell *shell, const char *name, uint64_t seed, Difficulty difficulty, Error *error)
{
    const Scenario *scenario = content_find_scenario(shell->data.content, name, error);
    bool started = scenario && battle_start(&shell->battle, scenario, seed, difficulty, error);
    shell_follow_battle(shell);
    return started;
}

void shell_follow_battle(Shell *shell)
{
    static const ScreenType *const phase_screens[] = {
        [SESSION_CONNECTING] = &CONNECTING_SCREEN,
        [SESSION_LOBBY] = &LOBBY_SCREEN,
        [SESSION_PLAYING] = NULL,
        [SESSION_CLOSED] = &DISCONNECTED_SCREEN,
        [SESSION_FAILED] = &DISCONNECTED_SCREEN,
    };
    const Battle *battle = &shell->battle;
    uint32_t match = battle->session ? session_match_serial(battle->session) : 0;
    SessionPhase phase =
        battle_is_online(battle) ? session_phase(battle->session) : SESSION_PLAYING;
    bool is_backdrop = !battle->is_players && !battle->viewer.playback;
    if (is_backdrop || (shell->shown_serial == battle->serial && shell->shown_match == match &&
                        shell->shown_phase == phase)) {
        return;
    }
    shell->shown_serial = battle->serial;
    shell->shown_match = match;
    shell->shown_phase = phase;
    // A guest plays with the host's data.
    if (battle->is_players && phase == SESSION_PLAYING &&
        session_role(battle->session) != SESSION_GUEST) {
        data_warnings_begin_battle(&shell->data.warnings, shell->data.content,
                                   match_scenario(session_match(battle->session)));
    }
    screens_clear(&shell->screens);
    const ScreenType *screen = battle->is_players ? phase_screens[phase] : &VIEWER_SCREEN;
    if (screen) {
        screens_push(&shell->screens, screen);
    }
}

void shell_greet_new_pilot(Shell *shell)
{
    // A lesson teaches its controls one at a time.
    const Match *match = shell->battle.session ? session_match(shell->battle.session) : NULL;
    bool is_lesson =
        match && text_equal(match_scenario(match)->chapter.campaign, TRAINING_CAMPAIGN);
    if (!shell->profile.settings.seen_controls_card && !shell->battle.autopilot && !is_lesson) {
        shell->profile.settings.seen_controls_card = true;
        screens_push(&shell->screens, &CONTROLS_CARD_SCREEN);
    }
}

void shell_reload(Shell *shell, double now)
{
    bool was_paused = battle_is_solo(&shell->battle) && screens_pause_play(&shell->screens);
    char news[ERROR_MESSAGE_SIZE] = "";
    reload_update(&shell->data, &shell->battle, now, news);
    shell_follow_battle(shell);
    if (*news) {
        screens_notify(&shell->screens, "%s", news);
    }
    if (was_paused && !screens_top(&shell->screens)) {
        screens_push(&shell->screens, &PAUSE_SCREEN);
    }
}

void shell_update(Shell *shell, double seconds)
{
    shell->screens.notice_seconds = scalar_max(0, shell->screens.notice_seconds - seconds);
    shell->broken_file_seconds = scalar_max(0, shell->broken_file_seconds - seconds);
    data_warnings_update(&shell->data.warnings, seconds);
    shell_follow_battle(shell);
    battle_update(&shell->battle, screens_pause_play(&shell->screens));
}

bool shell_run_screen(Shell *shell, Ui *ui, UiEvent event)
{
    uint32_t serial = shell->battle.serial;
    bool used = screens_run(&shell->screens, ui, shell, event);
    shell_follow_battle(shell);
    if (shell->battle.serial != serial && battle_is_solo(&shell->battle)) {
        shell_greet_new_pilot(shell);
    }
    return used;
}

// Returns where another would go, below it.
static float draw_banner(Ui *ui, float top, const char *title, const char *message)
{
    TextStyle style = {.size = 15, .colour = UI_INK};
    float height = canvas_paragraph_height(ui->canvas, BANNER_WIDTH, &style, message);
    Rect text = {(ui->bounds.width - BANNER_WIDTH) / 2, top, BANNER_WIDTH, height + 26};
    Rect box = rect_inset(text, -UI_PADDING * 0.75F);
    canvas_fill_rect(ui->canvas, box, colour_faded(UI_NIGHT, 0.94F));
    canvas_stroke_rect(ui->canvas, box, 1, UI_WARNING);
    Rect heading = rect_cut_top(&text, 20, 6);
    TextStyle caption = style_coloured(UI_CAPTION, UI_WARNING);
    vec2s at = vec2_at(heading.x, rect_centre(heading).y);
    canvas_text(ui->canvas, at, &caption, title);
    canvas_paragraph(ui->canvas, text, &style, message);
    return top + box.height + UI_GAP;
}

static void draw_faults(const Shell *shell, Ui *ui)
{
    const GameData *data = &shell->data;
    const Profile *profile = &shell->profile;
    float top = BANNER_TOP;
    if (data->fault[0] != '\0') {
        char title[NAME_SIZE] = "";
        if (data->fault_count > 1) {
            text_format(title, sizeof title, "%zu ERRORS: ", data->fault_count);
        }
        text_append(title, sizeof title, "THE LAST GOOD DATA STAYS IN USE");
        top = draw_banner(ui, top, title, data->fault);
    }
    const SavedFile *files[] = {&profile->settings_file, &profile->progress.file,
                                &profile->career.file, &profile->loadouts.file};
    for (size_t i = 0; shell->broken_file_seconds > 0 && i < COUNT_OF(files); i++) {
        if (files[i]->fault.message[0] != '\0') {
            top = draw_banner(ui, top, "A SAVED FILE HAS AN ERROR", files[i]->fault.message);
        }
    }
    if (profile->failure.message[0] != '\0') {
        draw_banner(ui, top, "THE GAME WILL KEEP TRYING TO SAVE UNTIL YOU QUIT",
                    profile->failure.message);
    }
}

void shell_draw(Shell *shell, Ui *ui)
{
    shell_run_screen(shell, ui, (UiEvent){0});
    warnings_panel_draw(ui, &shell->data);
    draw_faults(shell, ui);
    if (shell->screens.notice_seconds > 0) {
        screens_draw_notice(&shell->screens, ui);
    }
}
