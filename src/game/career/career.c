#include "game/career/career.h"

#include "core/memory.h"

typedef enum ChangeKind {
    CHANGE_FLIGHT,
    CHANGE_SWAP,
    CHANGE_RESTART
} ChangeKind;

// It is made once to the career in hand, and again to the file when that is saved.
typedef struct CareerChange {
    ChangeKind kind;
    char campaign[NAME_SIZE];
    SquadronDef *def;     // owned; NULL if the squadron is not concerned or has no file
    FlightReport *report; // owned, for a flight
    char callsigns[2][CALLSIGN_SIZE];
} CareerChange;

static Squadron *find_squadron(const ServiceRecord *record, const char *campaign)
{
    for (uint32_t i = 0; i < record->squadron_count; i++) {
        if (text_equal(record->squadrons[i].campaign, campaign)) {
            return &record->squadrons[i];
        }
    }
    return NULL;
}

// NULL if the record has no room for another.
static Squadron *open_squadron(ServiceRecord *record, const CareerChange *change)
{
    Squadron *squadron = find_squadron(record, change->campaign);
    if (!squadron && record->squadron_count < CAREER_MOST_SQUADRONS) {
        squadron = MEMORY_APPEND(MEMORY_GAME, record->squadrons, record->squadron_count);
        *squadron = (Squadron){0};
        text_copy(squadron->campaign, NAME_SIZE, change->campaign);
    }
    if (squadron) {
        squadron_recruit(squadron, change->def);
    }
    return squadron;
}

static void add_count(uint32_t *total, uint32_t more)
{
    *total += u32_min(more, CAREER_MOST_COUNT - *total);
}

static void add_class_kills(ServiceRecord *record, const ClassKills *kills)
{
    uint32_t line = 0;
    while (line < record->class_count && !text_equal(record->kills[line].title, kills->title)) {
        line++;
    }
    if (line == record->class_count && line < CAREER_MOST_CLASSES) {
        record->kills[record->class_count++] = *kills;
    } else if (line < record->class_count) {
        add_count(&record->kills[line].count, kills->count);
    }
    for (; line > 0 && line < record->class_count &&
           record->kills[line].count > record->kills[line - 1].count;
         line--) {
        ClassKills passed = record->kills[line - 1];
        record->kills[line - 1] = record->kills[line];
        record->kills[line] = passed;
    }
}

static void add_figures(ServiceRecord *record, const FlightReport *report)
{
    Figures *total = &record->figures;
    add_count(&record->flights, 1);
    add_count(&total->kills, report->figures.kills);
    add_count(&total->parts_shot_off, report->figures.parts_shot_off);
    add_count(&total->shots, report->figures.shots);
    add_count(&total->hits, report->figures.hits);
    add_count(&total->ships_lost, report->figures.ships_lost);
    add_count(&total->ejections, report->figures.ejections);
    add_count(&total->seconds, report->figures.seconds);
    for (uint32_t i = 0; i < report->class_count; i++) {
        add_class_kills(record, &report->kills[i]);
    }
}

static void apply(ServiceRecord *record, const CareerChange *change)
{
    if (change->report) {
        add_figures(record, change->report);
    }
    Squadron *squadron = change->campaign[0] ? open_squadron(record, change) : NULL;
    if (!squadron) {
        return;
    }
    if (change->kind == CHANGE_FLIGHT) {
        squadron_record(squadron, change->report);
        squadron_recruit(squadron, change->def);
    } else if (change->kind == CHANGE_SWAP) {
        squadron_swap(squadron, change->callsigns[0], change->callsigns[1]);
    } else {
        squadron_free(squadron);
        text_copy(squadron->campaign, NAME_SIZE, change->campaign);
    }
}

// `definitions` is NULL for a change that needs no recruits.
static void make_change(Career *career, CareerChange change, const Definitions *definitions,
                        const char *campaign)
{
    const SquadronDef *def = definitions ? squadron_def_for(definitions, campaign) : NULL;
    change.def = def ? memory_duplicate(MEMORY_GAME, def, 1, sizeof *def) : NULL;
    text_copy(change.campaign, sizeof change.campaign, campaign);
    apply(&career->record, &change);
    *MEMORY_APPEND(MEMORY_GAME, career->changes, career->change_count) = change;
    career->file.unsaved = true;
}

