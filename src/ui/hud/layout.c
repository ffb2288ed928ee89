#include "ui/hud/layout.h"

#include "core/scalar.h"
#include "ui/hud/hud.h"

#define NORMAL_HEIGHT 720.0F
#define LEAST_WIDTH 980.0F // that the three columns need
#define LEAST_WIDTH_WITH_PANEL 1180.0F
#define LEAST_HEIGHT 550.0F
#define WIDEST_ASPECT 2.1F // on a wider screen the corners would be out of sight

#define MARGIN 18.0F
#define GAP 8.0F
#define COLUMN_WIDTH 280.0F
#define CORNER_HEIGHT 156.0F
#define WING_HEIGHT 208.0F
#define MIDDLE_WIDTH 340.0F
#define TALLY_HEIGHT 46.0F
#define WARNINGS_HEIGHT 56.0F
#define NOTICE_HEIGHT 20.0F
#define RADAR_WIDTH 232.0F
#define RADAR_HEIGHT 132.0F
#define GAUGE_LABEL_ROOM 76.0F
#define ARROW_ROOM 22.0F
#define PANEL_WIDTH 300.0F
#define PANEL_HEIGHT 560.0F

static float fitting_scale(float width_pixels, float height_pixels, float wished_scale,
                           bool panel_open)
{
    float wish =
        wished_scale > 0 ? float_clamp(wished_scale, HUD_SMALLEST_SCALE, HUD_LARGEST_SCALE) : 1;
    float least_width = panel_open ? LEAST_WIDTH_WITH_PANEL : LEAST_WIDTH;
    float room = float_min(width_pixels / least_width, height_pixels / LEAST_HEIGHT);
    return float_max(float_min(height_pixels / NORMAL_HEIGHT * wish, room), 1e-3F);
}

static Rect centred(vec2s centre, float y, float width, float height)
{
    return (Rect){centre.x - width / 2, y, width, height};
}

HudLayout hud_layout(float width_pixels, float height_pixels, float wished_scale, bool panel_open)
{
    float scale = fitting_scale(width_pixels, height_pixels, wished_scale, panel_open);
    Rect screen = {0, 0, width_pixels / scale, height_pixels / scale};
    vec2s centre = rect_centre(screen);
    float half_span = float_min(screen.width, screen.height * WIDEST_ASPECT) / 2 - MARGIN;
    float left = centre.x - half_span;
    float right = centre.x + half_span;
    float column = right - COLUMN_WIDTH;
    float bottom = screen.height - MARGIN;
    float corner = bottom - CORNER_HEIGHT;
    float below_wing = MARGIN + WING_HEIGHT + GAP;
    float weapons = corner - GAP;
    float warnings = MARGIN + TALLY_HEIGHT;
    float panel_height = float_min(PANEL_HEIGHT, bottom - MARGIN);
    float ring = float_min(screen.height, NORMAL_HEIGHT);
    float gauge_radius = ring * 0.17F;
    float arrow_radius = gauge_radius + GAUGE_LABEL_ROOM;
    return (HudLayout){
        .scale = scale,
        .screen = screen,
        .centre = centre,
        .gauge_radius = gauge_radius,
        .hit_radius = ring * 0.11F,
        .arrow_radii = vec2_at(
            arrow_radius, float_min(arrow_radius, bottom - RADAR_HEIGHT - centre.y - ARROW_ROOM)),
        .wing = {left, MARGIN, COLUMN_WIDTH, WING_HEIGHT},
        .radio = {left, below_wing, COLUMN_WIDTH, corner - GAP - below_wing},
        .monitor = {left, corner, COLUMN_WIDTH, CORNER_HEIGHT},
        .tally = centred(centre, MARGIN, MIDDLE_WIDTH, TALLY_HEIGHT),
        .warnings = centred(centre, warnings, MIDDLE_WIDTH, WARNINGS_HEIGHT),
        .notice = centred(centre, warnings + WARNINGS_HEIGHT, MIDDLE_WIDTH, NOTICE_HEIGHT),
        .radar = centred(centre, bottom - RADAR_HEIGHT, RADAR_WIDTH, RADAR_HEIGHT),
        .feed = {column, MARGIN, COLUMN_WIDTH, weapons - GAP - MARGIN},
        .weapons = {column, weapons, COLUMN_WIDTH, 0},
        .status = {column, corner, COLUMN_WIDTH, CORNER_HEIGHT},
        .panel = {right - PANEL_WIDTH, bottom - panel_height, PANEL_WIDTH, panel_height},
    };
}

void hud_layout_fit_weapons(HudLayout *layout, float height)
{
    layout->feed.height -= height;
    layout->weapons.y -= height;
    layout->weapons.height += height;
}

void hud_layout_fit_batteries(HudLayout *layout, float height)
{
    Rect *feed = &layout->feed;
    float bottom = feed->y + feed->height;
    layout->batteries = (Rect){feed->x, bottom - height, feed->width, height};
    feed->height = float_max(feed->height - (height > 0 ? height + GAP : 0), 0);
}

void hud_layout_fit_dashboard(HudLayout *layout, float top)
{
    layout->radio.height = top - layout->radio.y;
    layout->feed.height = top - layout->feed.y;
    layout->arrow_radii.y = float_min(layout->arrow_radii.y, top - layout->centre.y + GAP);
    layout->monitor = layout->radar = layout->weapons = layout->status = (Rect){0};
}
