#include "tests/ui/fixture.h"

#include "core/memory.h"
#include "net/online.h"

Bench *bench_create(LoadPolicy policy)
{
    Bench *bench = MEMORY_NEW(MEMORY_UI, Bench, 1);
    Bundle bundle;
    Error error;
    assert_succeeds(bundle_gather(&bundle, NULL, &error), &error);
    bench->shell.content = content_load(&bundle, policy);
    bench->shell.view = &bench->view;
    settings_reset(&bench->shell.settings);
    bench->ui.canvas = canvas_create(&error);
    bench->ui.width = UI_STAGE_WIDTH;
    bench->ui.height = UI_STAGE_HEIGHT;
    return bench;
}

int bench_tear_down(void **state)
{
    Bench *bench = *state;
    session_destroy(bench->guest);
    shell_free(&bench->shell);
    if (bench->network) {
        fake_network_destroy(bench->network);
    }
    canvas_destroy(bench->ui.canvas);
    memory_free(bench);
    return 0;
}

void bench_deliver(Bench *bench, UiEvent event)
{
    canvas_begin(bench->ui.canvas, bench->ui.width, bench->ui.height, 1);
    screens_run(&bench->shell.screens, &bench->ui, &bench->shell, event);
}

void bench_host(Bench *bench, const char *scenario, MatchRules rules)
{
    bench->network = fake_network_create(1, (Weather){.delay = 0.01});
    HostOptions host = {.round = {bench->shell.content, scenario, rules},
                        .transport = fake_network_listen(bench->network)};
    bench->shell.autopilot = true;
    Error error;
    shell_adopt(&bench->shell, session_host(&host, &error));
}

void bench_join(Bench *bench)
{
    JoinOptions guest = {.address = "127.0.0.1",
                         .player_name = "Orion",
                         .transport = fake_network_dial(bench->network)};
    Error error;
    bench->guest = session_join(&guest, &error);
    session_set_autopilot(bench->guest, true);
}

void bench_tick(Bench *bench)
{
    double now = bench->ui.time += TICK_SECONDS;
    if (bench->network) {
        fake_network_set_time(bench->network, now);
    }
    shell_update(&bench->shell, TICK_SECONDS);
    if (bench->shell.session) {
        session_update(bench->shell.session, now, &(Controls){0});
    }
    if (bench->guest) {
        session_update(bench->guest, now, &(Controls){0});
    }
}
