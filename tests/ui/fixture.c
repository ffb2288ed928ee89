#include "tests/ui/fixture.h"

#include "core/memory.h"
#include "net/online.h"

UiFixture *ui_fixture_create(LoadPolicy policy)
{
    UiFixture *fixture = MEMORY_NEW(MEMORY_UI, UiFixture, 1);
    Bundle bundle;
    Error error;
    assert_succeeds(bundle_gather(&bundle, NULL, &error), &error);
    shell_open(&fixture->shell, content_load(&bundle, policy));
    fixture->shell.view = &fixture->view;
    fixture->ui.canvas = canvas_create(&error);
    fixture->ui.width = UI_STAGE_WIDTH;
    fixture->ui.height = UI_STAGE_HEIGHT;
    return fixture;
}

int ui_fixture_tear_down(void **state)
{
    UiFixture *fixture = *state;
    session_destroy(fixture->guest);
    shell_close(&fixture->shell);
    if (fixture->network) {
        fake_network_destroy(fixture->network);
    }
    canvas_destroy(fixture->ui.canvas);
    memory_free(fixture);
    return 0;
}

void ui_fixture_deliver(UiFixture *fixture, UiEvent event)
{
    canvas_begin(fixture->ui.canvas, fixture->ui.width, fixture->ui.height, 1);
    shell_run_screen(&fixture->shell, &fixture->ui, event);
}

void ui_fixture_host(UiFixture *fixture, const char *scenario, MatchRules rules)
{
    fixture->network = fake_network_create(1, (Weather){.delay = 0.01});
    HostOptions host = {.round = {fixture->shell.data.content, scenario, rules},
                        .transport = fake_network_listen(fixture->network)};
    fixture->shell.battle.autopilot = true;
    Error error;
    battle_adopt(&fixture->shell.battle, session_host(&host, &error));
    shell_follow_battle(&fixture->shell);
}

void ui_fixture_join(UiFixture *fixture)
{
    JoinOptions guest = {.address = "127.0.0.1",
                         .player_name = "Orion",
                         .transport = fake_network_dial(fixture->network)};
    Error error;
    fixture->guest = session_join(&guest, &error);
    session_set_autopilot(fixture->guest, true);
}

void ui_fixture_tick(UiFixture *fixture)
{
    double now = fixture->ui.time += TICK_SECONDS;
    if (fixture->network) {
        fake_network_set_time(fixture->network, now);
    }
    shell_update(&fixture->shell, TICK_SECONDS);
    if (fixture->shell.battle.session) {
        session_update(fixture->shell.battle.session, now, &(Controls){0});
    }
    if (fixture->guest) {
        session_update(fixture->guest, now, &(Controls){0});
    }
}
