#include "game/career/flight_report.h"

#include <stdlib.h>
#include <string.h>

#include "game/career/loss_text.h"
#include "match/mission/mission.h"
#include "view/capture.h"

static const double LIMPING_HULL = 0.5;

static Figures figures_of(const Match *match, uint32_t seat)
{
    const Seat *own = match_seat(match, seat);
    const SeatTally *tally = crew_tally(match, seat);
    return (Figures){
        .kills = own->kills,
        .parts_shot_off = tally->parts_shot_off,
        .shots = own->shots,
        .hits = u32_min(own->hits, own->shots), // one burst can hit several ships
        .ships_lost = own->deaths,
        .ejections = tally->ejections,
        .seconds = match_tick(match) / TICKS_PER_SECOND,
    };
}

double flight_report_accuracy(const Figures *figures)
{
    return scalar_min((double)figures->hits / u32_max(figures->shots, 1), 1);
}

static int compare_kills(const void *first, const void *second)
{
    const ClassKills *a = first;
    const ClassKills *b = second;
    return a->count != b->count ? (a->count < b->count ? 1 : -1) : strcmp(a->title, b->title);
}

// Classes of one title, such as a ship and its refit, are one line.
static void list_kills(FlightReport *report, const Match *match, const SeatTally *tally)
{
    for (uint32_t i = 0; i < TALLY_MOST_CLASSES && tally->kills[i] > 0; i++) {
        char title[NAME_SIZE];
        text_copy_printable(title, sizeof title,
                            match_world(match)->catalogue->classes[tally->classes[i]].title);
        uint32_t line = 0;
        while (line < report->class_count && !text_equal(report->kills[line].title, title)) {
            line++;
        }
        report->class_count = u32_max(report->class_count, line + 1);
        text_copy(report->kills[line].title, NAME_SIZE, title);
        report->kills[line].count += tally->kills[i];
    }
    qsort(report->kills, report->class_count, sizeof(ClassKills), compare_kills);
}

static WingmanFate fate_of(const Ship *ship, const AirmanState *state)
{
    if (ship->status == SHIP_DESTROYED) {
        return state->ejected ? WINGMAN_EJECTED : WINGMAN_KILLED;
    }
    if (ship->status == SHIP_SURRENDERED) {
        return WINGMAN_SURRENDERED;
    }
    if (ship->systems[SYSTEM_HULL] < LIMPING_HULL || ship->lost_systems != 0) {
        return WINGMAN_LIMPED_HOME;
    }
    return ship->status == SHIP_ESCAPED ? WINGMAN_JUMPED_OUT : WINGMAN_SAFE;
}

static WingmanReport report_on(const Match *match, uint32_t index, uint32_t seat)
{
    const Airman *airman = crew_airman(match, index);
    const World *world = match_world(match);
    const ScenarioShip *entry = match_entry_of(match, airman->slot);
    uint32_t member = airman->slot - match_wing_of(match, airman->slot)->first_slot;
    PilotReport pilot = pilots_report(match_pilots(match), world, airman->slot);
    WingmanReport report = {
        .person = airman->person,
        .of_squadron = entry->squadron && member < entry->crew_count,
        .fate = fate_of(&world->ships[airman->slot], crew_state(match, index)),
        .kills = crew_state(match, index)->kills,
        .nerve = pilot.seated ? match_definitions(match)->ai.profiles[pilot.profile].nerve : 0,
    };
    if (report.person.callsign[0] == '\0') {
        char name[VIEW_NAME_SIZE];
        capture_name(name, match, airman->slot);
        text_copy(report.person.callsign, CALLSIGN_SIZE, name);
    }
    if (report.fate <= WINGMAN_EJECTED) {
        loss_text_cause(report.lost_to, sizeof report.lost_to, match, airman->slot, seat);
    }
    return report;
}

static bool is_listed_before(const WingmanReport *a, const WingmanReport *b)
{
    return a->of_squadron != b->of_squadron ? a->of_squadron : a->fate < b->fate;
}

static void add_wingman(FlightReport *report, WingmanReport wingman)
{
    uint32_t place = report->wingman_count;
    while (place > 0 && is_listed_before(&wingman, &report->wingmen[place - 1])) {
        place--;
    }
    if (place < REPORT_MOST_WINGMEN) {
        report->wingman_count = u32_min(report->wingman_count + 1, REPORT_MOST_WINGMEN);
        memmove(&report->wingmen[place + 1], &report->wingmen[place],
                (report->wingman_count - place - 1) * sizeof wingman);
        report->wingmen[place] = wingman;
    }
}

// A ship that a player began in is that player's. One that they took over still has its pilot.
static void list_wingmen(FlightReport *report, const Match *match, uint32_t seat)
{
    for (uint32_t i = 0; i < crew_count(match); i++) {
        uint32_t slot = crew_airman(match, i)->slot;
        const Ship *ship = &match_world(match)->ships[slot];
        uint32_t first_holder = match_first_seat_of(match, slot);
        bool is_players = first_holder != NO_SEAT &&
                          (first_holder == seat || match_seat(match, first_holder)->taken);
        if (ship->generation > 0 && ship->team == match_seat(match, seat)->team && !is_players) {
            add_wingman(report, report_on(match, i, seat));
        }
    }
}

void flight_report_make(FlightReport *report, const Match *match, uint32_t seat)
{
    const Scenario *scenario = match_scenario(match);
    const Seat *own = match_seat(match, seat);
    *report = (FlightReport){
        .decided = match_outcome(match) != OUTCOME_OPEN,
        .won = match_outcome(match) == OUTCOME_WON && match_winner(match) == own->team,
        .figures = figures_of(match, seat),
        .damage = own->damage_dealt,
    };
    text_copy(report->scenario, NAME_SIZE, scenario->name);
    text_copy_printable(report->title, NAME_SIZE, scenario->title);
    text_copy(report->campaign, NAME_SIZE, scenario->chapter.campaign);
    list_kills(report, match, crew_tally(match, seat));
    list_wingmen(report, match, seat);
    for (uint32_t i = 0; i < MISSION_MAX_OBJECTIVES; i++) {
        report->medals[i] = i < mission_objective_count(match) ? medals_judge(match, seat, i)
                                                               : MEDAL_OBJECTIVE_NOT_MET;
    }
    loss_text_own(report->own_loss, REPORT_REASON_SIZE, match, seat);
    loss_text_other_ships(report->other_losses, REPORT_REASON_SIZE, match, seat);
    if (!report->won) {
        loss_text_failure(report->failure, REPORT_REASON_SIZE, match, seat);
    }
}

static void take_off(uint32_t *count, uint32_t less)
{
    *count -= u32_min(*count, less);
}

void flight_report_subtract(FlightReport *report, const FlightReport *earlier)
{
    Figures *figures = &report->figures;
    take_off(&figures->kills, earlier->figures.kills);
    take_off(&figures->parts_shot_off, earlier->figures.parts_shot_off);
    take_off(&figures->shots, earlier->figures.shots);
    take_off(&figures->hits, earlier->figures.hits);
    take_off(&figures->ships_lost, earlier->figures.ships_lost);
    take_off(&figures->ejections, earlier->figures.ejections);
    take_off(&figures->seconds, earlier->figures.seconds);
    for (uint32_t line = 0; line < report->class_count; line++) {
        for (uint32_t i = 0; i < earlier->class_count; i++) {
            if (text_equal(earlier->kills[i].title, report->kills[line].title)) {
                take_off(&report->kills[line].count, earlier->kills[i].count);
            }
        }
    }
}
