#include "match/lineup.h"

#include <inttypes.h>

static const double RING_RADIUS_METRES = 900;      // on which opponents start, facing its middle
static const double SPARE_SETBACK_METRES = 150;    // of spare seats behind the players' leader
static const double GOLDEN_ANGLE = 2.399963229728; // spreads any number of seats round the ring

static const char FIRST_TEAM[] = "blue"; // for a scenario that has too few of its own
static const char SECOND_TEAM[] = "red";

static const ShipClass *class_of(const ScenarioShip *entry, const Catalogue *catalogue)
{
    uint32_t index = catalogue_find_class(catalogue, entry->class_name);
    return index == NO_CLASS ? NULL : &catalogue->classes[index];
}

static bool is_neutral(const ScenarioShip *entry)
{
    return text_equal(entry->team, NEUTRAL_TEAM_NAME);
}

static bool is_seat(const ScenarioShip *entry)
{
    return text_equal(entry->pilot, PILOT_PLAYER);
}

static bool is_small_craft(const ScenarioShip *entry, const Catalogue *catalogue)
{
    const ShipClass *ship_class = class_of(entry, catalogue);
    return ship_class && match_offers_class(ship_class);
}

// The entry that the players' side is modelled on, or NULL if every ship is neutral.
static const ScenarioShip *find_leader(const Scenario *scenario)
{
    const ScenarioShip *first_of_a_team = NULL;
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        const ScenarioShip *entry = &scenario->ships[i];
        if (is_seat(entry)) {
            return entry;
        }
        if (!first_of_a_team && !is_neutral(entry)) {
            first_of_a_team = entry;
        }
    }
    return first_of_a_team;
}

const char *lineup_players_team(const Scenario *scenario)
{
    const ScenarioShip *leader = find_leader(scenario);
    return leader ? leader->team : FIRST_TEAM;
}

static bool arrives_later(const Scenario *scenario, const ScenarioShip *entry)
{
    for (uint32_t i = 0; i < scenario->trigger_count; i++) {
        const char *name = scenario->triggers[i].arrive;
        if (name[0] != '\0' && scenario_entry_answers_to(entry, name)) {
            return true;
        }
    }
    return entry->aboard.part_count > 0 || !scenario_starts_with(scenario, entry->condition);
}

bool lineup_is_wingman(const MatchSetup *setup, const ScenarioShip *entry)
{
    return scenario_entry_has_pilot(entry) && !is_seat(entry) &&
           text_equal(entry->team, lineup_players_team(setup->scenario)) &&
           is_small_craft(entry, &setup->definitions->catalogue) &&
           !arrives_later(setup->scenario, entry) && !scenario_entry_is_carried(entry);
}

// The class of the seats that the rules add, or NULL if there is nothing to fly.
static const char *choose_seat_class(const Scenario *scenario, const Catalogue *catalogue)
{
    const ScenarioShip *leader = find_leader(scenario);
    if (leader && is_small_craft(leader, catalogue)) {
        return leader->class_name;
    }
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        if (is_small_craft(&scenario->ships[i], catalogue)) {
            return scenario->ships[i].class_name;
        }
    }
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        if (match_offers_class(&catalogue->classes[i])) {
            return catalogue->classes[i].name;
        }
    }
    return NULL;
}

static uint32_t seats_wanted(const MatchRules *rules)
{
    return u32_min(rules->seats, MATCH_MAX_SEATS);
}

static void add_spare_seats(Scenario *lineup, const MatchSetup *setup, const char *class_name)
{
    const Scenario *scenario = setup->scenario;
    const char *team = lineup_players_team(scenario);
    uint32_t missing = seats_wanted(&setup->rules);
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        const ScenarioShip *entry = &scenario->ships[i];
        if (is_seat(entry) || lineup_is_wingman(setup, entry)) {
            missing -= u32_min(missing, entry->count);
        }
    }
    if (missing == 0) {
        return;
    }
    ScenarioShip *spares = scenario_add_ship(lineup, "reserve", class_name, team, PILOT_PLAYER);
    spares->count = missing;
    spares->spare = missing;
    const ScenarioShip *leader = find_leader(scenario);
    if (leader) {
        spares->orientation = quat_normalise(leader->orientation);
        DVec3 forward = quat_rotate(spares->orientation, DVEC3_FORWARD);
        spares->position = dvec3_add_scaled(leader->position, forward, -SPARE_SETBACK_METRES);
    }
}

