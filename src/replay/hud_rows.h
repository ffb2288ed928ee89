// The columns of the tables that hold what the HUD showed. New ones go at the end of each, and its
// width in segment.h grows with them.
#pragma once

#include "replay/row_codec.h"
#include "view/view.h"

// The view's cockpit, apart from its weapon groups. Reading needs the view's ships and missiles.
void hud_rows_cockpit(RowCodec *codec, View *view);

// The view's report, apart from its teams and its lists, of which it has the lengths.
void hud_rows_report(RowCodec *codec, View *view);

// The view's warship, likewise. The arcs of its turrets and the aim of its beams are left out.
void hud_rows_warship(RowCodec *codec, View *view);

// One item of a list.
void hud_rows_weapon_group(RowCodec *codec, View *view, uint32_t index);
void hud_rows_battery(RowCodec *codec, View *view, uint32_t index);
void hud_rows_deck_wing(RowCodec *codec, View *view, uint32_t index);
void hud_rows_goal(RowCodec *codec, View *view, uint32_t index);
void hud_rows_player(RowCodec *codec, View *view, uint32_t index);
void hud_rows_wingman(RowCodec *codec, View *view, uint32_t index);

// What the sensors and the objectives made of the ship in a slot.
void hud_rows_contact(RowCodec *codec, View *view, uint32_t slot);
