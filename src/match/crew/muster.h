// Works out a match's airmen from its lineup: the crews that the scenario names, and stand-ins from
// the standard squadron for the wingmen that it does not.
#pragma once

#include "match/roster.h"

// Whether the match has anybody to name or to give a pod to, and so needs the data for that.
bool muster_is_needed(const MatchSetup *setup);

// Lists the airmen of the roster's lineup, and adds an entry for their pods to the end of it.
void muster_airmen(Roster *roster, const MatchSetup *setup, uint32_t first_added);

// Tells the roster's slots, once they exist, whose they are.
void muster_mark_slots(Roster *roster);