static bool stays_as_arena(const MatchSetup *setup, const ScenarioShip *entry)
{
    const ShipClass *ship_class = class_of(entry, &setup->definitions->catalogue);
    if (is_seat(entry) || arrives_later(setup->scenario, entry) ||
        scenario_entry_is_carried(entry)) {
        return false;
    }
    if (!ship_class || ship_class->role == ROLE_SCENERY || is_neutral(entry)) {
        return true;
    }
    return setup->rules.mode == MODE_TEAM_BATTLE && !match_offers_class(ship_class);
}

static void keep_arena(Scenario *lineup, const MatchSetup *setup)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < lineup->ship_count; i++) {
        if (stays_as_arena(setup, &lineup->ships[i])) {
            lineup->ships[kept++] = lineup->ships[i];
        } else {
            scenario_free_ship(&lineup->ships[i]);
        }
    }
    lineup->ship_count = kept;
}

// The first entry that is on neither the neutral team nor `team`, or NULL.
static const ScenarioShip *find_opponent(const Scenario *scenario, const char *team)
{
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        if (!is_neutral(&scenario->ships[i]) && !text_equal(scenario->ships[i].team, team)) {
            return &scenario->ships[i];
        }
    }
    return NULL;
}

// Where the scenario's own fight would be.
static DVec3 find_middle(const Scenario *scenario)
{
    const ScenarioShip *leader = find_leader(scenario);
    if (!leader) {
        return DVEC3_ZERO;
    }
    const ScenarioShip *opponent = find_opponent(scenario, leader->team);
    return opponent ? dvec3_lerp(leader->position, opponent->position, 0.5) : leader->position;
}

static void stand_on_ring(ScenarioShip *entry, DVec3 middle, DVec3 outward)
{
    entry->position = dvec3_add_scaled(middle, outward, RING_RADIUS_METRES);
    entry->orientation = quat_facing(dvec3_negate(outward), DVEC3_UP);
}

static void add_two_teams(Scenario *lineup, const MatchSetup *setup, const char *class_name)
{
    const Scenario *scenario = setup->scenario;
    const ScenarioShip *leader = find_leader(scenario);
    const char *teams[2] = {leader && !is_neutral(leader) ? leader->team : FIRST_TEAM};
    const ScenarioShip *opponent = find_opponent(scenario, teams[0]);
    const char *other_team =
        text_equal_but_for_case(teams[0], SECOND_TEAM) ? FIRST_TEAM : SECOND_TEAM;
    teams[1] = opponent ? opponent->team : other_team;

    DVec3 middle = find_middle(scenario);
    DVec3 homeward = leader ? dvec3_sub(leader->position, middle) : DVEC3_ZERO;
    homeward = dvec3_direction(homeward, dvec3_negate(DVEC3_FORWARD));
    uint32_t seats = u32_max(seats_wanted(&setup->rules), 2);
    uint32_t filled = u32_min(setup->rules.filled_seats, seats);
    for (uint32_t side = 0; side < 2; side++) {
        ScenarioShip *entry =
            scenario_add_ship(lineup, teams[side], class_name, teams[side], PILOT_PLAYER);
        entry->count = (seats + 1 - side) / 2;
        entry->spare = entry->count - (filled + 1 - side) / 2;
        stand_on_ring(entry, middle, side == 0 ? homeward : dvec3_negate(homeward));
    }
}

static void add_lone_pilots(Scenario *lineup, const MatchSetup *setup, const char *class_name)
{
    DVec3 middle = find_middle(setup->scenario);
    for (uint32_t i = 0; i < u32_max(seats_wanted(&setup->rules), 2); i++) {
        char name[NAME_SIZE];
        text_format(name, sizeof(name), "pilot %" PRIu32, i + 1);
        ScenarioShip *entry = scenario_add_ship(lineup, name, class_name, name, PILOT_PLAYER);
        entry->spare = i >= setup->rules.filled_seats;
        double bearing = i * GOLDEN_ANGLE;
        stand_on_ring(entry, middle, dvec3(trig_sin(bearing), 0, trig_cos(bearing)));
    }
}

Scenario lineup_make(const MatchSetup *setup, uint32_t *first_added)
{
    Scenario lineup = scenario_copy(setup->scenario);
    if (setup->rules.mode != MODE_CO_OP) {
        keep_arena(&lineup, setup);
    }
    *first_added = lineup.ship_count;
    const char *class_name = choose_seat_class(setup->scenario, &setup->definitions->catalogue);
    if (!class_name) {
        return lineup;
    }
    if (setup->rules.mode == MODE_TEAM_BATTLE) {
        add_two_teams(&lineup, setup, class_name);
    } else if (setup->rules.mode == MODE_FREE_FOR_ALL) {
        add_lone_pilots(&lineup, setup, class_name);
    } else {
        add_spare_seats(&lineup, setup, class_name);
    }
    return lineup;
}
