#include "ui/hud/dashboard.h"

#include <cglm/struct/vec2.h>

#define DESIGN_WIDTH 1280.0F
#define DESIGN_HEIGHT 720.0F
#define TOP_BELOW_CENTRE 135.0F
#define NEAREST_CORNER 0.05 // in cabin space; a screen with a nearer one is out of sight

Dashboard dashboard_find(const View *view, const ViewShip *ship, const Camera *camera, Rect picture)
{
    double width = (double)picture.width;
    double height = (double)picture.height;
    CockpitDesign design = cockpit_design_make(view_model_of(view, ship));
    CockpitPlacement placement =
        cockpit_design_place(&design, view_ship_pose(view, ship), camera, width / height);
    Dashboard dashboard = {
        .present = true,
        .scale = float_min(picture.width / DESIGN_WIDTH, picture.height / DESIGN_HEIGHT)};
    dashboard.top = picture.height / 2 + TOP_BELOW_CENTRE * dashboard.scale;
    for (int index = 0; index < COCKPIT_SCREEN_COUNT; index++) {
        DashboardScreen *screen = &dashboard.screens[index];
        vec2s low = vec2_at(INFINITY, INFINITY);
        vec2s high = vec2_at(-INFINITY, -INFINITY);
        bool is_ahead = true;
        for (int i = 0; i < 4; i++) {
            ScreenPoint seen =
                camera_project(camera, width, height,
                               cockpit_placement_to_world(&placement, design.screens[index][i]));
            screen->corners[i] = vec2_at(seen.x, seen.y);
            low = glms_vec2_minv(low, screen->corners[i]);
            high = glms_vec2_maxv(high, screen->corners[i]);
            is_ahead &= seen.depth > NEAREST_CORNER;
        }
        screen->in_sight =
            is_ahead && high.x > 0 && high.y > 0 && low.x < picture.width && low.y < picture.height;
    }
    return dashboard;
}

bool dashboard_covers(const Dashboard *dashboard, vec2s point)
{
    for (int index = 0; index < COCKPIT_SCREEN_COUNT; index++) {
        const vec2s *corners = dashboard->screens[index].corners;
        bool is_inside = dashboard->screens[index].in_sight;
        for (int i = 0; i < 4 && is_inside; i++) {
            is_inside = glms_vec2_cross(glms_vec2_sub(corners[(i + 1) % 4], corners[i]),
                                        glms_vec2_sub(point, corners[i])) >= 0;
        }
        if (is_inside) {
            return true;
        }
    }
    return false;
}
