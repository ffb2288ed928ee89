// A recording being watched: where it stands, how fast it runs and what the camera is asked for. It
// knows no window. ui/screens/replay/replay_viewer_screen.c works it, and app/flight_replay.c shows
// it.
#pragma once

#include <stdbool.h>

#include "replay/playback.h"

// The cameras that a player steps through, here and in flight.
typedef enum CameraChoice {
    CHOSEN_CHASE,
    CHOSEN_COCKPIT,
    CHOSEN_TARGET,
    CAMERA_CHOICE_COUNT
} CameraChoice;

typedef enum ViewerCommand {
    VIEWER_NO_COMMAND,
    VIEWER_PAUSE, // or play; at the end, from the start
    VIEWER_SKIP_BACK,
    VIEWER_SKIP_ON,
    VIEWER_TO_START,
    VIEWER_TO_END,
    VIEWER_SLOWER,
    VIEWER_FASTER,
    VIEWER_PREVIOUS_KILL,
    VIEWER_NEXT_KILL,
    VIEWER_PREVIOUS_SHIP,
    VIEWER_NEXT_SHIP,
    VIEWER_NEXT_CAMERA,
    VIEWER_FREE_CAMERA,
    VIEWER_HIDE,
    VIEWER_LEAVE // which is for the screen to do
} ViewerCommand;

// Zero is a closed one.
typedef struct ReplayViewer {
    Playback *playback;
    char path[PATH_SIZE];
    double tick;   // may have a fraction
    int doublings; // of the speed; below 0 for slow motion
    bool paused;
    bool held;   // for as long as the timeline is dragged
    bool jumped; // since it was last shown
    bool damaged;
    Error damage; // why the moment cannot be shown

    CameraChoice camera;
    bool free;
    bool looking;         // the mouse turns the free camera
    bool hidden;          // nothing is drawn over the scene
    bool shows_cockpit;   // the HUD has a ship's instruments, which the controls would cover
    double idle_seconds;  // of play since the controls were last used
    ShipHandle chosen;    // to watch whenever it is in space; NO_SHIP for the player's
    ShipHandle watched;   // kept up by the application
    const Kill *featured; // whose ships to choose from when the next moment is shown
} ReplayViewer;

extern const char *const CAMERA_TITLES[CAMERA_CHOICE_COUNT];

bool replay_viewer_open(ReplayViewer *viewer, const char *path, Error *error);
void replay_viewer_close(ReplayViewer *viewer);

// `view` is the one that it was last shown in.
void replay_viewer_command(ReplayViewer *viewer, const View *view, ViewerCommand command);

void replay_viewer_seek(ReplayViewer *viewer, double tick);

// Lets real time pass, and fills the view. After a jump the view has a new epoch and no events.
// Returns the seconds of battle that were played.
double replay_viewer_show(ReplayViewer *viewer, View *view, double seconds);

// Call after replay_viewer_show, once `watched` is settled. Adds the HUD that that ship's player
// had. Another ship gets an onlooker's, or from its cockpit what instruments can be inferred.
void replay_viewer_show_hud(ReplayViewer *viewer, View *view);

// False while they are hidden, or have made way for a ship's instruments.
bool replay_viewer_shows_controls(const ReplayViewer *viewer);

// The ship for the camera to be on, or NO_SHIP if that is not in space. Of several players on the
// side that made the recording, it prefers the one of that name.
ShipHandle replay_viewer_subject(const ReplayViewer *viewer, const View *view, const char *player);

bool replay_viewer_is_at_end(const ReplayViewer *viewer);
bool replay_viewer_is_playing(const ReplayViewer *viewer);

// Such as "Blue won" or "Unfinished".
void replay_viewer_format_result(char text[NAME_SIZE], const RecordingInfo *info);

// Such as "3:07".
void replay_viewer_format_ticks(char text[NAME_SIZE], double ticks);
