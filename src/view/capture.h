// Fills a view from a match, which it only reads.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "match/match.h"
#include "view/view.h"

typedef struct ViewSource {
    const Match *match;     // what is drawn: on a client, the prediction
    const Match *confirmed; // where the outcome and the scores come from; NULL for `match`
    uint32_t seat;          // the viewer's, or NO_SEAT for a spectator
    bool predicted;         // a ship that is not where its last motion led glides there in 100 ms

    // Of the people who hold the seats. A seat with NULL here goes by its ship's call sign.
    const char *player_names[MATCH_MAX_SEATS];
} ViewSource;

// Call after each step, or once after several. It notices new definitions by itself.
void view_capture(View *view, const ViewSource *source);

// Makes the cockpit and the report those of another seat. The view must hold that moment of the
// match.
void view_capture_seat(View *view, const ViewSource *source);

// Adds events of the match's latest steps to those that the next frame shows.
void view_add_events(View *view, const Match *match, const Event *events, uint32_t count);

// One of the mission's objectives, of which a view has room for only some. False while the player
// does not know of it.
bool view_capture_goal(ViewGoal *goal, const Match *match, uint32_t index);

// Call before the first capture of another match, or of the same one begun again.
void view_restart(View *view);

ViewBolt view_bolt_of(const World *world, const Shot *shot);
ViewMissile view_missile_of(const World *world, const Missile *missile);

// Turns an id such as "red_wing.2" into "Red Wing 2".
void capture_title(char title[VIEW_NAME_SIZE], const char *id);

// What a ship is called while no player flies it: its pilot's callsign, or else its id as a title.
void capture_name(char name[VIEW_NAME_SIZE], const Match *match, uint32_t slot);
