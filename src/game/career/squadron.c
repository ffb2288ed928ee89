#include "game/career/squadron.h"

#include <string.h>

#include "core/memory.h"

// Experience, from one mission.
static const double FOR_FLYING = 0.04;
static const double FOR_A_KILL = 0.02;
static const double MOST_FOR_KILLS = 0.06;

// Strain, from one mission. Grief is for a pilot of no nerve; one with all of it feels the least.
static const double GRIEF = 0.6;
static const double LEAST_GRIEF = 0.3; // as a share of that
static const double GRIEF_AT_HOME = 0.1;
static const double SHOCK_OF_EJECTING = 0.35;
static const double EASED_BY_FLYING = 0.15;
static const double EASED_BY_RESTING = 0.6;

static const double MORALE_LOST = 0.4; // at full strain
static const double MOOD_STRAINS[MOOD_COUNT] = {0, 0.15, 0.45};
static const double HUNDREDTHS = 100;

static const char NEWCOMER[] =
    "Came in with the last supply run, and is too new to have been given a callsign.";

void squadron_free(Squadron *squadron)
{
    memory_free(squadron->fallen);
    memory_free(squadron->won);
    *squadron = (Squadron){0};
}

const SquadronDef *squadron_def_for(const Definitions *definitions, const char *campaign)
{
    for (uint32_t i = 0; i < definitions->squadron_count; i++) {
        if (text_equal(definitions->squadrons[i].campaign, campaign)) {
            return &definitions->squadrons[i];
        }
    }
    return definitions_find_squadron(definitions, DEFAULT_SQUADRON);
}

static uint32_t place_of(const Squadron *squadron, const char *callsign)
{
    uint32_t place = 0;
    while (place < squadron->pilot_count &&
           !text_equal(squadron->pilots[place].person.callsign, callsign)) {
        place++;
    }
    return place;
}

const SquadronPilot *squadron_find(const Squadron *squadron, const char *callsign)
{
    uint32_t place = place_of(squadron, callsign);
    return place < squadron->pilot_count ? &squadron->pilots[place] : NULL;
}

static bool has_served(const Squadron *squadron, const char *callsign)
{
    for (uint32_t i = 0; i < squadron->fallen_count; i++) {
        if (text_equal(squadron->fallen[i].pilot.person.callsign, callsign)) {
            return true;
        }
    }
    return squadron_find(squadron, callsign) != NULL;
}

// Past the end of the file's list, a recruit has one pilot's given name and another's surname.
static Recruit recruit_number(const SquadronDef *def, uint32_t number)
{
    uint32_t round = number / def->pilot_count;
    if (round == 0) {
        return def->pilots[number];
    }
    const Recruit *given = &def->pilots[(number + round) % def->pilot_count];
    const char *family = def->pilots[def->pilot_count - 1 - number % def->pilot_count].name;
    const char *surname = strrchr(family, ' ') ? strrchr(family, ' ') + 1 : family;
    Recruit recruit = {.pitch = given->pitch};
    char suffix[CALLSIGN_SIZE] = "";
    if (round > 1) {
        text_format(suffix, sizeof suffix, " %u", round);
    }
    text_copy(recruit.callsign, sizeof recruit.callsign - strlen(suffix),
              surname[0] ? surname : given->callsign);
    text_append(recruit.callsign, sizeof recruit.callsign, "%s", suffix);
    text_format(recruit.name, sizeof recruit.name, "%.*s %s", (int)strcspn(given->name, " "),
                given->name, surname);
    text_copy(recruit.temper, sizeof recruit.temper, def->pilots[number % def->pilot_count].temper);
    text_copy(recruit.about, sizeof recruit.about, NEWCOMER);
    return recruit;
}

void squadron_recruit(Squadron *squadron, const SquadronDef *def)
{
    for (uint32_t number = 0; def && def->pilot_count > 0 && squadron->pilot_count < def->size;
         number++) {
        Recruit recruit = recruit_number(def, number);
        if (!has_served(squadron, recruit.callsign)) {
            squadron->pilots[squadron->pilot_count++] = (SquadronPilot){.person = recruit};
        }
    }
}

void squadron_swap(Squadron *squadron, const char *first, const char *second)
{
    uint32_t a = place_of(squadron, first);
    uint32_t b = place_of(squadron, second);
    if (a < squadron->pilot_count && b < squadron->pilot_count) {
        SquadronPilot kept = squadron->pilots[a];
        squadron->pilots[a] = squadron->pilots[b];
        squadron->pilots[b] = kept;
    }
}

bool squadron_has_won(const Squadron *squadron, const char *scenario)
{
    for (uint32_t i = 0; i < squadron->won_count; i++) {
        if (text_equal(squadron->won[i].scenario, scenario)) {
            return true;
        }
    }
    return false;
}

static uint32_t free_ships_of(const ScenarioShip *entry)
{
    return entry->squadron ? u32_min(entry->count, CREW_MOST_MEMBERS) - entry->crew_count : 0;
}

const ScenarioShip *squadron_entry_of(const Scenario *scenario, uint32_t place)
{
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        if (place < free_ships_of(&scenario->ships[i])) {
            return &scenario->ships[i];
        }
        place -= free_ships_of(&scenario->ships[i]);
    }
    return NULL;
}

