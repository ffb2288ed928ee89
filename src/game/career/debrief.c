#include "game/career/debrief.h"

#include "game/campaign.h"

// The callsigns that one sentence is about.
typedef struct Subjects {
    const char *callsigns[REPORT_MOST_WINGMEN];
    uint32_t count;
} Subjects;

static void add_sentence(Debrief *debrief, const char *sentence)
{
    text_append(debrief->news, sizeof debrief->news, "%s%s", debrief->news[0] ? " " : "", sentence);
}

// Says nothing of nobody.
static void tell_of(Debrief *debrief, const Subjects *subjects, const char *of_one,
                    const char *of_several)
{
    char sentence[REPORT_REASON_SIZE] = "";
    for (uint32_t i = 0; i < subjects->count; i++) {
        const char *joint = i == 0 ? "" : i + 1 < subjects->count ? ", " : " and ";
        text_append(sentence, sizeof sentence, "%s%s", joint, subjects->callsigns[i]);
    }
    if (subjects->count > 0) {
        text_append(sentence, sizeof sentence, " %s.", subjects->count == 1 ? of_one : of_several);
        add_sentence(debrief, sentence);
    }
}

static void tell_of_dead(Debrief *debrief)
{
    Subjects dead = {0};
    for (uint32_t i = 0; i < debrief->report.wingman_count; i++) {
        const WingmanReport *wingman = &debrief->report.wingmen[i];
        if (wingman->of_squadron && wingman->fate == WINGMAN_KILLED) {
            dead.callsigns[dead.count++] = wingman->person.callsign;
        }
    }
    if (debrief->consequence == CONSEQUENCE_KEPT) {
        tell_of(debrief, &dead, "is gone for good", "are gone for good");
        if (dead.count == 0) {
            add_sentence(debrief, "Everybody came home.");
        }
    } else if (debrief->consequence != CONSEQUENCE_NONE) {
        add_sentence(debrief, debrief->consequence == CONSEQUENCE_UNDONE
                                  ? "A failed mission costs the squadron nothing."
                                  : "You had won this mission before, so it was an exercise.");
        tell_of(debrief, &dead, "will fly again", "will fly again");
    }
}

static void tell_of_living(Debrief *debrief, const Squadron *before, const Squadron *after)
{
    Subjects joined = {0};
    Subjects shaken = {0};
    for (uint32_t i = 0; i < after->pilot_count; i++) {
        const SquadronPilot *pilot = &after->pilots[i];
        const SquadronPilot *earlier = squadron_find(before, pilot->person.callsign);
        const char *skill = squadron_skill_title(pilot->person.experience);
        if (!earlier) {
            joined.callsigns[joined.count++] = pilot->person.callsign;
        } else if (!text_equal(skill, squadron_skill_title(earlier->person.experience))) {
            char sentence[NAME_SIZE];
            text_format(sentence, sizeof sentence, "%s is now rated %s.", pilot->person.callsign,
                        skill);
            add_sentence(debrief, sentence);
        }
        if (squadron_mood(pilot) == MOOD_SHAKEN) {
            shaken.callsigns[shaken.count++] = pilot->person.callsign;
        }
    }
    tell_of(debrief, &shaken, "is shaken, and needs a rest", "are shaken, and need a rest");
    tell_of(debrief, &joined, "joins the squadron", "join the squadron");
}

void debrief_credit(Debrief *debrief, Career *career, const Progress *progress,
                    const Content *content, uint32_t level)
{
    const FlightReport *report = &debrief->report;
    const Definitions *definitions = content->definitions;
    debrief->news[0] = '\0';
    debrief->consequence = CONSEQUENCE_NONE;
    if (!text_equal(report->campaign, TRAINING_CAMPAIGN)) {
        Squadron before = career_squadron(career, definitions, report->campaign);
        FlightReport uncounted = *report;
        flight_report_subtract(&uncounted, &debrief->resumed_from);
        debrief->consequence = career_record(career, definitions, &uncounted);
        tell_of_dead(debrief);
        if (debrief->consequence == CONSEQUENCE_KEPT) {
            Squadron after = career_squadron(career, definitions, report->campaign);
            tell_of_living(debrief, &before, &after);
        }
    }
    Standing standing = standing_of(career, progress, content);
    if (standing.level > level) {
        char sentence[NAME_SIZE];
        text_format(sentence, sizeof sentence, "You are promoted to %s.", standing.rank->title);
        add_sentence(debrief, sentence);
    }
}
