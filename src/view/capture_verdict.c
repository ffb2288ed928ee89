// One sentence on why a battle ended as it did.
#include "match/mission/mission.h"
#include "view/capture_steps.h"

// What has become of the ships of one side.
typedef struct Fates {
    uint32_t flying;
    uint32_t destroyed;
    uint32_t escaped;
    uint32_t surrendered;
} Fates;

static Fates fates_of(const World *world, uint16_t own_team, bool of_enemies)
{
    Fates fates = {0};
    for (const Ship *ship = world->ships; ship < world->ships + world->ship_count; ship++) {
        if (of_enemies ? teams_are_hostile(own_team, ship->team) : ship->team == own_team) {
            fates.flying += ship->status == SHIP_FLYING;
            fates.destroyed += ship->status == SHIP_DESTROYED;
            fates.escaped += ship->status == SHIP_ESCAPED;
            fates.surrendered += ship->status == SHIP_SURRENDERED;
        }
    }
    return fates;
}

// A deed fails only with the last ship that could do it, which is the better thing to tell.
static bool main_objective_has_failed(const Match *match)
{
    for (uint32_t i = 0; i < mission_objective_count(match); i++) {
        const Objective *objective = &match_scenario(match)->objectives[i];
        if (mission_objective(match, i)->status == OBJECTIVE_FAILED && !objective->bonus &&
            (objective->kind != OBJECTIVE_PERFORM || objective->within > 0)) {
            return true;
        }
    }
    return false;
}

static const char *why_defeated(const Match *match, const Ship *own)
{
    Fates side = fates_of(match_world(match), own->team, false);
    if (main_objective_has_failed(match)) {
        return "A main objective failed.";
    }
    if (side.flying == 0 && side.escaped > 0) {
        return side.destroyed + side.surrendered > 0 ? "What was left of your side jumped out."
               : side.escaped > 1                    ? "Your whole side jumped out."
                                                     : "You jumped out.";
    }
    if (side.flying == 0) {
        return "Your side has no ships left in the fight.";
    }
    return own->status == SHIP_ESCAPED     ? "You jumped out before the mission was done."
           : own->status == SHIP_DESTROYED ? "Your ship was lost before the mission was done."
                                           : "";
}

static const char *why_victorious(const Match *match, const Ship *own)
{
    Fates enemy = fates_of(match_world(match), own->team, true);
    if (mission_objective_count(match) > 0 || enemy.flying > 0) {
        return "";
    }
    if (enemy.escaped + enemy.surrendered == 0) {
        return "Every hostile was destroyed.";
    }
    return enemy.surrendered == 0 ? "The surviving hostiles have fled."
           : enemy.escaped == 0   ? "The surviving hostiles have surrendered."
                                  : "The surviving hostiles have fled or surrendered.";
}

static const char *why_decided(const ViewReport *report, const Match *match, uint32_t seat)
{
    bool has_side = seat < match_seat_count(match) && !report->scored;
    const Ship *own = has_side ? &match_world(match)->ships[match_seat(match, seat)->slot] : NULL;
    if (report->outcome == VIEW_DRAW) {
        return match_tick(match) >= match_tick_limit(match)
                   ? "Time ran out."
                   : "No side has ships left in the fight.";
    }
    if (!own) {
        return "";
    }
    if (mission_verdict(match)[0] != '\0') {
        return mission_verdict(match);
    }
    return report->outcome == VIEW_VICTORY ? why_victorious(match, own) : why_defeated(match, own);
}

void capture_verdict(View *view, const ViewSource *source, ViewOutcome last_outcome)
{
    ViewReport *report = &view->report;
    if (report->outcome == VIEW_UNDECIDED) {
        report->verdict[0] = '\0';
    } else if (report->outcome != last_outcome) {
        const Match *match = source->confirmed ? source->confirmed : source->match;
        text_copy_printable(report->verdict, sizeof report->verdict,
                            why_decided(report, match, source->seat));
    }
}
