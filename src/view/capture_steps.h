// The steps of view_capture, in the order in which they run, and what they share.
#pragma once

#include "view/capture.h"

void capture_teams(View *view, const ViewSource *source);

// `elapsed` is the ticks since the last capture.
void capture_ships(View *view, const ViewSource *source, int64_t elapsed);
void capture_wrecks(View *view, const ViewSource *source, int64_t elapsed);

void capture_cockpit(View *view, const ViewSource *source);
void capture_warship(View *view, const ViewSource *source);
void capture_arcs(View *view, const ViewSource *source);
void capture_report(View *view, const ViewSource *source);

// `last_outcome` is what the report said before this capture.
void capture_verdict(View *view, const ViewSource *source, ViewOutcome last_outcome);

// Part of capture_report: replaces the report's goals with the mission's, if there is one, and
// marks their ships.
void capture_mission(View *view, const ViewSource *source);

// Of one gun or turret.
ViewChargeGauge capture_charge_gauge(const WeaponDef *weapon, const MountState *state);

// For an ObjectiveStatus.
ViewGoalState capture_goal_state(uint32_t status);

// The seat's ship, whatever its status, or NULL for a spectator.
const Ship *capture_viewer(const ViewSource *source);
