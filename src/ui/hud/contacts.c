#include "ui/hud/contacts.h"

#include "ui/hud/recent_events.h"

// Each kind has places of its own, or a crowd of one kind would hide the others.
typedef enum ContactKind {
    CONTACT_VITAL,
    CONTACT_URGENT, // it is after the player, or at the edge of their pulse
    CONTACT_LARGE,
    CONTACT_BOMBER,
    CONTACT_HOSTILE,
    CONTACT_OTHER,
    CONTACT_SCENERY,
    CONTACT_KIND_COUNT
} ContactKind;

// The nearest so many contacts, nearest first.
typedef struct Shortlist {
    SensorContact *contacts;
    uint32_t count;
    uint32_t capacity;
} Shortlist;

static void offer_contact(Shortlist *list, SensorContact contact)
{
    if (list->count == list->capacity) {
        if (contact.range >= list->contacts[list->count - 1].range) {
            return;
        }
        list->count--;
    }
    uint32_t place = list->count++;
    for (; place > 0 && list->contacts[place - 1].range > contact.range; place--) {
        list->contacts[place] = list->contacts[place - 1];
    }
    list->contacts[place] = contact;
}

static bool is_wingman(const ViewReport *report, const ViewShip *ship)
{
    for (uint32_t i = 0; i < report->wingman_count && ship->team == report->own_team; i++) {
        if (report->wingmen[i] == handle_index(ship->handle)) {
            return true;
        }
    }
    return false;
}

static ContactKind kind_of(const View *view, const ViewShip *ship)
{
    const ViewCockpit *cockpit = &view->cockpit;
    Role role = view_model_of(view, ship)->role;
    bool hostile = hud_allegiance(view, ship) == ALLEGIANCE_HOSTILE;
    if (ship->handle == cockpit->target.ship || ship->handle == cockpit->attacker ||
        ship->mark != VIEW_MARK_NONE || ship->is_player || (hostile && ship->has_callsign) ||
        is_wingman(&view->report, ship)) {
        return CONTACT_VITAL;
    }
    if (role == ROLE_SCENERY) {
        return CONTACT_SCENERY;
    }
    if (ship->in_pulse_band ||
        (hostile && ship->target != NO_SHIP && ship->target == cockpit->ship)) {
        return CONTACT_URGENT;
    }
    if (role != ROLE_FIGHTER) {
        return role == ROLE_BOMBER ? CONTACT_BOMBER : CONTACT_LARGE;
    }
    return hostile ? CONTACT_HOSTILE : CONTACT_OTHER;
}

uint32_t hud_contacts_gather(const View *view, DVec3 eye, SensorContact contacts[HUD_MOST_CONTACTS])
{
    SensorContact found[HUD_MOST_CONTACTS];
    Shortlist kinds[CONTACT_KIND_COUNT];
    SensorContact *room = found;
    for (ContactKind kind = 0; kind < CONTACT_KIND_COUNT; kind++) {
        uint32_t places = kind == CONTACT_VITAL ? HUD_VITAL_CONTACTS : HUD_CONTACTS_OF_A_KIND;
        kinds[kind] = (Shortlist){room, 0, places};
        room += places;
    }
    for (uint32_t i = 0; i < view->ship_count; i++) {
        const ViewShip *ship = &view->ships[i];
        if (view_ship_is_present(ship) && ship->sensed && ship->handle != view->cockpit.ship) {
            DVec3 position =
                dvec3_lerp(ship->previous.position, ship->current.position, view->blend);
            offer_contact(&kinds[kind_of(view, ship)],
                          (SensorContact){ship, position, dvec3_distance(position, eye)});
        }
    }
    Shortlist all = {contacts, 0, HUD_MOST_CONTACTS};
    for (ContactKind kind = 0; kind < CONTACT_KIND_COUNT; kind++) {
        for (uint32_t i = 0; i < kinds[kind].count; i++) {
            offer_contact(&all, kinds[kind].contacts[i]);
        }
    }
    return all.count;
}