static void forget_changes(Career *career)
{
    for (size_t i = 0; i < career->change_count; i++) {
        memory_free(career->changes[i].def);
        memory_free(career->changes[i].report);
    }
    memory_free(career->changes);
    career->changes = NULL;
    career->change_count = 0;
}

bool career_load(Career *career, const char *path, Error *error)
{
    *career = (Career){0};
    return saved_file_load(&career->file, path, career_file_section(&career->record), error);
}

static void apply_changes(SavedSection stored, const void *context)
{
    const Career *career = context;
    for (size_t i = 0; i < career->change_count; i++) {
        apply(stored.record, &career->changes[i]);
    }
}

bool career_save(Career *career, Error *error)
{
    ServiceRecord stored = {0};
    bool saved =
        saved_file_save(&career->file, career_file_section(&stored), apply_changes, career, error);
    if (saved) {
        forget_changes(career);
    }
    if (saved && career->file.path[0]) {
        career_file_free_record(&career->record);
        career->record = stored;
    } else {
        career_file_free_record(&stored);
    }
    return saved;
}

Career career_hand_over(Career *career)
{
    Career copy = {.file = saved_file_hand_over(&career->file),
                   .changes = career->changes,
                   .change_count = career->change_count};
    career->changes = NULL;
    career->change_count = 0;
    return copy;
}

void career_take_back(Career *career, Career *copy)
{
    saved_file_take_back(&career->file, &copy->file);
    if (!copy->file.unsaved && copy->file.path[0]) {
        career_file_free_record(&career->record);
        career->record = copy->record;
        apply_changes(career_file_section(&career->record), career);
    }
    // Any that the copy still has are older than those made meanwhile.
    for (size_t i = 0; i < career->change_count; i++) {
        *MEMORY_APPEND(MEMORY_GAME, copy->changes, copy->change_count) = career->changes[i];
    }
    memory_free(career->changes);
    career->changes = copy->changes;
    career->change_count = copy->change_count;
    *copy = (Career){0};
}

void career_free(Career *career)
{
    forget_changes(career);
    career_file_free_record(&career->record);
    *career = (Career){0};
}

Squadron career_squadron(const Career *career, const Definitions *definitions, const char *campaign)
{
    const Squadron *stored = find_squadron(&career->record, campaign);
    Squadron squadron = stored ? *stored : (Squadron){0};
    text_copy(squadron.campaign, NAME_SIZE, campaign);
    squadron_recruit(&squadron, squadron_def_for(definitions, campaign));
    return squadron;
}

void career_crew_scenario(const Career *career, const Definitions *definitions, Scenario *scenario)
{
    if (scenario->chapter.campaign[0]) {
        Squadron squadron = career_squadron(career, definitions, scenario->chapter.campaign);
        squadron_crew(&squadron, definitions, scenario);
    }
}

static Consequence consequence_of(const Squadron *squadron, const FlightReport *report)
{
    bool flew = false;
    for (uint32_t i = 0; i < report->wingman_count && report->campaign[0]; i++) {
        flew |= report->wingmen[i].of_squadron &&
                squadron_find(squadron, report->wingmen[i].person.callsign) != NULL;
    }
    return !flew                                          ? CONSEQUENCE_NONE
           : squadron_has_won(squadron, report->scenario) ? CONSEQUENCE_EXERCISE
           : report->won                                  ? CONSEQUENCE_KEPT
                                                          : CONSEQUENCE_UNDONE;
}

Consequence career_record(Career *career, const Definitions *definitions,
                          const FlightReport *report)
{
    Squadron squadron = career_squadron(career, definitions, report->campaign);
    Consequence consequence = consequence_of(&squadron, report);
    bool is_kept = consequence == CONSEQUENCE_KEPT;
    CareerChange change = {.kind = CHANGE_FLIGHT,
                           .report = memory_duplicate(MEMORY_GAME, report, 1, sizeof *report)};
    make_change(career, change, is_kept ? definitions : NULL, is_kept ? report->campaign : "");
    return consequence;
}

void career_swap_pilots(Career *career, const Definitions *definitions, const char *campaign,
                        const char *first, const char *second)
{
    CareerChange change = {.kind = CHANGE_SWAP};
    text_copy(change.callsigns[0], CALLSIGN_SIZE, first);
    text_copy(change.callsigns[1], CALLSIGN_SIZE, second);
    make_change(career, change, definitions, campaign);
}

void career_restart_squadron(Career *career, const char *campaign)
{
    make_change(career, (CareerChange){.kind = CHANGE_RESTART}, NULL, campaign);
}