// A pilot whose temper has gone with its mod flies as the entry says.
static CrewMember crew_member_of(const SquadronPilot *pilot, const AiDefinitions *ai)
{
    CrewMember member = {.experience = pilot->person.experience,
                         .morale = MORALE_OF_PROFILE,
                         .pitch = pilot->person.pitch,
                         .ejects = true};
    text_copy(member.callsign, sizeof member.callsign, pilot->person.callsign);
    text_copy(member.name, sizeof member.name, pilot->person.name);
    uint32_t profile = ai_find_profile(ai, pilot->person.temper);
    if (profile != NO_PROFILE) {
        text_copy(member.pilot, sizeof member.pilot, pilot->person.temper);
        member.morale = scalar_max(ai->profiles[profile].morale - MORALE_LOST * pilot->strain, 0);
    }
    return member;
}

void squadron_crew(const Squadron *squadron, const Definitions *definitions, Scenario *scenario)
{
    uint32_t place = 0;
    for (uint32_t i = 0; i < scenario->ship_count; i++) {
        ScenarioShip *entry = &scenario->ships[i];
        while (free_ships_of(entry) > 0 && place < squadron->pilot_count) {
            *MEMORY_APPEND(MEMORY_MATCH, entry->crew, entry->crew_count) =
                crew_member_of(&squadron->pilots[place++], &definitions->ai);
        }
    }
}

// NULL if the pilot did not fly.
static const WingmanReport *report_on(const FlightReport *report, const SquadronPilot *pilot)
{
    for (uint32_t i = 0; i < report->wingman_count; i++) {
        const WingmanReport *wingman = &report->wingmen[i];
        if (wingman->of_squadron && text_equal(wingman->person.callsign, pilot->person.callsign)) {
            return wingman;
        }
    }
    return NULL;
}

// Rounded, so that the file stays readable.
static double share_of(double value)
{
    return scalar_round(value * HUNDREDTHS, 0, (int32_t)HUNDREDTHS) / HUNDREDTHS;
}

static void come_back(SquadronPilot *pilot, const WingmanReport *flight, uint32_t deaths)
{
    if (!flight) {
        pilot->strain =
            share_of(scalar_max(pilot->strain - EASED_BY_RESTING, 0) + GRIEF_AT_HOME * deaths);
        return;
    }
    bool ejected = flight->fate == WINGMAN_EJECTED;
    pilot->missions = u32_min(pilot->missions + 1, CAREER_MOST_COUNT);
    pilot->kills = u32_min(pilot->kills + flight->kills, CAREER_MOST_COUNT);
    pilot->ejections = u32_min(pilot->ejections + ejected, CAREER_MOST_COUNT);
    pilot->person.experience = share_of(pilot->person.experience + FOR_FLYING +
                                        scalar_min(FOR_A_KILL * flight->kills, MOST_FOR_KILLS));
    pilot->strain = share_of(scalar_max(pilot->strain - EASED_BY_FLYING, 0) +
                             GRIEF * scalar_lerp(1, LEAST_GRIEF, flight->nerve) * deaths +
                             (ejected ? SHOCK_OF_EJECTING : 0));
}

static void add_to_roll(Squadron *squadron, const SquadronPilot *pilot, const FlightReport *report)
{
    if (squadron->fallen_count == SQUADRON_MOST_FALLEN) {
        memmove(squadron->fallen, squadron->fallen + 1,
                --squadron->fallen_count * sizeof(FallenPilot));
    }
    FallenPilot *fallen = MEMORY_APPEND(MEMORY_GAME, squadron->fallen, squadron->fallen_count);
    *fallen = (FallenPilot){.pilot = *pilot};
    text_copy(fallen->mission, sizeof fallen->mission, report->title);
    text_copy(fallen->lost_to, sizeof fallen->lost_to, report_on(report, pilot)->lost_to);
}

bool squadron_record(Squadron *squadron, const FlightReport *report)
{
    uint32_t flew = 0;
    uint32_t deaths = 0;
    for (uint32_t i = 0; i < squadron->pilot_count; i++) {
        const WingmanReport *flight = report_on(report, &squadron->pilots[i]);
        flew += flight != NULL;
        deaths += flight && flight->fate == WINGMAN_KILLED;
    }
    if (!report->won || flew == 0 || squadron_has_won(squadron, report->scenario) ||
        squadron->won_count == SQUADRON_MOST_MISSIONS) {
        return false;
    }
    text_copy(MEMORY_APPEND(MEMORY_GAME, squadron->won, squadron->won_count)->scenario, NAME_SIZE,
              report->scenario);
    uint32_t alive = 0;
    for (uint32_t i = 0; i < squadron->pilot_count; i++) {
        SquadronPilot pilot = squadron->pilots[i];
        const WingmanReport *flight = report_on(report, &pilot);
        come_back(&pilot, flight, deaths);
        if (flight && flight->fate == WINGMAN_KILLED) {
            add_to_roll(squadron, &pilot, report);
        } else {
            squadron->pilots[alive++] = pilot;
        }
    }
    squadron->pilot_count = alive;
    return true;
}

PilotMood squadron_mood(const SquadronPilot *pilot)
{
    return pilot->strain >= MOOD_STRAINS[MOOD_SHAKEN]   ? MOOD_SHAKEN
           : pilot->strain >= MOOD_STRAINS[MOOD_UNEASY] ? MOOD_UNEASY
                                                        : MOOD_READY;
}

const char *squadron_skill_title(double experience)
{
    static const char *const titles[] = {"Green", "Blooded", "Seasoned", "Veteran", "Elite"};
    static const double step = 0.18;
    return titles[scalar_round(floor(experience / step), 0, COUNT_OF(titles) - 1)];
}
