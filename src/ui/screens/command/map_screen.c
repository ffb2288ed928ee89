// The tactical map: the battle as the player's side sees it, from which they give orders.
#include <string.h>

#include "ui/screens/command/map_state.h"
#include "ui/screens/screen_list.h"
#include "ui/shell.h"

#define LONGEST_STEP_SECONDS 0.25
#define AWAY_SECONDS 1.0
#define OPENING_DISTANCE 500.0

// Radians from the player's heading. The one at which the battle is largest on the screen is taken.
static const double OPENING_TURNS[] = {0, -0.5, 0.5, -1, 1};

// The player's own wing, or if they fly alone, the first that takes orders.
static void select_first_wing(const MapPass *pass, const ViewShip *own)
{
    TacticalMap *map = &pass->state->map;
    uint32_t wing = own ? map->picture.ships[handle_index(own->handle)].wing : NO_PICTURE_WING;
    for (uint32_t next = 0;
         wing >= map->picture.wing_count || map->picture.wings[wing].commanded == 0; next++) {
        if (next == map->picture.wing_count) {
            return;
        }
        wing = next;
    }
    pass->state->last_wing = wing + 1;
    tactical_map_select_wing(map, pass->view, wing);
}

// It opens by pulling back from behind the player's ship.
static void open_map(const MapPass *pass)
{
    MapState *state = pass->state;
    MapCamera *camera = &state->camera;
    const ViewShip *own = view_own_ship(pass->view);
    DVec3 nose = own ? quat_rotate(own->current.orientation, DVEC3_FORWARD) : DVEC3_FORWARD;
    camera->screen = pass->ui->bounds;
    double heading = atan2(nose.x, -nose.z);
    MapOrbit best = {.distance = HUGE_VAL};
    for (size_t i = 0; i < COUNT_OF(OPENING_TURNS); i++) {
        camera->goal.heading = heading + OPENING_TURNS[i];
        map_frame_battle(pass);
        best = camera->goal.distance < best.distance ? camera->goal : best;
    }
    camera->goal = best;
    camera->now = camera->goal;
    if (own && pass->ui->time > 0) {
        camera->now.focus = own->current.position;
        camera->now.heading = heading;
        camera->now.distance = OPENING_DISTANCE;
    }
    select_first_wing(pass, own);
    state->opened = true;
    state->time = pass->ui->time;
    map_follow_controls(pass, 0);
}

static void draw(const MapPass *pass)
{
    MapState *state = pass->state;
    // Another screen may have lain over this one, and taken the release of a key.
    if (pass->ui->time - state->time > AWAY_SECONDS) {
        memset(state->pushes, 0, sizeof state->pushes);
        state->adding = false;
    }
    map_follow_controls(pass, scalar_clamp(pass->ui->time - state->time, 0, LONGEST_STEP_SECONDS));
    state->time = pass->ui->time;
    map_draw_space(pass);
    map_draw_orders(pass);
    map_draw_ships(pass);
    map_draw_objectives(pass);
    map_draw_labels(pass);
    map_draw_cursor(pass);
}

static void run(Ui *ui, Screens *screens, const Battle *battle, const View *view,
                const Settings *settings, OrderQueue *queue, MapState *state)
{
    const Pen pen = {.canvas = ui->canvas, .view = view, .theme = pen_theme(settings->palette)};
    const MapPass pass = {ui, state, view, queue, &pen, battle_is_solo(battle)};
    tactical_map_update(&state->map, view);
    if (!state->opened) {
        open_map(&pass);
    }
    if (ui->event.kind == UI_NO_EVENT) {
        draw(&pass);
    }
    map_run_panels(&pass);
    map_take_event(&pass);
    if (state->leaving) {
        screens_pop(screens);
    }
}

static void close_map(void *state)
{
    tactical_map_free(&((MapState *)state)->map);
}

SCREEN_PASS(pass, run(ui, &shell->screens, &shell->battle, shell->view, &shell->profile.settings,
                      &shell->orders, state))

const ScreenType MAP_SCREEN = {.name = "map",
                               .state_size = sizeof(MapState),
                               .run = pass,
                               .close = close_map,
                               .hides_scene = true,
                               .watches_controls = true};
