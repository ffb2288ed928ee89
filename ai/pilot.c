#include "ai/pilot.h"

static const Field COURSE_FIELDS[] = {
    FIELD(Course, facing, FIELD_F64),
    FIELD(Course, velocity, FIELD_F64),
    FIELD(Course, up, FIELD_F64),
    FIELD(Course, flags, FIELD_U64),
};
static const RecordType COURSE_RECORD = RECORD_TYPE(Course, COURSE_FIELDS);

static const Field ROUTE_FIELDS[] = {
    FIELD(Route, waypoints, FIELD_F64),      FIELD(Route, leg_end, FIELD_F64),
    FIELD(Route, end_speed, FIELD_F64),      FIELD(Route, plan_tick, FIELD_U32),
    FIELD(Route, waypoint_count, FIELD_U16), FIELD(Route, leg, FIELD_U16),
};
static const RecordType ROUTE_RECORD = RECORD_TYPE(Route, ROUTE_FIELDS);

static const Field JOURNEY_FIELDS[] = {
    FIELD(Journey, berth, FIELD_F64),
    FIELD(Journey, stage, FIELD_U64),
};
static const RecordType JOURNEY_RECORD = RECORD_TYPE(Journey, JOURNEY_FIELDS);

static const Field PERSONA_FIELDS[] = {
    FIELD(Persona, eject_tick, FIELD_U32),
    FIELD(Persona, voice, FIELD_U16),
    FIELD(Persona, experience, FIELD_U8),
    FIELD(Persona, named, FIELD_U8),
};
static const RecordType PERSONA_RECORD = RECORD_TYPE(Persona, PERSONA_FIELDS);

static const Field SORTIE_FIELDS[] = {
    FIELD(Sortie, carrier, FIELD_U32),     FIELD(Sortie, hangar, FIELD_U32),
    FIELD(Sortie, stage, FIELD_U16),       FIELD(Sortie, call, FIELD_U16),
    FIELD(Sortie, launch_tick, FIELD_U32), FIELD(Sortie, landing_tick, FIELD_U32),
    FIELD(Sortie, recall_tick, FIELD_U32),
};
static const RecordType SORTIE_RECORD = RECORD_TYPE(Sortie, SORTIE_FIELDS);

static const Field TASK_FIELDS[] = {
    FIELD(Task, parts, FIELD_U64),   FIELD(Task, place, FIELD_F64), FIELD(Task, radius, FIELD_F64),
    FIELD(Task, subject, FIELD_U32), FIELD(Task, kind, FIELD_U32),
};
static const RecordType TASK_RECORD = RECORD_TYPE(Task, TASK_FIELDS);

static const Field MIND_FIELDS[] = {
    FIELD_NESTED(Mind, input, SHIP_INPUT_RECORD),
    FIELD(Mind, flags, FIELD_U16),
    FIELD(Mind, profile, FIELD_U16),
    FIELD(Mind, attackers, FIELD_U16),
    FIELD(Mind, target_part, FIELD_U16),
    FIELD(Mind, target, FIELD_U32),
    FIELD(Mind, menace, FIELD_U32),
    FIELD(Mind, band, FIELD_U8),
    FIELD(Mind, pattern, FIELD_U8),
    FIELD(Mind, manoeuvre, FIELD_U8),
    FIELD(Mind, resolve, FIELD_U8),
    FIELD(Mind, order, FIELD_U8),
    FIELD(Mind, hazard_count, FIELD_U8),
    FIELD(Mind, radio_turn, FIELD_U16),
    FIELD_NESTED(Mind, persona, PERSONA_RECORD),
    FIELD(Mind, random, FIELD_U64),
    FIELD_NESTED(Mind, course, COURSE_RECORD),
    FIELD(Mind, seen_velocity, FIELD_F64),
    FIELD(Mind, aim_error, FIELD_F64),
    FIELD(Mind, aim_error_goal, FIELD_F64),
    FIELD(Mind, steadiness, FIELD_F64),
    FIELD(Mind, heading, FIELD_F64),
    FIELD(Mind, destination, FIELD_F64),
    FIELD(Mind, search, FIELD_F64),
    FIELD(Mind, detour, FIELD_F64),
    FIELD(Mind, blocked, FIELD_F64),
    FIELD(Mind, circling, FIELD_F64),
    FIELD(Mind, morale, FIELD_F64),
    FIELD(Mind, temper, FIELD_F64),
    FIELD(Mind, rout, FIELD_F64),
    FIELD(Mind, stalemate, FIELD_F64),
    FIELD(Mind, futility, FIELD_F64),
    FIELD(Mind, friends, FIELD_F64),
    FIELD(Mind, enemies, FIELD_F64),
    FIELD(Mind, company, FIELD_F64),
    FIELD(Mind, scan_radius, FIELD_F64),
    FIELD(Mind, guardian, FIELD_U32),
    FIELD(Mind, ward, FIELD_U32),
    FIELD(Mind, supplier, FIELD_U32),
    FIELD(Mind, order_subject, FIELD_U32),
    FIELD(Mind, cover, FIELD_U32),
    FIELD(Mind, torpedo, FIELD_U32),
    FIELD(Mind, broadside, FIELD_U32),
    FIELD(Mind, wing, FIELD_U32),
    FIELD(Mind, place, FIELD_U32),
    FIELD(Mind, contact_tick, FIELD_U32),
    FIELD(Mind, alarm_tick, FIELD_U32),
    FIELD(Mind, choice_tick, FIELD_U32),
    FIELD(Mind, leg_tick, FIELD_U32),
    FIELD(Mind, manoeuvre_tick, FIELD_U32),
    FIELD(Mind, break_tick, FIELD_U32),
    FIELD(Mind, detour_tick, FIELD_U32),
    FIELD(Mind, flank_tick, FIELD_U32),
    FIELD(Mind, broadside_tick, FIELD_U32),
    FIELD(Mind, cover_tick, FIELD_U32),
    FIELD(Mind, supply_tick, FIELD_U32),
    FIELD(Mind, line_tick, FIELD_U32),
    FIELD(Mind, launch_tick, FIELD_U32),
    FIELD(Mind, radio_tick, FIELD_U32),
    FIELD(Mind, missile_thoughts, FIELD_U32),
    FIELD(Mind, hazards, FIELD_U32),
    FIELD_NESTED(Mind, sortie, SORTIE_RECORD),
    FIELD_NESTED(Mind, journey, JOURNEY_RECORD),
    FIELD(Mind, post, FIELD_F64),
    FIELD(Mind, vantage, FIELD_F64),
    FIELD_NESTED(Mind, route, ROUTE_RECORD),
    FIELD_NESTED(Mind, task, TASK_RECORD),
};
const RecordType MIND_RECORD = RECORD_TYPE(Mind, MIND_FIELDS);

