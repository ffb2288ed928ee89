#include "ui/hangar.h"

#include "content/workshop.h"
#include "ui/screens/launching.h"

#define TARGET_GAP 500.0 // metres of clear space ahead
#define DUEL_GAP 1500.0

enum {
    TARGET_COUNT = 3
};

static Scenario plan_sortie(const ShipClass *ship, const ShipClass *rival, HangarFlight sortie)
{
    bool is_duel = sortie == HANGAR_DUEL;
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

void hangar_fly(Shell *shell, const ShipClass *ship, const ShipClass *rival, HangarFlight sortie)
{
    Scenario scenario = plan_sortie(ship, rival, sortie);
    if (launching_fly(shell, &scenario, random_bits(&shell->seeds))) {
        shell->hangar.flight_serial = shell->session_serial;
    }
    scenario_free(&scenario);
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
