// The archive of recordings: watch one, keep it for good, or let it go again.

#include "core/clock.h"
#include "replay/archive.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"
#include "ui/toolkit/widgets.h"

#define KEEP_WIDTH 112.0F
#define HEADING_HEIGHT 24.0F
#define BYTES_PER_KILOBYTE 1e3
#define BYTES_PER_MEGABYTE 1e6

typedef enum Detail {
    DETAIL_TITLE,
    DETAIL_DATE,
    DETAIL_RESULT,
    DETAIL_LENGTH,
    DETAIL_SIZE,
    DETAIL_COUNT
} Detail;

static const struct {
    const char *heading;
    float width;
    TextAlign align;
} DETAILS[DETAIL_COUNT] = {
    [DETAIL_TITLE] = {"Battle", 290, ALIGN_LEFT},  [DETAIL_DATE] = {"Date", 180, ALIGN_LEFT},
    [DETAIL_RESULT] = {"Result", 230, ALIGN_LEFT}, [DETAIL_LENGTH] = {"Length", 80, ALIGN_RIGHT},
    [DETAIL_SIZE] = {"Size", 90, ALIGN_RIGHT},
};

typedef struct RecordingsPage {
    Archive archive;
    bool opened;
    float scroll;
    char first_focus[PATH_SIZE];
} RecordingsPage;

static void describe(const RecordingInfo *info, char cells[DETAIL_COUNT][NAME_SIZE])
{
    const RecordingTitle *title = &info->title;
    text_copy(cells[DETAIL_TITLE], NAME_SIZE, *title->title ? title->title : title->scenario);
    clock_describe_date(title->time, cells[DETAIL_DATE]);
    replay_viewer_format_result(cells[DETAIL_RESULT], info);
    replay_viewer_format_ticks(cells[DETAIL_LENGTH], info->last_tick - info->first_tick);
    double bytes = (double)info->size;
    if (bytes < BYTES_PER_MEGABYTE) {
        text_format(cells[DETAIL_SIZE], NAME_SIZE, "%.0f kB", ceil(bytes / BYTES_PER_KILOBYTE));
    } else {
        text_format(cells[DETAIL_SIZE], NAME_SIZE, "%.1f MB", bytes / BYTES_PER_MEGABYTE);
    }
}

static Rect cut_cell(Rect *row, Detail detail, TextStyle *style)
{
    rect_cut_left(row, UI_PADDING, 0);
    style->align = DETAILS[detail].align;
    return rect_cut_left(row, DETAILS[detail].width, 0);
}

static void draw_headings(Ui *ui, Rect row)
{
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        TextStyle style = UI_CAPTION;
        Rect cell = cut_cell(&row, detail, &style);
        ui_capitals(ui, cell, style, DETAILS[detail].heading);
    }
}

static void run_keep(Ui *ui, Rect rect, Screens *screens, ArchiveEntry *entry)
{
    UiTouch touch = ui_widget(ui, rect, entry->kept ? "Kept" : "Keep");
    ui_help(
        ui,
        entry->kept
            ? "This recording is kept. If you untick it, it may be deleted to make room for newer "
              "ones."
            : "Tick this to stop the recording from being deleted to make room for newer ones.");
    Error error;
    if (touch.activated && !archive_set_kept(entry, !entry->kept, &error)) {
        screens_notify_error(screens, &error);
    }
    ui_plate(ui, rect, touch.focused);
    Rect box = {rect.x + UI_PADDING, rect_centre(rect).y - 8, 16, 16};
    canvas_stroke_rect(ui->canvas, box, 1, entry->kept ? UI_ACCENT : UI_MUTED);
    if (entry->kept) {
        canvas_fill_rect(ui->canvas, rect_inset(box, 3), UI_ACCENT);
    }
    rect_cut_left(&rect, 2 * UI_PADDING, 10);
    ui_text(ui, rect, entry->kept ? UI_BODY : UI_NOTE, entry->kept ? "Kept" : "Keep");
}

// True to watch it.
static bool run_entry(Ui *ui, Rect row, Screens *screens, ArchiveEntry *entry)
{
    char cells[DETAIL_COUNT][NAME_SIZE];
    describe(&entry->info, cells);
    Rect keep = rect_cut_right(&row, KEEP_WIDTH, UI_GAP);
    UiTouch touch = ui_widget(ui, row, cells[DETAIL_TITLE]);
    char help[UI_HELP_SIZE];
    text_format(help, sizeof help,
                "%s to watch. Only the last %d battles are stored, unless you mark them Keep.",
                ui->with_pad ? "Press A" : "Click or press Enter", ARCHIVE_MOST_FILES);
    ui_help(ui, help);
    ui_plate(ui, row, touch.focused);
    for (Detail detail = 0; detail < DETAIL_COUNT && ui_shows(ui, row); detail++) {
        TextStyle style = detail == DETAIL_TITLE ? UI_BODY : UI_NOTE;
        Rect cell = cut_cell(&row, detail, &style);
        ui_text(ui, cell, style, cells[detail]);
    }
    run_keep(ui, keep, screens, entry);
    return touch.activated;
}

static void run_table(Ui *ui, Rect room, Screens *screens, Battle *battle, RecordingsPage *page)
{
    draw_headings(ui, rect_cut_top(&room, HEADING_HEIGHT, UI_GAP));
    float height = (float)page->archive.count * (UI_ROW_HEIGHT + UI_GAP) - UI_GAP;
    Rect rows = ui_begin_scroll(ui, room, height, &page->scroll);
    for (size_t i = 0; i < page->archive.count; i++) {
        ArchiveEntry *entry = &page->archive.entries[i];
        if (text_equal(entry->path, page->first_focus)) {
            page->first_focus[0] = '\0';
            ui_focus_next(ui);
        }
        Error error;
        if (run_entry(ui, rect_cut_row(&rows), screens, entry) &&
            !battle_watch(battle, entry->path, &error)) {
            screens_notify_error(screens, &error);
        }
    }
    page->first_focus[0] = '\0';
    ui_end_scroll(ui);
}

static void run(Ui *ui, Screens *screens, Battle *battle, RecordingsPage *page)
{
    if (!page->opened) {
        page->opened = true;
        page->archive = archive_list();
    }
    Rect room = ui_begin_page(ui, "Recordings");
    if (page->archive.count > 0) {
        run_table(ui, room, screens, battle, page);
    } else {
        ui_text(ui, rect_cut_row(&room), UI_BODY,
                "There are no recordings yet. Your battles are recorded and listed here, except "
                "test flights and those of a few seconds.");
    }
    screens_end_page(screens, ui);
}

SCREEN_PASS(pass, run(ui, &shell->screens, &shell->battle, state))

static void close_page(void *state)
{
    archive_free(&((RecordingsPage *)state)->archive);
}

const ScreenType RECORDINGS_SCREEN = {
    .name = "recordings", .state_size = sizeof(RecordingsPage), .run = pass, .close = close_page};

void recordings_screen_open(Screens *screens, const char *path)
{
    RecordingsPage *page = screens_push(screens, &RECORDINGS_SCREEN);
    text_copy(page->first_focus, sizeof page->first_focus, path);
}
