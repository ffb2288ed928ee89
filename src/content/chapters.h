// Settles which campaign each scenario belongs to, once both kinds of file are loaded. Afterwards a
// scenario's chapter.campaign is the answer, and it belongs to one campaign at most.
#pragma once

#include "content/loader.h"

// A scenario that has only inherited its place from one of another name stands alone. One that a
// campaign's file lists joins that campaign, unless it belongs to another, which is warned of.
void chapters_assign(Loader *loader);
