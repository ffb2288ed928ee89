#include "replay/playback_cockpit.h"

static const double SENSOR_RANGE = 8000; // metres; it only limits the radar's

static void list_weapon(ViewCockpit *cockpit, const ViewPart *part, bool is_working)
{
    ViewWeaponGroup *group = cockpit->groups;
    while (group < cockpit->groups + cockpit->group_count &&
           (group->weapon != part->weapon || group->system != part->system)) {
        group++;
    }
    if (group == cockpit->groups + VIEW_MAX_WEAPON_GROUPS) {
        return;
    }
    cockpit->group_count += group == cockpit->groups + cockpit->group_count;
    *group = (ViewWeaponGroup){.weapon = part->weapon,
                               .system = part->system,
                               .mounts = group->mounts + 1,
                               .working = group->working + is_working};
}

void playback_cockpit_infer(View *view, const ViewShip *ship)
{
    const ViewModel *model = view_model_of(view, ship);
    ViewCockpit *cockpit = &view->cockpit;
    *cockpit = (ViewCockpit){
        .ship = ship->handle,
        .input = {.shield_x = axis_from_number((double)ship->shield_centre[0]),
                  .shield_y = axis_from_number((double)ship->shield_centre[1])},
        .top_speed = model->top_speed,
        .boost_charge = 1,
        .gun = NO_WEAPON,
        .missile = NO_WEAPON,
        .sensor_range = ship->systems[SYSTEM_SENSOR] > 0 ? SENSOR_RANGE : 0,
        .target.part = NO_PART,
    };
    view->report.own_team = ship->team < view->report.team_count ? ship->team : TEAM_NEUTRAL;
    for (uint32_t i = 0; i < model->part_count; i++) {
        if (model->parts[i].weapon != NO_WEAPON && model->parts[i].system != SYSTEM_LAUNCHER) {
            list_weapon(cockpit, &model->parts[i], ship->fractions[i] > 0);
        }
    }
    const ViewShip *target = view_find_present(view, ship->target);
    if (target) {
        DVec3 offset = dvec3_sub(target->current.position, ship->current.position);
        cockpit->target.ship = target->handle;
        cockpit->target.range = dvec3_length(offset);
        cockpit->target.closing_speed = dvec3_dot(dvec3_sub(ship->velocity, target->velocity),
                                                  dvec3_direction(offset, DVEC3_ZERO));
    }
}
