#include "game/replay_viewer.h"

#include <ctype.h>

#include "replay/playback_cockpit.h"
#include "sim/tick.h"

#define SKIP_TICKS (5.0 * TICKS_PER_SECOND)
#define KILL_LEAD_TICKS (3.0 * TICKS_PER_SECOND) // shown before a kill that is jumped to
#define CONTROLS_SECONDS 3.0                     // for which they stay over a ship's instruments

enum {
    MOST_DOUBLINGS = 3
};

const char *const CAMERA_TITLES[] = {[CHOSEN_CHASE] = "Chase camera",
                                     [CHOSEN_COCKPIT] = "Cockpit camera",
                                     [CHOSEN_TARGET] = "Target camera"};

bool replay_viewer_open(ReplayViewer *viewer, const char *path, Error *error)
{
    *viewer = (ReplayViewer){.playback = playback_open(path, error), .jumped = true};
    if (!viewer->playback) {
        return false;
    }
    text_copy(viewer->path, sizeof viewer->path, path);
    viewer->tick = playback_info(viewer->playback)->first_tick;
    return true;
}

void replay_viewer_close(ReplayViewer *viewer)
{
    playback_close(viewer->playback);
    *viewer = (ReplayViewer){0};
}

static double within_recording(const ReplayViewer *viewer, double tick)
{
    const RecordingInfo *info = playback_info(viewer->playback);
    return scalar_clamp(tick, info->first_tick, info->last_tick);
}

void replay_viewer_seek(ReplayViewer *viewer, double tick)
{
    tick = within_recording(viewer, tick);
    viewer->jumped |= tick != viewer->tick;
    viewer->tick = tick;
}

// Going back passes over the kill that is being shown.
static void go_to_kill(ReplayViewer *viewer, int step)
{
    uint32_t count = 0;
    const Kill *kills = playback_kills(viewer->playback, &count);
    for (uint32_t i = 0; i < count; i++) {
        const Kill *kill = &kills[step > 0 ? i : count - 1 - i];
        double lead_in = within_recording(viewer, kill->tick - KILL_LEAD_TICKS);
        if (step > 0 ? lead_in > viewer->tick : kill->tick < viewer->tick) {
            replay_viewer_seek(viewer, lead_in);
            viewer->featured = kill;
            return;
        }
    }
}

static bool is_worth_watching(const View *view, const ViewShip *ship)
{
    return view_ship_is_present(ship) && view_model_of(view, ship)->role != ROLE_SCENERY;
}

static void choose_next_ship(ReplayViewer *viewer, const View *view, int step)
{
    uint32_t count = view->ship_count;
    uint32_t slot = handle_index(viewer->watched);
    for (uint32_t i = 0; i < count; i++) {
        slot = (slot + (step > 0 ? 1 : count - 1)) % count;
        if (is_worth_watching(view, &view->ships[slot])) {
            viewer->chosen = viewer->watched = view->ships[slot].handle;
            viewer->free = false;
            return;
        }
    }
}

static bool choose_by_name(ReplayViewer *viewer, const View *view, const char *name)
{
    for (uint32_t slot = 0; slot < view->ship_count; slot++) {
        const ViewShip *ship = &view->ships[slot];
        if (is_worth_watching(view, ship) && text_equal(ship->name, name)) {
            viewer->chosen = ship->handle;
            return true;
        }
    }
    return false;
}

static void choose_next_camera(ReplayViewer *viewer)
{
    if (viewer->free) {
        viewer->free = false;
        viewer->camera = CHOSEN_CHASE;
    } else if (viewer->camera == CHOSEN_TARGET) {
        viewer->free = true;
    } else {
        viewer->camera++;
    }
}

static void toggle_pause(ReplayViewer *viewer)
{
    viewer->paused = !viewer->paused && !replay_viewer_is_at_end(viewer);
    if (replay_viewer_is_at_end(viewer)) {
        replay_viewer_seek(viewer, 0);
    }
}

