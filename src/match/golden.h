// A battle that is compiled in, so that no data file or mod can change it. It uses guns, turrets,
// flak, missiles, pulses, rocks, collisions and AI pilots within its first seconds, and its hash
// tells whether two builds simulate alike.
#pragma once

#include "match/match.h"

// Each is the caller's to release, free or destroy.
Definitions *golden_definitions(void);
Scenario golden_scenario(void);
Match *golden_match(void);

// The frame that the battle is played with: a restless pilot in the first seat.
Frame golden_frame(uint32_t tick);

uint64_t golden_hash(uint32_t ticks);

// Tells apart builds that simulate differently. It joins RULES_VERSION, for changes of the rules,
// to the hash of this battle's first seconds, for a compiler or a processor that rounds
// differently.
uint64_t golden_fingerprint(void);
