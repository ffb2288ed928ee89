#include "tests/ai/trials.h"

#include "ai/flight/formation.h"

static const double DUEL_RANGE = 2000;
static const double DUEL_LIMIT = 600; // seconds
static const double CROWD_SECONDS = 60;

const char *const CROWD_NAMES[CROWD_COUNT] = {
    "eight on a still target",
    "twenty on one",
    "a fight in a rock field",
    "eight on a station",
};

// The cosine of the shooter's angle off the nose of the ship that it hit.
static double aspect_of(const World *world, const Event *hit)
{
    const Ship *victim = world_find_ship(world, hit->ship);
    const Ship *shooter = world_find_ship(world, hit->other);
    DVec3 offset = dvec3_sub(shooter->body.position, victim->body.position);
    return dvec3_dot(body_forward(&victim->body), dvec3_direction(offset, DVEC3_FORWARD));
}

DuelFigures trial_duels(Arena *arena, Duellist first, Duellist second, uint32_t runs)
{
    arena_clear(arena);
    arena_add(arena, first.class_name, "blue", first.pilot, dvec3(0, 0, DUEL_RANGE / 2));
    arena_add(arena, second.class_name, "red", second.pilot, dvec3(0, 0, -DUEL_RANGE / 2));
    DuelFigures figures = {0};
    double hits = 0;
    for (uint32_t seed = 1; seed <= runs; seed++) {
        arena_start(arena, seed);
        while (match_outcome(arena->match) == OUTCOME_OPEN && arena_seconds(arena) < DUEL_LIMIT) {
            const EventList *list = arena_step(arena);
            for (const Event *event = list->events; event < list->events + list->count; event++) {
                figures.collisions += event->type == EVENT_COLLISION && event->other != NO_SHIP;
                figures.kills += event->type == EVENT_DESTROYED;
                if (event->type == EVENT_HIT) {
                    double aspect = aspect_of(match_world(arena->match), event);
                    hits++;
                    figures.hits_from_behind += aspect < 0;
                    figures.hits_head_on += aspect > 0.866;
                }
            }
        }
        if (match_outcome(arena->match) == OUTCOME_WON) {
            figures.wins[match_winner(arena->match) - 1]++;
        }
        figures.within_two_minutes += arena_seconds(arena) <= 120;
        figures.mean_seconds += arena_seconds(arena) / runs;
    }
    figures.hits_from_behind /= scalar_max(hits, 1);
    figures.hits_head_on /= scalar_max(hits, 1);
    return figures;
}

static void add_row_to_fit(TableFit *fit, const double *weights, const uint32_t *counts)
{
    double total_weight = 0;
    uint32_t total = 0;
    for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        total_weight += weights[pattern];
        total += counts[pattern];
    }
    ASSERT(total > 0);
    for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        double expected = total * weights[pattern] / total_weight;
        if (expected > 0) {
            fit->chi_squared += scalar_square(counts[pattern] - expected) / expected;
            fit->degrees_of_freedom++;
        } else if (counts[pattern] > 0) {
            fit->chi_squared = HUGE_VAL;
        }
    }
    fit->degrees_of_freedom--;
    fit->choices += total;
}

TableFit trial_table_fit(Arena *arena, uint32_t runs)
{
    arena_clear(arena);
    for (int band = 0; band < BAND_COUNT; band++) {
        DVec3 position = dvec3(0, 20000.0 * (band - 2), 1500);
        arena_add(arena, "plain", "blue", "regular", position)->morale = (band + 0.5) / BAND_COUNT;
        arena_add(arena, "dummy", "red", PILOT_NONE, dvec3(0, position.y, 0));
    }
    uint32_t counts[BAND_COUNT][PATTERN_COUNT] = {{0}};
    for (uint32_t seed = 1; seed <= runs; seed++) {
        arena_start(arena, seed);
        while (arena_seconds(arena) < 28) {
            const EventList *list = arena_step(arena);
            for (const Event *event = list->events; event < list->events + list->count; event++) {
                if (event->type == EVENT_PATTERN) {
                    counts[arena_report(arena, handle_index(event->ship)).band][event->code]++;
                }
            }
        }
    }
    const AiDefinitions *definitions = &arena->content->definitions->ai;
    const TacticsTable *table = &definitions->tactics[ai_find_tactics(definitions, "fighter")];
    TableFit fit = {0};
    for (int band = 0; band < BAND_COUNT; band++) {
        add_row_to_fit(&fit, table->weights[band], counts[band]);
    }
    return fit;
}

