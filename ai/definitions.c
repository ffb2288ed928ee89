#include "ai/definitions.h"

#include "core/memory.h"

const char *const PATTERN_NAMES[PATTERN_COUNT] = {
    "chase", "flee", "keep_distance", "broadside", "attack_run", "evade", "escort", "regroup",
};

const char *const BAND_NAMES[BAND_COUNT] = {"broken", "shaken", "wary", "confident", "fearless"};

const char *const CUE_NAMES[CUE_COUNT] = {
    [CUE_CONTACT] = "contact",
    [CUE_KILL] = "kill",
    [CUE_TAUNT] = "taunt",
    [CUE_UNDER_FIRE] = "under_fire",
    [CUE_MISSILE] = "missile",
    [CUE_CRIPPLED] = "crippled",
    [CUE_FRIENDLY_FIRE] = "friendly_fire",
    [CUE_WINGMAN_LOST] = "wingman_lost",
    [CUE_LEADER_LOST] = "leader_lost",
    [CUE_FLAGSHIP_LOST] = "flagship_lost",
    [CUE_REINFORCED] = "reinforced",
    [CUE_SHAKEN] = "shaken",
    [CUE_BROKEN] = "broken",
    [CUE_RALLIED] = "rallied",
    [CUE_JUMPING] = "jumping",
    [CUE_SURRENDER] = "surrender",
    [CUE_LAST_STAND] = "last_stand",
    [CUE_ATTACKING] = "attacking",
    [CUE_COVERING] = "covering",
    [CUE_FORMING_UP] = "forming_up",
    [CUE_RETREATING] = "retreating",
    [CUE_REFUSE] = "refuse",
    [CUE_UNABLE] = "unable",
    [CUE_PART_LOST] = "part_lost",
    [CUE_RESUPPLYING] = "resupplying",
    [CUE_RESUPPLIED] = "resupplied",
    [CUE_MOVING] = "moving",
    [CUE_EJECTING] = "ejecting",
    [CUE_LAST_WORDS] = "last_words",
    [CUE_POD_SEEN] = "pod_seen",
    [CUE_MOURNING] = "mourning",
    [CUE_PRAISE] = "praise",
};

const char *const RADIO_NAME_MARKS[RADIO_NAME_COUNT] = {"{self}", "{other}", "{friend}"};

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT] = {
    "very_easy", "easy", "normal", "hard", "very_hard",
};

void ai_definitions_free(AiDefinitions *definitions)
{
    memory_free(definitions->profiles);
    memory_free(definitions->tactics);
    memory_free(definitions->voices);
    *definitions = (AiDefinitions){0};
}

Skill ai_skill(const PilotProfile *profile, double experience)
{
    static const double errors_unlearnt = 0.65; // the share of them, with all experience
    static const double fear_unlearnt = 0.5;
    double errors = 1 - errors_unlearnt * experience;
    return (Skill){
        .aim_error = radians_from_degrees(profile->aim_error) * errors,
        .reaction = profile->reaction * errors,
        .flying = profile->flying + (1 - profile->flying) * experience,
        .shields = profile->shields + (1 - profile->shields) * experience,
        .nerve = profile->nerve + (1 - profile->nerve) * experience * fear_unlearnt,
    };
}

uint32_t ai_find_profile(const AiDefinitions *definitions, const char *name)
{
    return text_find_sorted(definitions->profiles, definitions->profile_count, sizeof(PilotProfile),
                            name);
}

uint32_t ai_find_tactics(const AiDefinitions *definitions, const char *name)
{
    return text_find_sorted(definitions->tactics, definitions->tactics_count, sizeof(TacticsTable),
                            name);
}

uint32_t ai_find_voice(const AiDefinitions *definitions, const char *name)
{
    return text_find_sorted(definitions->voices, definitions->voice_count, sizeof(RadioVoice),
                            name);
}

uint32_t ai_tactics_of_class(const AiDefinitions *definitions, const ShipClass *ship_class)
{
    uint32_t named = ai_find_tactics(definitions, ship_class->tactics);
    return named != NO_TACTICS ? named : ai_find_tactics(definitions, ROLE_NAMES[ship_class->role]);
}
