#include "replay/hud_rows.h"

#include "sim/tick.h"

#define LEAD_STEPS 4.0 // to a metre

static void code_input(RowCodec *codec, ShipInput *input)
{
    input->buttons = row_codec_bits(codec, input->buttons);
    int16_t *axes[] = {&input->throttle, &input->shield_x, &input->shield_y};
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        double number = axis_to_number(*axes[i]);
        row_codec_double(codec, &number, SHARE_STEPS);
        *axes[i] = axis_from_number(number);
    }
    for (PowerUse use = 0; use < POWER_USE_COUNT; use++) {
        input->power[use] = (uint8_t)row_codec_bits(codec, input->power[use]);
    }
    input->repair_priority = (uint8_t)row_codec_choice(codec, input->repair_priority, SYSTEM_COUNT);
    input->gun_group = (uint16_t)row_codec_bits(codec, input->gun_group);
}

static void code_charge(RowCodec *codec, ViewChargeGauge *gauge)
{
    gauge->phase = row_codec_choice(codec, gauge->phase, VIEW_CHARGE_BURNING + 1);
    row_codec_share(codec, &gauge->share);
}

static void code_lead(RowCodec *codec, ViewLead *lead)
{
    row_codec_flag(codec, &lead->shown);
    row_codec_flag(codec, &lead->in_range);
    row_codec_vector(codec, &lead->offset, LEAD_STEPS);
}

// Nothing is blended from one subject to another.
static void stop_blending_at_change(RowCodec *codec)
{
    Span *span = &codec->span;
    if (codec->reading && span->before[codec->column] != span->after[codec->column]) {
        span->after = span->before;
    }
}

static void code_target(RowCodec *codec, View *view)
{
    ViewTarget *target = &view->cockpit.target;
    stop_blending_at_change(codec);
    target->ship = row_codec_bits(codec, target->ship);
    const ViewShip *ship = view_find_present(view, target->ship);
    row_codec_index(codec, &target->part, ship ? view_model_of(view, ship)->part_count : 0);
    row_codec_double(codec, &target->range, 1);
    row_codec_double(codec, &target->closing_speed, 1);
    row_codec_share(codec, &target->lock);
    code_lead(codec, &target->lead);
}

// The missile is stored by its serial number, since its index changes between samples.
static void code_torpedo(RowCodec *codec, View *view)
{
    ViewTorpedo *torpedo = &view->cockpit.torpedo;
    stop_blending_at_change(codec);
    uint32_t serial =
        row_codec_bits(codec, torpedo->lead.shown ? view->missiles[torpedo->missile].serial : 0);
    row_codec_flag(codec, &torpedo->targeted);
    code_lead(codec, &torpedo->lead);
    for (uint32_t i = 0; i < view->missile_count; i++) {
        if (view->missiles[i].serial == serial) {
            torpedo->missile = i;
            return;
        }
    }
    *torpedo = (ViewTorpedo){0};
}

static void code_threat(RowCodec *codec, ViewCockpit *cockpit)
{
    stop_blending_at_change(codec);
    row_codec_bits(codec, dvec3_length_squared(cockpit->threat) > 0);
    row_codec_vector(codec, &cockpit->threat, 1);
    row_codec_flag(codec, &cockpit->being_locked);
    cockpit->attacker = row_codec_bits(codec, cockpit->attacker);
    cockpit->hit_side = row_codec_choice(codec, cockpit->hit_side, SIDE_ALL + 1);
}

static void code_weapons(RowCodec *codec, View *view)
{
    ViewCockpit *cockpit = &view->cockpit;
    row_codec_share(codec, &cockpit->gun_charge);
    code_charge(codec, &cockpit->charge);
    row_codec_index(codec, &cockpit->gun, view->weapon_count);
    row_codec_index(codec, &cockpit->missile, view->weapon_count);
    row_codec_float(codec, &cockpit->lock_angle, SHARE_STEPS);
    cockpit->group_count =
        row_codec_choice(codec, cockpit->group_count, VIEW_MAX_WEAPON_GROUPS + 1);
    uint32_t *counts[] = {&cockpit->gun_count,       &cockpit->working_guns,
                          &cockpit->missile_rounds,  &cockpit->missile_kind_count,
                          &cockpit->unlisted_groups, &cockpit->decoys,
                          &cockpit->decoy_capacity,  &cockpit->pulse.targets_in_band};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        *counts[i] = row_codec_choice(codec, *counts[i], UINT16_MAX + 1);
    }
    row_codec_flag(codec, &cockpit->pulse.fitted);
    row_codec_share(codec, &cockpit->pulse.readiness);
    row_codec_share(codec, &cockpit->pulse.reach);
}

