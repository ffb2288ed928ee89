#include "sim/weapons/weapon_def.h"

const char *const HARDPOINT_SIZE_NAMES[HARDPOINT_SIZE_COUNT] = {"none", "light", "medium", "heavy"};
const char *const WEAPON_KIND_NAMES[WEAPON_KIND_COUNT] = {"bolt", "missile", "torpedo", "beam"};

static double beam_fire_rate(const WeaponDef *beam)
{
    if (beam->burn_time == 0) {
        return beam->shots_per_second;
    }
    // The first strike comes as it lights, and the last may not have reloaded by the next burn.
    double burn = weapon_burn_ticks(beam) * TICK_SECONDS;
    double strikes = 1 + floor((burn - TICK_SECONDS) * beam->shots_per_second + 1e-9);
    double firing = scalar_max(burn + beam->cool_time, strikes / beam->shots_per_second);
    return strikes / (beam->charge_time + firing);
}

double weapon_fire_rate(const WeaponDef *weapon)
{
    if (weapon->kind == WEAPON_BEAM) {
        return beam_fire_rate(weapon);
    }
    return weapon->shots_per_second / (1 + weapon->charge_time * weapon->shots_per_second);
}

double weapon_hit_damage(const WeaponDef *weapon, double charge)
{
    return weapon_fires_on_release(weapon)
               ? weapon->damage * scalar_lerp(1, weapon->charge_factor, charge)
               : weapon->damage;
}

double weapon_salvo_damage(const WeaponDef *weapon)
{
    return weapon_hit_damage(weapon, 1) * weapon_salvo(weapon);
}