static const Field WING_MIND_FIELDS[] = {
    FIELD(WingMind, morale, FIELD_F64),     FIELD(WingMind, weight, FIELD_F64),
    FIELD(WingMind, radius, FIELD_F64),     FIELD(WingMind, first_slot, FIELD_U32),
    FIELD(WingMind, last_slot, FIELD_U32),  FIELD(WingMind, leader, FIELD_U32),
    FIELD(WingMind, radio_tick, FIELD_U32),
};
const RecordType WING_MIND_RECORD = RECORD_TYPE(WingMind, WING_MIND_FIELDS);

static Skill skill_of(const Pilots *pilots, const Mind *mind)
{
    const AiDefinitions *definitions = pilots->setup.definitions;
    Skill skill = ai_skill(&definitions->profiles[mind->profile],
                           (double)mind->persona.experience / FULL_EXPERIENCE);
    if (mind_has(mind, MIND_OPPOSES_PERSON)) {
        const DifficultyDef *difficulty = &definitions->difficulties[pilots->setup.difficulty];
        skill.aim_error *= difficulty->aim_error;
        skill.reaction *= difficulty->reaction;
        skill.flying = scalar_clamp(skill.flying + difficulty->skill, 0, 1);
        skill.shields = scalar_clamp(skill.shields + difficulty->skill, 0, 1);
        skill.nerve = scalar_clamp(skill.nerve + difficulty->nerve, 0, 1);
    }
    return skill;
}

Pilot pilot_in(Pilots *pilots, World *world, uint32_t slot)
{
    const Ship *ship = &world->ships[slot];
    return (Pilot){
        .pilots = pilots,
        .world = world,
        .mind = &pilots->minds[slot],
        .ship = ship,
        .ship_class = world_class_of(world, ship),
        .airframe = &pilots->airframes[ship->class_index],
        .skill = skill_of(pilots, &pilots->minds[slot]),
        .slot = slot,
        .tick = world->clock.tick,
    };
}

bool pilot_is_flying(const Pilots *pilots, const World *world, uint32_t slot)
{
    return slot < pilots->mind_count &&
           (pilots->minds[slot].flags & (MIND_SEATED | MIND_PERSON)) == MIND_SEATED &&
           world->ships[slot].status == SHIP_FLYING;
}

uint32_t pilot_tick_within(const Pilot *pilot, double least, double most)
{
    return pilot->tick + ticks_from_seconds(random_range(&pilot->mind->random, least, most));
}

uint32_t pilot_tick_about(const Pilot *pilot, double seconds)
{
    static const double spread = 0.3;
    return pilot_tick_within(pilot, (1 - spread) * seconds, (1 + spread) * seconds);
}

bool pilot_was_hit(const Pilot *pilot, double seconds)
{
    uint32_t hit_tick = pilot->ship->hit_tick;
    return hit_tick != 0 && pilot_seconds_since(pilot, hit_tick) <= seconds;
}

bool pilot_can_fight(const Pilot *pilot)
{
    static const System weapons[] = {SYSTEM_GUN, SYSTEM_TURRET};
    bool sees_by_turrets = pilot->airframe->big && pilot->airframe->turret_range > 0;
    if (ship_sensor_range(pilot->ship, pilot->ship_class) == 0 && !sees_by_turrets) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(weapons); i++) {
        if (pilot->ship_class->armed_parts[weapons[i]] > 0 &&
            pilot->ship->systems[weapons[i]] > 0) {
            return true;
        }
    }
    return false;
}
