// The shipped data, with a small mission for a squadron and ways to make things happen in it.
#pragma once

#include "game/career/debrief.h"
#include "tests/content/fixture.h"

#define TRIAL_CAMPAIGN "Trials"

// Its scenarios are "sortie" and "sortie_2", in which the player and a squadron wing of three must
// destroy "mark" and keep "hauler", and "rivals". With `modded`, the campaign has a squadron and a
// temper of its own.
Content *crew_fixture_content(bool modded);

// With the career's pilots in it, unless `career` is NULL.
Match *crew_fixture_match(const Content *content, const char *scenario, const Career *career);

// Steps with a person in the first seat, and validates.
void crew_fixture_fly(Match *match, ShipInput input, uint32_t ticks);

// The tests set up their cases by changing the world directly, which nothing else may do.
Ship *crew_fixture_ship(const Match *match, const char *id);

// One bolt from `by` that takes the ship's hull down to about that share of the whole, and a step.
void crew_fixture_shoot(Match *match, const char *id, const char *by, double hull);