void replay_viewer_command(ReplayViewer *viewer, const View *view, ViewerCommand command)
{
    viewer->idle_seconds = command == VIEWER_NO_COMMAND ? viewer->idle_seconds : 0;
    switch (command) {
    case VIEWER_PAUSE:
        toggle_pause(viewer);
        break;
    case VIEWER_SKIP_BACK:
    case VIEWER_SKIP_ON:
        replay_viewer_seek(viewer,
                           viewer->tick + (command == VIEWER_SKIP_ON ? SKIP_TICKS : -SKIP_TICKS));
        break;
    case VIEWER_TO_START:
    case VIEWER_TO_END:
        replay_viewer_seek(viewer, command == VIEWER_TO_END ? UINT32_MAX : 0);
        break;
    case VIEWER_SLOWER:
    case VIEWER_FASTER:
        viewer->doublings = scalar_round(viewer->doublings + (command == VIEWER_FASTER ? 1 : -1),
                                         -MOST_DOUBLINGS, MOST_DOUBLINGS);
        break;
    case VIEWER_PREVIOUS_KILL:
    case VIEWER_NEXT_KILL:
        go_to_kill(viewer, command == VIEWER_NEXT_KILL ? 1 : -1);
        break;
    case VIEWER_PREVIOUS_SHIP:
    case VIEWER_NEXT_SHIP:
        choose_next_ship(viewer, view, command == VIEWER_NEXT_SHIP ? 1 : -1);
        break;
    case VIEWER_NEXT_CAMERA:
        choose_next_camera(viewer);
        break;
    case VIEWER_FREE_CAMERA:
        viewer->free = !viewer->free;
        break;
    case VIEWER_HIDE:
        viewer->hidden = !viewer->hidden;
        break;
    case VIEWER_LEAVE:
    case VIEWER_NO_COMMAND:
        break;
    }
}

double replay_viewer_show(ReplayViewer *viewer, View *view, double seconds)
{
    double since = viewer->tick;
    viewer->idle_seconds += seconds;
    if (viewer->jumped) {
        viewer->jumped = false;
        view->epoch++;
        view_clear_events(view);
    } else if (replay_viewer_is_playing(viewer)) {
        double speed = ldexp(1, viewer->doublings);
        viewer->tick = within_recording(viewer, since + seconds * speed * TICKS_PER_SECOND);
    }
    viewer->damaged = !playback_show(viewer->playback, view, since, viewer->tick, &viewer->damage);
    if (viewer->featured && !choose_by_name(viewer, view, viewer->featured->killer)) {
        choose_by_name(viewer, view, viewer->featured->victim);
    }
    viewer->featured = NULL;
    return (viewer->tick - since) * TICK_SECONDS;
}

void replay_viewer_show_hud(ReplayViewer *viewer, View *view)
{
    ShipHandle watched = viewer->free ? NO_SHIP : viewer->watched;
    const ViewShip *ship = view_find_present(view, watched);
    if (!playback_show_hud(viewer->playback, view, watched) && ship &&
        viewer->camera == CHOSEN_COCKPIT) {
        playback_cockpit_infer(view, ship);
    }
    viewer->shows_cockpit = view->cockpit.ship != NO_SHIP;
}

bool replay_viewer_shows_controls(const ReplayViewer *viewer)
{
    bool makes_way = viewer->shows_cockpit && viewer->idle_seconds > CONTROLS_SECONDS &&
                     !viewer->held && !replay_viewer_is_at_end(viewer);
    return !viewer->hidden && !makes_way;
}

ShipHandle replay_viewer_subject(const ReplayViewer *viewer, const View *view, const char *player)
{
    if (viewer->chosen != NO_SHIP) {
        return view_find_present(view, viewer->chosen) ? viewer->chosen : NO_SHIP;
    }
    ShipHandle found = NO_SHIP;
    for (uint32_t slot = 0; slot < view->ship_count; slot++) {
        const ViewShip *ship = &view->ships[slot];
        if (ship->is_player && view_ship_is_present(ship) && ship->team == view->report.own_team &&
            (found == NO_SHIP || text_equal(ship->name, player))) {
            found = ship->handle;
        }
    }
    return found;
}

bool replay_viewer_is_at_end(const ReplayViewer *viewer)
{
    return viewer->tick >= playback_info(viewer->playback)->last_tick;
}

bool replay_viewer_is_playing(const ReplayViewer *viewer)
{
    return viewer->playback && !viewer->paused && !viewer->held && !replay_viewer_is_at_end(viewer);
}

void replay_viewer_format_result(char text[NAME_SIZE], const RecordingInfo *info)
{
    if (*info->winner) {
        text_format(text, NAME_SIZE, "%s won", info->winner);
        text[0] = (char)toupper((unsigned char)text[0]);
    } else {
        text_copy(text, NAME_SIZE, info->complete ? "No winner" : "Unfinished");
    }
}

void replay_viewer_format_ticks(char text[NAME_SIZE], double ticks)
{
    int seconds = scalar_round(floor(ticks / TICKS_PER_SECOND), 0, INT32_MAX);
    text_format_duration(text, NAME_SIZE, (uint32_t)seconds);
}
