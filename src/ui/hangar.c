#include "ui/hangar.h"

#include "content/workshop.h"
#include "ui/shell.h"

#define TARGET_GAP 500.0 // metres of clear space ahead
#define DUEL_GAP 1500.0

enum {
    TARGET_COUNT = 3
};

static Scenario plan_sortie(const ShipClass *ship, const ShipClass *rival, Sortie sortie)
{
    bool is_duel = sortie == SORTIE_DUEL;
    Scenario scenario = scenario_default();
    text_copy(scenario.title, sizeof scenario.title, is_duel ? "Duel" : "Test flight");
    scenario_add_ship(&scenario, "you", ship->name, "blue", PILOT_PLAYER);
    ScenarioShip *enemy = scenario_add_ship(&scenario, is_duel ? "rival" : "target", rival->name,
                                            "red", is_duel ? DEFAULT_PROFILE : PILOT_NONE);
    double distance =
        (is_duel ? DUEL_GAP : TARGET_GAP) + ship->compound.radius + rival->compound.radius;
    enemy->count = is_duel ? 1 : TARGET_COUNT;
    enemy->position = dvec3(0, rival->compound.radius + ship->compound.radius, -distance);
    enemy->orientation = quat_facing(dvec3_negate(DVEC3_FORWARD), DVEC3_UP);
    return scenario;
}

static Session *start_sortie(Shell *shell, Sortie sortie, Error *error)
{
    const Content *content = shell->content;
    uint32_t ship = content_find_class(content, shell->hangar.ship, error);
    uint32_t rival = content_find_class(content, shell->hangar.rival, error);
    if (ship == NO_CLASS || rival == NO_CLASS) {
        return NULL;
    }
    const ShipClass *classes = content->definitions->catalogue.classes;
    Scenario scenario = plan_sortie(&classes[ship], &classes[rival], sortie);
    MatchSetup setup = {.definitions = content->definitions,
                        .scenario = &scenario,
                        .seed = random_bits(&shell->seeds)};
    rules_set_difficulty(&setup.rules, shell->settings.difficulty);
    Session *session = session_start_solo(&setup, error);
    scenario_free(&scenario);
    return session;
}

void hangar_fly(Shell *shell, Sortie sortie)
{
    Error error;
    Session *session = start_sortie(shell, sortie, &error);
    if (!session) {
        shell_notify(shell, "%s", error.message);
        return;
    }
    shell_adopt(shell, session);
    shell->hangar.flight_serial = shell->session_serial;
    shell_greet_new_pilot(shell);
}

void hangar_copy(Shell *shell)
{
    char name[NAME_SIZE];
    char path[PATH_SIZE];
    Error error;
    if (workshop_copy_ship(shell->content, shell->hangar.ship, NULL, name, path, &error)) {
        text_copy(shell->hangar.copy, sizeof shell->hangar.copy, name);
        shell_notify(shell, "Your copy is %s", path);
    } else {
        shell_notify(shell, "%s", error.message);
    }
}

bool hangar_awaits_return(const Shell *shell)
{
    return shell->in_battle && shell->hangar.flight_serial == shell->session_serial;
}