void hud_rows_cockpit(RowCodec *codec, View *view)
{
    ViewCockpit *cockpit = &view->cockpit;
    stop_blending_at_change(codec);
    cockpit->ship = row_codec_bits(codec, cockpit->ship);
    code_input(codec, &cockpit->input);
    row_codec_float(codec, &cockpit->top_speed, 1);
    row_codec_float(codec, &cockpit->boost_speed, 1);
    row_codec_share(codec, &cockpit->boost_charge);
    row_codec_flag(codec, &cockpit->boost_spent);
    row_codec_double(codec, &cockpit->sensor_range, 1);
    row_codec_flag(codec, &cockpit->can_repair);
    row_codec_flag(codec, &cockpit->repairing);
    code_weapons(codec, view);
    code_target(codec, view);
    code_torpedo(codec, view);
    code_threat(codec, cockpit);
    row_codec_flag(codec, &cockpit->can_eject);
}

// The clock is stored as the tick at which time is up, which does not change.
static void code_deadline(RowCodec *codec, uint32_t tick, double *seconds_left)
{
    double deadline = *seconds_left > 0 ? tick + *seconds_left * TICKS_PER_SECOND : 0;
    row_codec_double(codec, &deadline, 1);
    *seconds_left = scalar_max(deadline - tick, 0) * TICK_SECONDS;
}

void hud_rows_report(RowCodec *codec, View *view)
{
    ViewReport *report = &view->report;
    report->own_team = (uint16_t)row_codec_choice(codec, report->own_team, report->team_count);
    report->winner = (uint16_t)row_codec_choice(codec, report->winner, report->team_count);
    report->outcome = row_codec_choice(codec, report->outcome, VIEW_DECIDED + 1);
    row_codec_flag(codec, &report->scored);
    row_codec_flag(codec, &report->has_mission);
    code_deadline(codec, view->tick, &report->seconds_left);
    code_deadline(codec, view->tick, &report->respawn_in);
    row_codec_double(codec, &report->arena_radius, 1);
    report->wave = row_codec_bits(codec, report->wave);
    report->goal_count = row_codec_choice(codec, report->goal_count, VIEW_MAX_GOALS + 1);
    report->player_count = row_codec_choice(codec, report->player_count, VIEW_MAX_PLAYERS + 1);
    report->wingman_count = row_codec_choice(codec, report->wingman_count, VIEW_MAX_WINGMEN + 1);
}

void hud_rows_warship(RowCodec *codec, View *view)
{
    ViewWarship *warship = &view->warship;
    ShipInput *input = &view->cockpit.input;
    warship->battery_count = row_codec_choice(codec, warship->battery_count,
                                              view->weapon_count > 0 ? SHIP_MAX_BATTERIES + 1 : 1);
    warship->wing_count = row_codec_choice(codec, warship->wing_count, SHIP_MAX_WINGS + 1);
    input->battery = (uint8_t)row_codec_bits(codec, input->battery);
    input->batteries_held = (uint16_t)row_codec_bits(codec, input->batteries_held);
    input->wings_out = (uint8_t)row_codec_bits(codec, input->wings_out);
    warship->beams.count = row_codec_choice(codec, warship->beams.count, VIEW_MAX_BEAMS + 1);
    code_charge(codec, &warship->beams.charge);
    warship->broadside_target = row_codec_bits(codec, warship->broadside_target);
    row_codec_share(codec, &warship->broadside_share);
    row_codec_flag(codec, &warship->hangar_works);
}

