// The message log, with the newest line at the bottom.
#include "ui/hud/pen.h"
#include "ui/key_names.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define CLOCK_WIDTH 56.0F
#define SPEAKER_WIDTH 200.0F
#define LINE_GAP 7.0F

enum {
    LINES_A_NOTCH = 3
};

typedef struct LogScreen {
    int page;    // 0 for every topic, or else a LogTopic plus one
    int skipped; // lines of the page that lie below the bottom
} LogScreen;

static const char *const PAGE_TITLES[LOG_TOPIC_COUNT + 1] = {"All", "Mission", "Radio", "Losses"};

static bool is_on_page(const LogEntry *entry, int page)
{
    return page == 0 || (int)entry->topic == page - 1;
}

// Cuts the line off the bottom of `room`. False if it does not fit.
static bool draw_entry(Ui *ui, Rect *room, const LogEntry *entry, const Theme *theme,
                       const KeyNames *names)
{
    bool of_mission = entry->topic == LOG_MISSION;
    TextStyle style = {.size = 16, .colour = of_mission ? UI_INK : UI_MUTED};
    const KeyNames *keys = of_mission ? names : &(KeyNames){0};
    float width = room->width - CLOCK_WIDTH - SPEAKER_WIDTH - 2 * UI_PADDING;
    float height = key_text_size(ui->canvas, width, &style, keys, entry->text).y;
    if (height > room->height) {
        return false;
    }
    Rect line = rect_cut_bottom(room, height, LINE_GAP);
    line.height = style.size * CANVAS_LINE_SPACING;
    char clock[NAME_SIZE];
    text_format_duration(clock, sizeof clock, entry->tick / TICKS_PER_SECOND);
    ui_text(ui, rect_cut_left(&line, CLOCK_WIDTH, UI_PADDING), style_aligned(UI_NOTE, ALIGN_RIGHT),
            clock);
    Allegiance allegiance = entry->speaker.allegiance;
    Colour colour = of_mission && allegiance == ALLEGIANCE_NEUTRAL
                        ? theme->caution
                        : theme_allegiance_colour(theme, allegiance);
    ui_text(ui, rect_cut_left(&line, SPEAKER_WIDTH, UI_PADDING), style_coloured(style, colour),
            entry->speaker.text);
    key_text_draw(ui->canvas, line, &style, keys, entry->text);
    return true;
}

static void draw_scroll_bar(Ui *ui, Rect bar, int total, int shown, int skipped)
{
    if (shown < total) {
        canvas_fill_rect(ui->canvas, bar, UI_WELL);
        bar.y += bar.height * (float)(total - shown - skipped) / (float)total;
        bar.height = float_max(bar.height * (float)shown / (float)total, UI_GAP);
        canvas_fill_rect(ui->canvas, bar, UI_ACCENT);
    }
}

static void run_lines(Ui *ui, Rect room, LogScreen *screen, const MessageLog *log,
                      const Theme *theme, const KeyNames *names)
{
    Rect bar = rect_cut_right(&room, 3, UI_GAP);
    int total = 0;
    int shown = 0;
    bool fits = true;
    for (uint32_t i = log->count; i-- > 0;) {
        if (is_on_page(&log->entries[i], screen->page) && total++ >= screen->skipped && fits) {
            fits = draw_entry(ui, &room, &log->entries[i], theme, names);
            shown += fits;
        }
    }
    if (total == 0) {
        ui_text(ui, room, style_aligned(UI_NOTE, ALIGN_CENTRE), "There is nothing here yet.");
    }
    draw_scroll_bar(ui, bar, total, shown, screen->skipped);

    // Past the newest line, down leads to the Back button.
    bool on_tabs = ui->focus->widget == 0;
    int back = (on_tabs && ui_take(ui, UI_UP)) - (screen->skipped > 0 && ui_take(ui, UI_DOWN));
    back += total * (ui_take(ui, UI_HOME) - ui_take(ui, UI_END));
    back += ui_take(ui, UI_SCROLL) ? LINES_A_NOTCH * (int)ui->event.value : 0;
    screen->skipped = (int)scalar_clamp(screen->skipped + back, 0, total - shown);
}

static void run(Ui *ui, Screens *screens, const MessageLog *log, const Settings *settings,
                const Bindings *bindings, LogScreen *screen)
{
    Rect page = ui_begin_page(ui, "Message log");
    Rect tabs = rect_cut_top(&page, UI_ROW_HEIGHT, 12);
    KeyNames names = key_names_of(bindings, ui->with_pad);
    run_lines(ui, page, screen, log, pen_theme(settings->palette), &names);
    if (ui_tabs(ui, tabs, &screen->page, PAGE_TITLES, COUNT_OF(PAGE_TITLES))) {
        screen->skipped = 0;
    }
    screens_end_page(screens, ui);
}

SCREEN_PASS(pass, run(ui, &shell->screens, &shell->messages, &shell->profile.settings,
                      &shell->bindings, state))

const ScreenType MESSAGE_LOG_SCREEN = {.name = "log", .state_size = sizeof(LogScreen), .run = pass};
