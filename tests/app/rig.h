// The game in flight, on a virtual clock and with no window. It has the shipped data, and that of
// tests/app/data.
#pragma once

#include "app/flight.h"

typedef struct Rig {
    Shell shell;
    Flight flight;
    double now;
} Rig;

#define IN_FLIGHT(test) cmocka_unit_test_setup_teardown(test, open_rig, close_rig)

int open_rig(void **state);
int close_rig(void **state);

void fly(Rig *rig, const char *scenario);
void run_frame(Rig *rig, double seconds);
void run_ticks(Rig *rig, uint32_t count);

// A control is spelt as in the settings file, such as "key:T".
void move(Rig *rig, const char *spelling, double value);
void tap(Rig *rig, const char *spelling);

// Taps, lets a tick pass, and returns what the ship was given.
ShipInput after_tap(Rig *rig, const char *spelling);

const Ship *ship_of(const Rig *rig);

// Tests set up their cases by changing the world directly, which nothing else may do.
World *world_of(Rig *rig);
Ship *ship_called(Rig *rig, const char *id);
