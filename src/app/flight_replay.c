// The part of app/flight.h that follows a recording instead of a session.
#include "app/flight.h"

#include "ui/screens/screen_list.h"

_Static_assert(CHOSEN_CHASE == (int)CAMERA_CHASE && CHOSEN_COCKPIT == (int)CAMERA_COCKPIT &&
                   CHOSEN_TARGET == (int)CAMERA_TARGET,
               "a CameraChoice is also a CameraMode");

double flight_follow_recording(Flight *flight, CameraRequest direction, double seconds)
{
    ReplayViewer *viewer = &flight->shell->battle.viewer;
    CameraDirector *director = &flight->director;
    View *view = &flight->view;
    bool jumped = viewer->jumped;
    bool covered = screens_top(&flight->shell->screens) != &VIEWER_SCREEN;
    double played = replay_viewer_show(viewer, view, covered ? 0 : seconds);

    // The free camera stays where it was put, whichever ships come and go.
    CameraRig rig = director->rig;
    bool stays = viewer->free && director->free;
    ShipHandle subject = replay_viewer_subject(viewer, view, flight->shell->profile.settings.name);
    director->mode = (CameraMode)viewer->camera;
    director->free = viewer->free;
    if (jumped) {
        camera_director_cut(director, view);
    }
    if (subject != NO_SHIP) {
        camera_director_watch(director, subject);
    }
    director->rig = stays ? rig : director->rig;
    direction.any_cockpit = true;
    camera_director_update(director, view, &flight->shell->profile.settings, direction,
                           viewer->free ? seconds : played);
    viewer->watched = director->watched;
    replay_viewer_show_hud(viewer, view);

    flight->has_match = true;
    hud_update(flight->hud, view, played);
    return played;
}
