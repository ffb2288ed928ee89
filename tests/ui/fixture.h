// A shell and its screens with no window, on a virtual clock, and a guest for the tests that host.
#pragma once

#include "tests/net/fake_network.h"
#include "tests/support/test.h"
#include "ui/shell.h"

typedef struct UiFixture {
    Shell shell;
    Ui ui;
    View view;
    ShipPreview preview;  // for a test to show the hangar into
    FakeNetwork *network; // NULL, like the guest, until it hosts
    Session *guest;
} UiFixture;

// An entry for a test whose state is the UiFixture that its file's `open_bench` makes.
#define ON_BENCH(test) cmocka_unit_test_setup_teardown(test, open_bench, ui_fixture_tear_down)

// Over the data that the game would find.
UiFixture *ui_fixture_create(LoadPolicy policy);
int ui_fixture_tear_down(void **state);

// One pass of the screens.
void ui_fixture_deliver(UiFixture *fixture, UiEvent event);

// Opens a lobby, with the host on autopilot.
void ui_fixture_host(UiFixture *fixture, const char *scenario, MatchRules rules);

// The guest is called Orion, and is on autopilot too.
void ui_fixture_join(UiFixture *fixture);

// Updates the shell, its session and the guest.
void ui_fixture_tick(UiFixture *fixture);
