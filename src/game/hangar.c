#include "game/hangar.h"

#include <stdlib.h>
#include <string.h>

#include "content/workshop.h"
#include "core/memory.h"

#define FIRST_SHIP "scout"
#define FIRST_RIVAL "raider"
#define TARGET_GAP 500.0 // metres of clear space ahead
#define DUEL_GAP 1500.0

enum {
    TARGET_COUNT = 3
};

static int compare_classes(const void *first, const void *second)
{
    const ShipClass *a = *(const ShipClass *const *)first;
    const ShipClass *b = *(const ShipClass *const *)second;
    int order = a->role != b->role ? (int)a->role - (int)b->role : strcmp(a->title, b->title);
    return order != 0 ? order : strcmp(a->name, b->name);
}

static void list_classes(Hangar *hangar, const GameData *data)
{
    const Catalogue *catalogue = &data->content->definitions->catalogue;
    memory_free((void *)hangar->classes);
    hangar->classes = MEMORY_NEW(MEMORY_GAME, const ShipClass *, catalogue->class_count);
    hangar->class_count = 0;
    hangar->data_serial = data->serial;
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        const ShipClass *ship = &catalogue->classes[i];
        // A mod's props stay, since this is where they are worked on.
        if (!ship->prop || !content_source(data->content, SOURCE_SHIP, ship->name)->shipped) {
            hangar->classes[hangar->class_count++] = ship;
        }
    }
    qsort((void *)hangar->classes, hangar->class_count, sizeof(ShipClass *), compare_classes);
}

int hangar_find(const Hangar *hangar, const char *name)
{
    int place = (int)hangar->class_count - 1;
    while (place >= 0 && !text_equal(hangar->classes[place]->name, name)) {
        place--;
    }
    return place;
}

// Gives `name` a class that exists, and returns its place in the list.
static int settle_class(const Hangar *hangar, char name[NAME_SIZE], const char *usual)
{
    int place = hangar_find(hangar, name);
    place = place >= 0 ? place : hangar_find(hangar, usual);
    place = place >= 0 ? place : 0;
    text_copy(name, NAME_SIZE, hangar->classes[place]->name);
    return place;
}

const ShipClass *hangar_update(Hangar *hangar, const GameData *data)
{
    if (!hangar->classes || hangar->data_serial != data->serial) {
        list_classes(hangar, data);
    }
    if (hangar->class_count == 0) {
        return NULL;
    }
    if (hangar_find(hangar, hangar->copy) >= 0) {
        text_copy(hangar->rival, sizeof hangar->rival, hangar->ship);
        text_copy(hangar->ship, sizeof hangar->ship, hangar->copy);
        hangar->copy[0] = '\0';
    }
    settle_class(hangar, hangar->rival, FIRST_RIVAL);
    return hangar->classes[settle_class(hangar, hangar->ship, FIRST_SHIP)];
}

static Scenario plan_flight(const ShipClass *ship, const ShipClass *rival, HangarFlight flight)
{
    bool is_duel = flight == HANGAR_DUEL;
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

bool hangar_fly(const Hangar *hangar, HangarFlight flight, Battle *battle, Difficulty difficulty,
                Error *error)
{
    Scenario scenario = plan_flight(hangar->classes[hangar_find(hangar, hangar->ship)],
                                    hangar->classes[hangar_find(hangar, hangar->rival)], flight);
    bool started = battle_start(battle, &scenario, random_bits(&battle->seeds), difficulty, error);
    battle->origin = started ? ORIGIN_HANGAR : battle->origin;
    if (started && flight == HANGAR_TEST_FLIGHT) {
        battle_mark_test_flight(battle);
    }
    scenario_free(&scenario);
    return started;
}

bool hangar_copy(Hangar *hangar, const Content *content, char path[PATH_SIZE], Error *error)
{
    char name[NAME_SIZE];
    bool copied = workshop_copy_ship(content, hangar->ship, NULL, name, path, error);
    if (copied) {
        text_copy(hangar->copy, sizeof hangar->copy, name);
    }
    return copied;
}

void hangar_free(Hangar *hangar)
{
    memory_free((void *)hangar->classes);
}
