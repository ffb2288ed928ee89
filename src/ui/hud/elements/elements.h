// The blocks that make up the HUD, a file to each group.
#pragma once

#include "ui/hud/hotspots.h"
#include "ui/hud/pen_symbols.h"

// Marks on things in the scene.
void hud_draw_contacts(const Pen *pen);
void hud_draw_target_marks(const Pen *pen);
void hud_draw_debug_overlay(const Pen *pen);

// These need the viewer's ship to be in space.
void hud_draw_reticle(const Pen *pen);
void hud_draw_flight_gauges(const Pen *pen);
void hud_draw_blows(const Pen *pen);
void hud_draw_arrows(const Pen *pen);
void hud_draw_goal_marks(const Pen *pen);
void hud_draw_tow_status(const Pen *pen);
void hud_draw_warnings(const Pen *pen);
void hud_draw_fire_warning(const Pen *pen);
void hud_draw_radar(const Pen *pen);
void hud_draw_target_monitor(const Pen *pen);
void hud_draw_weapons(const Pen *pen);
float hud_weapons_height(const ViewCockpit *cockpit);
float hud_listed_weapons_height(const Pen *pen); // less the turrets that are listed as batteries
void hud_draw_own_status(const Pen *pen, HudControls *controls);
void hud_draw_dashboard(const Pen *pen, HudControls *controls); // those four, in a cockpit
void hud_draw_control_panel(const Pen *pen, HudControls *controls);

// A warship's own instruments. The sight needs the frame to have one.
void hud_draw_arcs(const Pen *pen);
void hud_draw_battery_marks(const Pen *pen);
void hud_draw_gunsight(const Pen *pen);
void hud_draw_batteries(const Pen *pen);
float hud_batteries_height(const ViewWarship *warship);
void hud_draw_flight_deck(const Pen *pen);
Colour hud_charge_colour(const Pen *pen, ViewChargePhase phase);

// News of the battle.
void hud_draw_wing(const Pen *pen);
void hud_draw_tally(const Pen *pen, bool with_goal);
void hud_draw_radio(const Pen *pen);
float hud_draw_goal_list(const Pen *pen); // returns the room that it took from the feed
void hud_draw_feed(const Pen *pen, float room_taken);
float hud_draw_new_goal(const Pen *pen); // returns the height that it took
void hud_draw_notice(const Pen *pen);
void hud_draw_advice(const Pen *pen, float room_taken);

// Where the guns point: the place that their bolts reach at the convergence range.
Spot hud_reticle_spot(const Pen *pen);

// Where the symbol of a ship at `spot` goes, clear of its hull.
vec2s hud_mark_place(const Pen *pen, const ViewShip *ship, Spot spot);

// Metres from the viewer to the arena's edge: negative beyond it, and infinite with none.
double hud_arena_room(const Pen *pen);
