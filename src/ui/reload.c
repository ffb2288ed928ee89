#include "ui/reload.h"

#include "game/campaign.h"
#include "net/online.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"

#define BANNER_WIDTH 900.0F
#define BANNER_TOP 84.0F

static bool holds_line(const Diagnostics *list, const char *text)
{
    for (size_t i = 0; i < list->count; i++) {
        if (text_equal(list->items[i].text, text)) {
            return true;
        }
    }
    return false;
}

// Shows what this save broke, rather than some mod that has been broken all along.
static void choose_fault(Reload *reload, const Diagnostics *before, const Diagnostics *after)
{
    const char *chosen = NULL;
    for (size_t i = 0; i < after->count; i++) {
        const char *text = after->items[i].text;
        if (after->items[i].severity != SEVERITY_ERROR) {
            continue;
        }
        if (!holds_line(before, text)) {
            chosen = text;
            break;
        }
        // Mending one of a file's faults leaves the banner up for the rest.
        chosen = reload->fault[0] != '\0' && !chosen ? text : chosen;
    }
    text_copy(reload->fault, sizeof reload->fault, chosen ? chosen : "");
    reload->fault_count = after->error_count;
}

static bool restart_alone(Shell *shell, const Content *fresh, const char *name, Error *error)
{
    const Scenario *saved = content_find_scenario(fresh, name, error);
    if (!saved) {
        return false;
    }
    char chosen_class[NAME_SIZE];
    text_copy(chosen_class, sizeof chosen_class, shell->chosen_class);
    Scenario scenario = campaign_recast(saved, chosen_class);
    MatchSetup setup = *match_setup(session_match(shell->session));
    setup.definitions = fresh->definitions;
    setup.scenario = &scenario;
    Session *session = session_start_solo(&setup, error);
    scenario_free(&scenario);
    if (!session) {
        return false;
    }
    bool was_paused = screens_pause_play(&shell->screens);
    shell_adopt(shell, session);
    text_copy(shell->chosen_class, sizeof shell->chosen_class, chosen_class);
    if (was_paused) {
        screens_push(&shell->screens, &PAUSE_SCREEN);
    }
    return true;
}

static bool restart(Shell *shell, const Content *fresh, Error *error)
{
    MatchSetup setup = *match_setup(session_match(shell->session));
    char scenario[NAME_SIZE];
    text_copy(scenario, sizeof scenario, setup.scenario->name);
    if (session_role(shell->session) == SESSION_SOLO) {
        return restart_alone(shell, fresh, scenario, error);
    }
    return session_plan_round(shell->session, &(RoundPlan){fresh, scenario, setup.rules}, error) &&
           session_start_round(shell->session, setup.seed, error);
}

// A battle that was put together on a screen has no file, and one whose file is gone flies on.
static bool has_new_scenario(const Shell *shell, const Content *fresh)
{
    if (!shell->in_battle || session_phase(shell->session) != SESSION_PLAYING) {
        return false;
    }
    const char *name = match_scenario(session_match(shell->session))->name;
    uint64_t before = content_source_hash(shell->content, SOURCE_SCENARIO, name);
    uint64_t after = content_source_hash(fresh, SOURCE_SCENARIO, name);
    return before != 0 && after != 0 && before != after;
}

static void bring_into_session(Shell *shell, const Content *fresh)
{
    Error error;
    if (has_new_scenario(shell, fresh)) {
        bool restarted = restart(shell, fresh, &error);
        shell_notify(shell, "The scenario has changed%s%s",
                     restarted ? ", so the battle begins again" : ", but cannot start: ",
                     restarted ? "" : error.message);
    } else if (watcher_differs(shell->content, fresh)) {
        bool reloaded = session_reload(shell->session, fresh, &error);
        if (shell->in_battle) {
            shell_notify(shell, "%s%s", reloaded ? "Data reloaded" : "This battle keeps its data: ",
                         reloaded ? "" : error.message);
        }
    }
}

void reload_update(Shell *shell, double now)
{
    Content *fresh = watcher_poll(&shell->reload.watcher, shell->content, now);
    if (!fresh) {
        return;
    }
    diagnostics_print(&fresh->diagnostics, SEVERITY_ERROR, stderr);
    choose_fault(&shell->reload, &shell->content->diagnostics, &fresh->diagnostics);
    if (shell->session && session_role(shell->session) != SESSION_GUEST) {
        bring_into_session(shell, fresh);
    }
    content_destroy(shell->content);
    shell->content = fresh;
    shell->content_serial++;
}

void reload_draw(const Reload *reload, Ui *ui)
{
    if (reload->fault[0] == '\0') {
        return;
    }
    TextStyle style = {.size = 15, .colour = UI_INK};
    float height = canvas_paragraph_height(ui->canvas, BANNER_WIDTH, &style, reload->fault);
    Rect text = {(ui->bounds.width - BANNER_WIDTH) / 2, BANNER_TOP, BANNER_WIDTH, height + 26};
    Rect box = rect_inset(text, -UI_PADDING * 0.75F);
    canvas_fill_rect(ui->canvas, box, colour_faded(UI_NIGHT, 0.94F));
    canvas_stroke_rect(ui->canvas, box, 1, UI_WARNING);
    Rect heading = rect_cut_top(&text, 20, 6);
    TextStyle caption = UI_CAPTION;
    caption.colour = UI_WARNING;
    vec2s at = vec2_at(heading.x, rect_centre(heading).y);
    if (reload->fault_count > 1) {
        canvas_textf(ui->canvas, at, &caption, "%zu ERRORS: THE LAST GOOD DATA STAYS IN USE",
                     reload->fault_count);
    } else {
        canvas_text(ui->canvas, at, &caption, "THE LAST GOOD DATA STAYS IN USE");
    }
    canvas_paragraph(ui->canvas, text, &style, reload->fault);
}
