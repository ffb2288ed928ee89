#include "ui/hud/advice.h"

#define STOPPED_SHARE 0.75     // of a blow, from which it counts as stopped
#define ATTACK_GAP_SECONDS 5.0 // with no hit, after which another attack begins
#define QUIET_SECONDS 60.0     // before the same advice is given again

enum {
    TELLING_HITS = 4, // that armour must stop first, since a stray shot needs no advice
    MOST_REPEATS = 2
};

const char *const ADVICE_TEXTS[ADVICE_TOPIC_COUNT] = {
    [ADVICE_WEAK_POINTS] = "Armour is stopping your shots. Use torpedoes, or shoot the turrets and "
                           "engines: {part_next} picks one.",
    [ADVICE_HEAVIER_WEAPON] = "Armour is stopping your shots. Use torpedoes or a heavier gun.",
    [ADVICE_LOST_PART] = "A lost part cannot be repaired. Fly close to a supply ship, a carrier or "
                         "a station to get it back.",
};

bool advice_hit_was_stopped(const Event *hit)
{
    return hit->amount > 0 && hit->amount >= STOPPED_SHARE * (hit->amount + hit->part_damage);
}

void advice_offer(Advice *advice, AdviceTopic topic, double time)
{
    if (advice->counts[topic] == 0 ||
        (advice->counts[topic] < MOST_REPEATS && time - advice->given[topic] >= QUIET_SECONDS)) {
        advice->latest = topic;
        advice->given[topic] = time;
        advice->counts[topic]++;
    }
}

// Turrets aim themselves, so their hits say nothing about the player's aim.
static bool is_turret_fire(const ViewCockpit *cockpit, const Event *hit)
{
    for (uint32_t i = 0; i < cockpit->group_count; i++) {
        if (cockpit->groups[i].weapon == hit->weapon) {
            return cockpit->groups[i].system == SYSTEM_TURRET;
        }
    }
    return false;
}

static bool is_weak_point(const ViewModel *model, const ViewShip *ship, uint32_t part)
{
    System system = model->parts[part].system;
    return (system == SYSTEM_TURRET || system == SYSTEM_ENGINE) && ship->fractions[part] > 0;
}

static AdviceTopic topic_for(const View *view, const ViewShip *struck, uint32_t struck_part)
{
    const ViewModel *model = view_model_of(view, struck);
    bool has_weak_point = false;
    for (uint32_t part = 0; part < model->part_count; part++) {
        if (is_weak_point(model, struck, part)) {
            if (part == struck_part) {
                return ADVICE_HEAVIER_WEAPON;
            }
            has_weak_point = true;
        }
    }
    return has_weak_point ? ADVICE_WEAK_POINTS : ADVICE_HEAVIER_WEAPON;
}

void advice_note_hit(Advice *advice, const View *view, const ViewShip *struck, const Event *hit,
                     double time)
{
    if (hit->amount + hit->part_damage <= 0 || is_turret_fire(&view->cockpit, hit)) {
        return;
    }
    if (time - advice->last_hit > ATTACK_GAP_SECONDS) {
        advice->stopped_hits = 0;
    }
    advice->last_hit = time;
    if (!advice_hit_was_stopped(hit)) {
        advice->stopped_hits -= advice->stopped_hits > 0;
    } else if (++advice->stopped_hits == TELLING_HITS) {
        advice->stopped_hits = 0;
        advice_offer(advice, topic_for(view, struck, hit->part), time);
    }
}