Temperament trial_temperament(Arena *arena, double morale, uint32_t runs)
{
    arena_clear(arena);
    arena_add(arena, "scout", "blue", "regular", dvec3(0, 0, 1000))->morale = morale;
    arena_add(arena, "turtle", "red", PILOT_NONE, DVEC3_ZERO);
    Temperament result = {0};
    uint32_t ticks = 30 * TICKS_PER_SECOND;
    for (uint32_t seed = 1; seed <= runs; seed++) {
        arena_start(arena, seed);
        for (uint32_t tick = 0; tick < ticks; tick++) {
            arena_step(arena);
            Pattern pattern = arena_report(arena, 0).pattern;
            result.attacking += pattern == PATTERN_CHASE || pattern == PATTERN_ATTACK_RUN;
            result.running += pattern == PATTERN_FLEE;
            result.shots += (double)arena_count(arena, EVENT_SHOT, 0) / runs;
        }
        result.range += arena_distance(arena, 0, 1) / runs;
    }
    result.attacking /= (double)ticks * runs;
    result.running /= (double)ticks * runs;
    return result;
}

enum {
    WING_SHIPS = 5
};

static void add_mood(const Arena *arena, uint32_t lost_place, double share, WingMood *mood,
                     int stage)
{
    double weight = share / (lost_place == NO_LOSS ? WING_SHIPS : WING_SHIPS - 1);
    for (uint32_t slot = 0; slot < WING_SHIPS; slot++) {
        if (slot != lost_place) {
            PilotReport report = arena_report(arena, slot);
            mood->morale[stage] += weight * report.morale;
            mood->frightened[stage] += report.band <= BAND_SHAKEN ? weight : 0;
        }
    }
}

WingMood trial_loss(Arena *arena, uint32_t lost_place, bool reinforced, uint32_t runs)
{
    static const DVec3 far_away = {0, 40000, 0};
    arena_clear(arena);
    arena_add(arena, "turtle", "blue", "regular", dvec3(0, 0, 400))->count = WING_SHIPS;
    arena_add(arena, "turtle", "red", "regular", dvec3(0, 0, -400))->count = WING_SHIPS;
    arena_add(arena, "turtle", "blue", "regular", far_away)->count = WING_SHIPS;
    WingMood mood = {0};
    for (uint32_t seed = 1; seed <= runs; seed++) {
        arena_start(arena, seed);
        arena_run(arena, 5);
        if (lost_place != NO_LOSS) {
            arena_kill(arena, lost_place);
        }
        arena_run(arena, 5);
        add_mood(arena, lost_place, 1.0 / runs, &mood, 0);
        for (uint32_t i = 0; reinforced && i < WING_SHIPS; i++) {
            arena_move(arena, 2 * WING_SHIPS + i, dvec3(0, 1000 - far_away.y, 0));
        }
        arena_run(arena, 5);
        add_mood(arena, lost_place, 1.0 / runs, &mood, 1);
    }
    return mood;
}

// Of the guns that are meant for that size of target, or failing those, of any weapon.
static double longest_range(const Arena *arena, const ShipClass *ship_class,
                            const ShipClass *target)
{
    double ranges[2] = {0};
    for (uint32_t i = 0; i < ship_class->mount_count; i++) {
        const MountDef *mount = &ship_class->mounts[i];
        const WeaponDef *weapon = &arena->content->definitions->catalogue.weapons[mount->weapon];
        bool too_heavy = ship_class->parts[mount->part].turret.prefers == QUARRY_LARGE &&
                         ship_class_is_small(target);
        bool meant = weapon->kind == WEAPON_BOLT && !too_heavy;
        ranges[meant] = scalar_max(ranges[meant], weapon->range);
    }
    return ranges[1] > 0 ? ranges[1] : ranges[0];
}

