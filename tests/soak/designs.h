// Random ships, weapons and a melee of them, as data files. Their numbers are drawn from the
// formats' own tables, so a new key or a wider range is tried with no change here.
#pragma once

#include "content/bundle.h"
#include "core/random.h"

#define DESIGNS_SCENARIO "melee"

// `daring` is the chance that a number leaves its default, for an end of its range or for any
// magnitude within it. The files are not always sound, since some keys constrain each other.
void designs_add(Bundle *bundle, Random *random, double daring);
