// A thread that stands in for a host's game loop while that is blocked, by a buffer swap, a dragged
// window or a slow frame, so that the guests' match goes on. Whatever both touch needs its lock.
#pragma once

#include <stdbool.h>

#include "core/error.h"

typedef struct Keeper Keeper;

// Called with the lock held, and with the time on the game loop's clock.
typedef void (*KeeperTask)(void *context, double now);

Keeper *keeper_start(KeeperTask task, void *context, Error *error);

// These accept NULL, and then do nothing.
void keeper_stop(Keeper *keeper);
void keeper_lock(Keeper *keeper);
void keeper_unlock(Keeper *keeper);

// The game loop says, with the lock held, that it is alive. Returns `now`, or the time that the
// task was last given if that is later.
double keeper_check_in(Keeper *keeper, double now);
