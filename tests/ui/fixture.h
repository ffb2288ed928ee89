// A shell and its screens with no window, on a virtual clock, and a guest for the tests that host.
#pragma once

#include "tests/net/fake_network.h"
#include "tests/support/test.h"
#include "ui/shell.h"

typedef struct Bench {
    Shell shell;
    Ui ui;
    View view;
    Exhibit exhibit;      // for a test to show the hangar into
    FakeNetwork *network; // NULL, like the guest, until it hosts
    Session *guest;
} Bench;

// An entry for a test whose state is the Bench that its file's `open_bench` makes.
#define ON_BENCH(test) cmocka_unit_test_setup_teardown(test, open_bench, bench_tear_down)

// Over the data that the game would find.
Bench *bench_create(LoadPolicy policy);
int bench_tear_down(void **state);

// One pass of the screens.
void bench_deliver(Bench *bench, UiEvent event);

// Opens a lobby, with the host on autopilot.
void bench_host(Bench *bench, const char *scenario, MatchRules rules);

// The guest is called Orion, and is on autopilot too.
void bench_join(Bench *bench);

// Updates the shell, its session and the guest.
void bench_tick(Bench *bench);