static double time_first_hit(Arena *arena, double range)
{
    double in_range = HUGE_VAL;
    while (arena_seconds(arena) < 240) {
        arena_step(arena);
        if (arena_distance(arena, 0, 1) < range) {
            in_range = scalar_min(in_range, arena_seconds(arena));
        }
        if (arena_count(arena, EVENT_HIT, 1) > 0) {
            return scalar_max(arena_seconds(arena) - in_range, 0);
        }
    }
    return HUGE_VAL;
}

double trial_first_hit(Arena *arena, const char *class_name, const char *target_class,
                       uint32_t runs)
{
    const ShipClass *ship_class = arena_class(arena, class_name);
    double range = longest_range(arena, ship_class, arena_class(arena, target_class));
    double worst = 0;
    for (uint32_t seed = 1; seed <= runs; seed++) {
        Random random = random_seeded(seed, 0);
        DVec3 bearing = random_direction(&random);
        DVec3 drift = random_direction(&random);
        arena_clear(arena);
        arena_add(arena, class_name, "blue", "rookie", DVEC3_ZERO);

        // A ship that cannot give chase needs the target to drift its way.
        bool mobile = ship_class->flight.top_speed > 0;
        double distance = scalar_max(1.05 * range, ship_class->compound.radius + 100);
        drift = mobile ? drift : dvec3_add_scaled(dvec3_scale(drift, 0.4), bearing, -1);
        arena_add(arena, target_class, "red", PILOT_NONE, dvec3_scale(bearing, distance))
            ->velocity = dvec3_scale(drift, 10);
        arena_start(arena, seed);
        worst = scalar_max(worst, time_first_hit(arena, range));
    }
    return worst;
}

double trial_beam(Arena *arena, const char *class_name, const char *enemy_class, uint32_t runs)
{
    arena_clear(arena);
    arena_add(arena, class_name, "blue", "regular", dvec3(0, 0, 1500));
    arena_add(arena, enemy_class, "red", "regular", dvec3(300, 400, -1500));
    double abeam = 0;
    double ticks = 0;
    for (uint32_t seed = 1; seed <= runs; seed++) {
        arena_start(arena, seed);
        bool begun = false;
        while (match_outcome(arena->match) == OUTCOME_OPEN && arena_seconds(arena) < DUEL_LIMIT) {
            arena_step(arena);
            begun = begun || arena_count(arena, EVENT_SHOT, 0) > 0;
            DVec3 local =
                body_to_local(&arena_ship(arena, 0)->body, arena_ship(arena, 1)->body.position);
            ticks += begun;
            abeam += begun && fabs(local.x) > 0.866 * dvec3_length(local);
        }
    }
    return abeam / scalar_max(ticks, 1);
}

static void add_rocks(Arena *arena)
{
    const Catalogue *catalogue = &arena->content->definitions->catalogue;
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        const ShipClass *rock = &catalogue->classes[i];
        if (rock->role == ROLE_SCENERY && rock->compound.radius < 200) {
            ScenarioShip *field =
                arena_add(arena, rock->name, NEUTRAL_TEAM_NAME, PILOT_NONE, DVEC3_ZERO);
            field->count = rock->compound.radius < 80 ? 120 : 20;
            field->scatter = 1200;
        }
    }
}

static void gather_crowd(Arena *arena, Crowd crowd, const char *class_name)
{
    static const char *const pilots[] = {"rookie", "regular", "veteran", "ace"};
    arena_clear(arena);
    double distance =
        1300 + (crowd == CROWD_ON_STATION ? arena_class(arena, "station")->compound.radius : 0);
    for (int i = 0; i < 4; i++) {
        bool red = crowd == CROWD_ROCK_FIELD && i % 3 == 0;
        DVec3 position = dvec3(400 * (i - 1.5), 0, red ? -distance : distance);
        ScenarioShip *wing =
            arena_add(arena, class_name, red ? "red" : "blue", pilots[i], position);
        wing->count = crowd == CROWD_TWENTY_ON_ONE ? 5 : 2;
        wing->morale = 0.95;
    }
    if (crowd == CROWD_ROCK_FIELD) {
        add_rocks(arena);
    } else if (crowd == CROWD_TWENTY_ON_ONE) {
        arena_add(arena, "turtle", "red", "veteran", DVEC3_ZERO)->morale = 1;
    } else {
        arena_add(arena, crowd == CROWD_ON_STATION ? "station" : "dummy", "red", PILOT_NONE,
                  DVEC3_ZERO);
    }
}

