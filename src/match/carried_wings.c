#include "match/carried_wings.h"

#include "core/memory.h"
#include "match/roster.h"

static bool add_wings_of(Roster *roster, uint32_t slot, Error *error)
{
    CarriedWings *all = &roster->carried;
    const RosterSlot *carrier = &roster->slots[slot];
    uint32_t place = 0;
    for (uint32_t i = 0; i < roster->lineup.ship_count; i++) {
        Squad *squad = &roster->squads[i];
        if (!text_equal(squad->entry->carrier, carrier->id)) {
            continue;
        }
        if (place == SHIP_MAX_WINGS || scenario_entry_is_carried(carrier->squad->entry)) {
            return FAIL(error, "ship \"%s\" carries more than %d wings, or is itself carried",
                        carrier->id, SHIP_MAX_WINGS);
        }
        all->wings[all->count] = (CarriedWing){&squad->wing, slot, place++, all->berth_count};
        squad->carried = &all->wings[all->count++];
        all->berth_count += squad->wing.ship_count;
    }
    return true;
}

bool carried_wings_find(Roster *roster, Error *error)
{
    uint32_t wanted = 0;
    for (uint32_t i = 0; i < roster->lineup.ship_count; i++) {
        wanted += scenario_entry_is_carried(&roster->lineup.ships[i]);
    }
    roster->carried.wings = MEMORY_NEW(MEMORY_MATCH, CarriedWing, wanted + 1);
    const Catalogue *catalogue = &roster->definitions->catalogue;
    for (uint32_t slot = 0; slot < roster->slot_count && roster->carried.count < wanted; slot++) {
        const ShipClass *ship_class = &catalogue->classes[roster->slots[slot].squad->class_index];
        if (ship_class->system_parts[SYSTEM_HANGAR] > 0 && !add_wings_of(roster, slot, error)) {
            return false;
        }
    }
    return true;
}
