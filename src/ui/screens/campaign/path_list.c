#include "ui/screens/campaign/path_list.h"

#define LANE_WIDTH 22.0F
#define STOP_RADIUS 5.0F
#define ROW_PITCH (UI_ROW_HEIGHT + UI_GAP)

typedef struct Listing {
    const Campaign *campaign;
    const CampaignPath *path;
} Listing;

// A fork takes the number of the stage before it and a letter, so it renumbers nothing.
static void describe_row(const void *context, int index, ListRow *row)
{
    static const char *const details[] = {[CHAPTER_LOCKED] = "locked",
                                          [CHAPTER_SHUT] = "closed",
                                          [CHAPTER_OPEN] = "",
                                          [CHAPTER_SKIPPED] = "skipped",
                                          [CHAPTER_WON] = "won"};
    const Listing *listing = context;
    const Campaign *campaign = listing->campaign;
    int stage = campaign_stage_of(campaign, index);
    int number = 0;
    for (int i = 0; i <= stage; i++) {
        number += !campaign_stage_is_fork(campaign, i) || i == 0 ||
                  campaign_stage_is_fork(campaign, i - 1);
    }
    char letter[2] = {campaign_stage_is_fork(campaign, stage)
                          ? (char)('a' + index - campaign->stages[stage])
                          : 0};
    text_format(row->title, sizeof row->title, "%d%s  %s", number, letter,
                campaign->chapters[index]->title);
    text_copy(row->detail, sizeof row->detail, details[listing->path->status[index]]);
    row->dimmed = listing->path->status[index] < CHAPTER_OPEN;
}

static int count_lanes(const Campaign *campaign)
{
    uint32_t lanes = 1;
    for (int stage = 0; stage < campaign->stage_count; stage++) {
        lanes = u32_max(lanes, (uint32_t)(campaign->stages[stage + 1] - campaign->stages[stage]));
    }
    return (int)lanes;
}

// `first` is the middle of the first row.
static vec2s stop_of(const Campaign *campaign, vec2s first, int chapter)
{
    int stage = campaign_stage_of(campaign, chapter);
    float middle = (float)(campaign->stages[stage] + campaign->stages[stage + 1] - 1) / 2;
    return vec2_at(first.x + ((float)chapter - middle) * LANE_WIDTH,
                   first.y + (float)chapter * ROW_PITCH);
}

// From where its stage begins, through the chapter, to where its stage ends.
static void draw_way(Ui *ui, const Campaign *campaign, const CampaignPath *path, vec2s first,
                     int chapter)
{
    int stage = campaign_stage_of(campaign, chapter);
    vec2s stop = stop_of(campaign, first, chapter);
    float top = first.y + (float)campaign->stages[stage] * ROW_PITCH;
    float bottom = first.y + (float)(campaign->stages[stage + 1] - 1) * ROW_PITCH;
    const vec2s in[] = {vec2_at(first.x, top - ROW_PITCH / 2), vec2_at(stop.x, top - ROW_PITCH / 5),
                        vec2_at(stop.x, stop.y - STOP_RADIUS)};
    const vec2s out[] = {vec2_at(stop.x, stop.y + STOP_RADIUS),
                         vec2_at(stop.x, bottom + ROW_PITCH / 5),
                         vec2_at(first.x, bottom + ROW_PITCH / 2)};
    bool taken = path->taken[chapter];
    bool open = path->status[chapter] >= CHAPTER_OPEN;
    if (stage > 0) {
        canvas_polyline(ui->canvas, in, 3, taken ? 3 : 1.2F, open ? UI_ACCENT : UI_RULE);
    }
    if (stage + 1 < campaign->stage_count) {
        canvas_polyline(ui->canvas, out, 3, taken ? 3 : 1.2F, taken ? UI_ACCENT : UI_RULE);
    }
    if (path->status[chapter] == CHAPTER_WON) {
        canvas_fill_circle(ui->canvas, stop, STOP_RADIUS + 1, taken ? UI_ACCENT : UI_MUTED);
    } else {
        canvas_stroke_circle(ui->canvas, stop, STOP_RADIUS, 1.6F, open ? UI_INK : UI_RULE);
    }
}

bool path_list_run(Ui *ui, Rect rect, ListState *list, const Campaign *campaign,
                   const CampaignPath *path)
{
    Rect margin = rect_cut_left(&rect, (float)count_lanes(campaign) * LANE_WIDTH, UI_GAP);
    bool chosen =
        ui_list(ui, rect, list, campaign->count, describe_row, &(Listing){campaign, path});
    vec2s first = vec2_at(rect_centre(margin).x, margin.y - list->scroll + UI_ROW_HEIGHT / 2);
    canvas_push_clip(ui->canvas, margin);
    for (int i = 0; i < campaign->count; i++) {
        draw_way(ui, campaign, path, first, i);
    }
    canvas_pop_clip(ui->canvas);
    return chosen;
}