static void count_crowd_events(const World *world, CrowdFigures *figures)
{
    const EventList *list = &world->events;
    for (const Event *event = list->events; event < list->events + list->count; event++) {
        if (event->type != EVENT_COLLISION && event->type != EVENT_HIT) {
            continue;
        }
        if (event->other == NO_SHIP) {
            figures->wreck_collisions += event->ship != NO_SHIP;
            continue;
        }
        uint16_t team = world_find_ship(world, event->ship)->team;
        uint16_t other_team = world_find_ship(world, event->other)->team;
        if (event->type == EVENT_COLLISION) {
            figures->collisions += team != TEAM_NEUTRAL || other_team != TEAM_NEUTRAL;
        } else {
            figures->hits++;
            figures->hits_on_friends += team == other_team;
        }
    }
}

CrowdFigures trial_crowd(Arena *arena, Crowd crowd, const char *class_name, uint32_t runs)
{
    gather_crowd(arena, crowd, class_name);
    uint32_t ships = crowd == CROWD_TWENTY_ON_ONE ? 20 : 8;
    CrowdFigures figures = {0};
    for (uint32_t seed = 1; seed <= runs; seed++) {
        arena_start(arena, seed);
        while (match_outcome(arena->match) == OUTCOME_OPEN &&
               arena_seconds(arena) < CROWD_SECONDS) {
            arena_step(arena);
            count_crowd_events(match_world(arena->match), &figures);
            for (uint32_t slot = 0; slot < ships; slot++) {
                figures.ship_minutes +=
                    arena_ship(arena, slot)->status == SHIP_FLYING ? TICK_SECONDS / 60 : 0;
            }
        }
    }
    return figures;
}

FormationFigures trial_formation(Arena *arena, const char *class_name, uint32_t runs)
{
    const ShipClass *ship_class = arena_class(arena, class_name);
    double radius = ship_class->compound.radius;
    arena_clear(arena);
    arena_add(arena, class_name, "blue", "regular", DVEC3_ZERO)->count = WING_SHIPS;
    FormationFigures figures = {0};
    for (uint32_t seed = 1; seed <= runs; seed++) {
        arena_start(arena, seed);
        for (uint32_t place = 0; place < WING_SHIPS; place++) {
            uint32_t wrong_place = (place + 1 + seed % (WING_SHIPS - 1)) % WING_SHIPS;
            arena_move(
                arena, place,
                dvec3_sub(formation_offset(wrong_place, radius), formation_offset(place, radius)));
        }
        double seconds = 60 + 40 * radius / ship_class->flight.top_speed;
        while (arena_seconds(arena) < seconds) {
            arena_step(arena);
            for (uint32_t slot = 0; slot < WING_SHIPS; slot++) {
                figures.collisions += arena_count(arena, EVENT_COLLISION, slot);
            }
        }
        for (uint32_t place = 1; place < WING_SHIPS; place++) {
            DVec3 local =
                body_to_local(&arena_ship(arena, 0)->body, arena_ship(arena, place)->body.position);
            double error = dvec3_distance(local, formation_offset(place, radius)) / radius;
            figures.worst_error = scalar_max(figures.worst_error, error);
        }
    }
    return figures;
}

double trial_coward(Arena *arena, const char *class_name, double morale, uint32_t runs)
{
    arena_clear(arena);
    arena_add(arena, "heavy_fighter", "blue", "regular", dvec3(0, 0, 600));
    arena_add(arena, class_name, "red", "rookie", dvec3(0, 0, -600))->morale = morale;
    double longest = 0;
    for (uint32_t seed = 1; seed <= runs; seed++) {
        arena_start(arena, seed);
        longest =
            scalar_max(longest, arena_finish(arena, DUEL_LIMIT) ? arena_seconds(arena) : HUGE_VAL);
    }
    return longest;
}
