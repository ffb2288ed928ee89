#include "game/checkpoint.h"

#include "match/mission/mission.h"

enum {
    CALM_TICKS = 2 * TICKS_PER_SECOND // since the ship was last hit
};

static bool is_safe(const Match *match, const Ship *ship)
{
    return ship->status == SHIP_FLYING && dvec3_length_squared(ship->threat) == 0 &&
           (ship->hit_tick == 0 || match_tick(match) - ship->hit_tick >= CALM_TICKS);
}

bool checkpoint_update(Checkpoint *checkpoint, const Match *match, uint32_t seat)
{
    uint32_t passed = mission_checkpoints(match);
    if (passed == checkpoint->passed || match_outcome(match) != OUTCOME_OPEN ||
        !is_safe(match, match_ship_of_seat(match, seat))) {
        return false;
    }
    match_destroy(checkpoint->match);
    *checkpoint = (Checkpoint){match_clone(match), passed};
    return true;
}

void checkpoint_free(Checkpoint *checkpoint)
{
    match_destroy(checkpoint->match);
    *checkpoint = (Checkpoint){0};
}