void hud_rows_battery(RowCodec *codec, View *view, uint32_t index)
{
    ViewBattery *battery = &view->warship.batteries[index];
    battery->weapon = row_codec_choice(codec, battery->weapon, view->weapon_count);
    battery->face = row_codec_choice(codec, battery->face, FACE_ANY + 1);
    battery->state = row_codec_choice(codec, battery->state, VIEW_BATTERY_KNOCKED_OUT + 1);
    battery->turrets = row_codec_choice(codec, battery->turrets, COMPOUND_MAX_PARTS + 1);
    battery->working = row_codec_choice(codec, battery->working, battery->turrets + 1);
    battery->engaged = row_codec_choice(codec, battery->engaged, battery->turrets + 1);
    battery->target = row_codec_bits(codec, battery->target);
    const ViewShip *target = view_find_ship(view, battery->target);
    row_codec_index(codec, &battery->part, target ? view_model_of(view, target)->part_count : 0);
    row_codec_flag(codec, &battery->ordered);
    code_charge(codec, &battery->charge);
}

void hud_rows_deck_wing(RowCodec *codec, View *view, uint32_t index)
{
    ViewDeckWing *wing = &view->warship.wings[index];
    row_codec_text(codec, wing->name, sizeof wing->name);
    wing->model = row_codec_choice(codec, wing->model, view->model_count);
    uint32_t *counts[] = {&wing->size, &wing->ready, &wing->mending, &wing->flying,
                          &wing->returning};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        *counts[i] = row_codec_choice(codec, *counts[i], UINT8_MAX + 1);
    }
    row_codec_share(codec, &wing->mended);
    row_codec_flag(codec, &wing->held);
}

void hud_rows_weapon_group(RowCodec *codec, View *view, uint32_t index)
{
    ViewWeaponGroup *group = &view->cockpit.groups[index];
    group->weapon = row_codec_choice(codec, group->weapon, view->weapon_count);
    group->system = row_codec_choice(codec, group->system, SYSTEM_COUNT);
    group->mounts = row_codec_choice(codec, group->mounts, COMPOUND_MAX_PARTS + 1);
    group->working = row_codec_choice(codec, group->working, group->mounts + 1);
    group->rounds = row_codec_bits(codec, group->rounds);
}

void hud_rows_goal(RowCodec *codec, View *view, uint32_t index)
{
    ViewGoal *goal = &view->report.goals[index];
    row_codec_text(codec, goal->text, sizeof goal->text);
    row_codec_text(codec, goal->progress, sizeof goal->progress);
    goal->state = row_codec_choice(codec, goal->state, VIEW_GOAL_FAILED + 1);
    row_codec_flag(codec, &goal->bonus);
    row_codec_vector(codec, &goal->place, 1);
    row_codec_double(codec, &goal->place_radius, 1);
}

void hud_rows_player(RowCodec *codec, View *view, uint32_t index)
{
    ViewPlayer *player = &view->report.players[index];
    row_codec_text(codec, player->name, sizeof player->name);
    player->ship = row_codec_bits(codec, player->ship);
    player->team = (uint16_t)row_codec_choice(codec, player->team, view->report.team_count);
    player->kills = row_codec_bits(codec, player->kills);
    player->deaths = row_codec_bits(codec, player->deaths);
    row_codec_flag(codec, &player->is_viewer);
}

void hud_rows_wingman(RowCodec *codec, View *view, uint32_t index)
{
    uint32_t *slot = &view->report.wingmen[index];
    *slot = row_codec_choice(codec, *slot, view->ship_count);
}

void hud_rows_contact(RowCodec *codec, View *view, uint32_t slot)
{
    ViewShip *ship = &view->ships[slot];
    row_codec_flag(codec, &ship->sensed);
    row_codec_flag(codec, &ship->in_pulse_band);
    ship->mark = row_codec_choice(codec, ship->mark, VIEW_MARK_MAIN + 1);
    row_codec_flag(codec, &ship->is_ward);
    row_codec_flag(codec, &ship->is_cargo);
    row_codec_flag(codec, &ship->can_be_towed);
    row_codec_mask(codec, &ship->marked_parts);
    if (part_mask_count(ship->marked_parts) > 0) {
        PartMask all = part_mask_of_first(view_model_of(view, ship)->part_count);
        ship->marked_parts = part_mask_common(ship->marked_parts, all);
    }
}
