#include "view/nearest.h"

#define LAST_OF_ALL 1e9       // added to a rank, to put it after any range
#define PURSUIT_METRES 1500.0 // between the hulls of a friend and an enemy who is a danger to it
#define BADLY_HURT 0.5F

// Things are ranked from the first to be offered, and things of one rank by their ids.
typedef struct Candidate {
    double rank; // infinite if it is not of the kind
    uint64_t id;
} Candidate;

typedef struct Search {
    Candidate last;
    Candidate first;
    Candidate next;
} Search;

static bool comes_before(Candidate a, Candidate b)
{
    return a.rank < b.rank || (a.rank == b.rank && a.id < b.id);
}

static Search search_after(Candidate last)
{
    return (Search){last, {HUGE_VAL, 0}, {HUGE_VAL, 0}};
}

static void consider(Search *search, Candidate candidate)
{
    if (comes_before(candidate, search->first)) {
        search->first = candidate;
    }
    if (comes_before(search->last, candidate) && comes_before(candidate, search->next)) {
        search->next = candidate;
    }
}

static uint64_t found(const Search *search)
{
    return search->next.id != 0 ? search->next.id : search->first.id;
}

static double range_to(const View *view, DVec3 point)
{
    const ViewShip *own = view_own_ship(view);
    return own ? dvec3_distance(own->current.position, point) : HUGE_VAL;
}

static Candidate torpedo_candidate(const View *view, const ViewMissile *missile)
{
    double range = range_to(view, missile->shot.position);
    bool fits = view->weapons[missile->shot.weapon].can_be_shot_down &&
                teams_are_hostile(missile->shot.team, view->report.own_team) &&
                range < view->cockpit.sensor_range;
    double rank = range + (view_missile_is_dormant(missile) ? LAST_OF_ALL : 0);
    return (Candidate){fits ? rank : HUGE_VAL, missile->serial};
}

uint32_t nearest_torpedo(const View *view, uint32_t last)
{
    Search search = search_after((Candidate){HUGE_VAL, 0});
    for (uint32_t i = 0; i < view->missile_count; i++) {
        if (view->missiles[i].serial == last) {
            search.last = torpedo_candidate(view, &view->missiles[i]);
        }
    }
    for (uint32_t i = 0; i < view->missile_count; i++) {
        consider(&search, torpedo_candidate(view, &view->missiles[i]));
    }
    return (uint32_t)found(&search);
}

typedef double (*ShipRanking)(const View *view, const ViewShip *ship);

static Candidate ship_candidate(const View *view, const ViewShip *ship, ShipRanking rank_of)
{
    bool offered =
        ship && view_ship_is_present(ship) && ship->sensed && ship->handle != view->cockpit.ship;
    return offered ? (Candidate){rank_of(view, ship), ship->handle} : (Candidate){HUGE_VAL, 0};
}

static ShipHandle nearest_ship(const View *view, ShipHandle last, ShipRanking rank_of)
{
    Search search = search_after(ship_candidate(view, view_find_ship(view, last), rank_of));
    for (uint32_t i = 0; i < view->ship_count; i++) {
        consider(&search, ship_candidate(view, &view->ships[i], rank_of));
    }
    return (ShipHandle)found(&search);
}

static double rank_as_bomber(const View *view, const ViewShip *ship)
{
    bool fits = view_ship_is_enemy(view, ship) && view_model_of(view, ship)->role == ROLE_BOMBER;
    return fits ? range_to(view, ship->current.position) : HUGE_VAL;
}

ShipHandle nearest_bomber(const View *view, ShipHandle last)
{
    return nearest_ship(view, last, rank_as_bomber);
}

static double rank_as_objective(const View *view, const ViewShip *ship)
{
    bool fits = ship->mark != VIEW_MARK_NONE || ship->is_ward;
    double rank =
        range_to(view, ship->current.position) + (ship->mark == VIEW_MARK_BONUS ? LAST_OF_ALL : 0);
    return fits ? rank : HUGE_VAL;
}

ShipHandle nearest_objective(const View *view, ShipHandle last)
{
    return nearest_ship(view, last, rank_as_objective);
}

static bool is_under_attack(const View *view, const ViewShip *ship)
{
    for (uint32_t i = 0; i < view->missile_count; i++) {
        if (view->missiles[i].target == ship->handle) {
            return true;
        }
    }
    for (const ViewShip *other = view->ships; other < view->ships + view->ship_count; other++) {
        if (other->target == ship->handle && view_ship_is_enemy(view, other) &&
            dvec3_distance(other->current.position, ship->current.position) <
                PURSUIT_METRES + (double)(view_model_of(view, ship)->radius +
                                          view_model_of(view, other)->radius)) {
            return true;
        }
    }
    return false;
}

// The hull counts for twice as much as the shields, which come back.
static double rank_as_friend_in_trouble(const View *view, const ViewShip *ship)
{
    if (ship->status != SHIP_FLYING || ship->team != view->report.own_team) {
        return HUGE_VAL;
    }
    double condition = (double)(2 * ship->hull + view_ship_shield_fraction(ship));
    if (is_under_attack(view, ship)) {
        return condition;
    }
    return ship->hull < BADLY_HURT ? LAST_OF_ALL + condition : HUGE_VAL;
}

ShipHandle nearest_friend_in_trouble(const View *view, ShipHandle last)
{
    return nearest_ship(view, last, rank_as_friend_in_trouble);
}

static Candidate turret_candidate(const View *view, const ViewShip *ship, uint32_t part)
{
    const ViewModel *model = view_model_of(view, ship);
    bool fits = ship->sensed && view_ship_is_enemy(view, ship) && part < model->part_count &&
                model->parts[part].system == SYSTEM_TURRET && ship->fractions[part] > 0;
    return (Candidate){fits ? range_to(view, view_part_position(view, ship, part)) : HUGE_VAL,
                       (uint64_t)ship->handle << 16U | (uint16_t)(part + 1)};
}

static void consider_turrets(Search *search, const View *view, const ViewShip *ship)
{
    const ViewModel *model = view_model_of(view, ship);
    for (uint32_t part = 0; model->turret_count > 0 && part < model->part_count; part++) {
        consider(search, turret_candidate(view, ship, part));
    }
}

ShipPart nearest_turret(const View *view, ShipPart last)
{
    Search search = search_after((Candidate){HUGE_VAL, 0});
    const ViewShip *held = view_find_present(view, last.ship);
    if (held) {
        search.last = turret_candidate(view, held, (uint32_t)last.part - 1);
        consider_turrets(&search, view, held);
    }
    bool keeps_ship = found(&search) != 0;
    for (uint32_t i = 0; i < view->ship_count && !keeps_ship; i++) {
        consider_turrets(&search, view, &view->ships[i]);
    }
    return (ShipPart){(ShipHandle)(found(&search) >> 16U), (uint16_t)found(&search)};
}
