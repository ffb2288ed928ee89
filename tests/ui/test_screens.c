// The game's screens over the shipped data, worked through events alone.
#include "tests/game/crew_fixture.h"
#include "tests/ui/fixture.h"
#include "ui/screens/screen_list.h"

static int open_bench(void **state)
{
    UiFixture *fixture = ui_fixture_create(LOAD_AS_GIVEN);
    fixture->ui.with_pad = true;
    *state = fixture;
    return 0;
}

// As in the game, a pass that is drawn follows.
static void press(UiFixture *fixture, UiEventKind kind)
{
    ui_fixture_deliver(fixture, (UiEvent){.kind = kind});
    ui_fixture_deliver(fixture, (UiEvent){.kind = UI_NO_EVENT});
}

// False if the top screen has no widget with that label.
static bool go_to(UiFixture *fixture, const char *label)
{
    press(fixture, UI_NO_EVENT);
    for (int i = 0; i < fixture->ui.widget_count && !text_equal(fixture->ui.focus_label, label);
         i++) {
        press(fixture, UI_NEXT_WIDGET);
    }
    return text_equal(fixture->ui.focus_label, label);
}

static void choose(UiFixture *fixture, const char *label)
{
    assert_true(go_to(fixture, label));
    press(fixture, UI_ACCEPT);
}

static const char *screen_of(const UiFixture *fixture)
{
    const ScreenType *screen = screens_top(&fixture->shell.screens);
    return screen ? screen->name : "flight";
}

static void let_a_second_pass(UiFixture *fixture)
{
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        ui_fixture_tick(fixture);
    }
}

static void host_a_guest(UiFixture *fixture, MatchRules rules)
{
    ui_fixture_host(fixture, "dogfight", rules);
    ui_fixture_join(fixture);
    let_a_second_pass(fixture);
}

// Returns the widget that has the focus afterwards, and undoes any change of a value.
static int step_from(UiFixture *fixture, int widget, UiEventKind direction)
{
    UiFocus *focus = &fixture->shell.screens.top->focus;
    *focus = (UiFocus){.widget = widget};
    press(fixture, direction);
    int reached = focus->widget;
    if (reached == widget && direction >= UI_LEFT) {
        press(fixture, direction == UI_LEFT ? UI_RIGHT : UI_LEFT);
    }
    return reached;
}

static void assert_arrows_reach_every_widget(UiFixture *fixture)
{
    UiFocus *focus = &fixture->shell.screens.top->focus;
    press(fixture, UI_NO_EVENT);
    int count = fixture->ui.widget_count;
    bool seen[UI_MAX_WIDGETS] = {0};
    int queue[UI_MAX_WIDGETS] = {focus->widget};
    seen[focus->widget] = true;
    for (int next = 0, queued = 1; next < queued; next++) {
        for (UiEventKind direction = UI_UP; direction <= UI_RIGHT; direction++) {
            int reached = step_from(fixture, queue[next], direction);
            if (!seen[reached]) {
                seen[reached] = true;
                queue[queued++] = reached;
            }
        }
    }
    for (int widget = 0; widget < count; widget++) {
        if (!seen[widget]) {
            *focus = (UiFocus){.widget = widget};
            press(fixture, UI_NO_EVENT);
            fail_msg("no arrow leads to \"%s\" on %s", fixture->ui.focus_label, screen_of(fixture));
        }
    }
}

// A gamepad has no Tab key, and sliders, choices and tabs keep left and right for themselves.
static void d_pad_reaches_every_widget_of_the_solo_screens(void **state)
{
    UiFixture *fixture = *state;
    for (size_t i = 0; NAMED_SCREENS[i]; i++) {
        screens_push(&fixture->shell.screens, NAMED_SCREENS[i]);
        assert_arrows_reach_every_widget(fixture);
    }
    briefing_screen_open(&fixture->shell.screens, "campaign_01_picket");
    assert_arrows_reach_every_widget(fixture);
    survival_screen_open(&fixture->shell.screens, "survival");
    assert_arrows_reach_every_widget(fixture);
}

static void d_pad_reaches_every_widget_of_a_hosts_screens(void **state)
{
    UiFixture *fixture = *state;
    host_a_guest(fixture, rules_for_hosting(MODE_TEAM_BATTLE));
    assert_arrows_reach_every_widget(fixture);
    choose(fixture, "Start");
    let_a_second_pass(fixture);
    screens_push(&fixture->shell.screens, &SCOREBOARD_SCREEN);
    assert_arrows_reach_every_widget(fixture);
}

static void props_are_not_offered_in_the_hangar_a_skirmish_or_a_lobby(void **state)
{
    UiFixture *fixture = *state;
    Shell *shell = &fixture->shell;
    screens_push(&shell->screens, &HANGAR_SCREEN);
    assert_true(go_to(fixture, "Freighter"));
    assert_false(go_to(fixture, "Supply Ship"));

    screens_push(&shell->screens, &SKIRMISH_SCREEN);
    bool offers_raider = false;
    for (uint32_t i = 0; i < shell->data.content->definitions->catalogue.class_count; i++) {
        choose(fixture, "Your ship");
        assert_string_not_equal(shell->profile.skirmish.own_class, "drone");
        offers_raider |= text_equal(shell->profile.skirmish.own_class, "raider");
    }
    assert_true(offers_raider);

    host_a_guest(fixture, rules_for_hosting(MODE_CO_OP));
    const Lobby *lobby = session_lobby(fixture->guest);
    assert_true(lobby->ships.count > 0);
    for (uint32_t i = 0; i < lobby->ships.count; i++) {
        assert_string_not_equal(lobby->ships.items[i].name, "drone");
    }
}

static void host_has_a_rematch_goes_back_to_the_lobby_and_kicks(void **state)
{
    UiFixture *fixture = *state;
    MatchRules rules = rules_for_hosting(MODE_CO_OP);
    rules.time_limit = 1.5;
    host_a_guest(fixture, rules);
    choose(fixture, "Start");
    let_a_second_pass(fixture);
    let_a_second_pass(fixture);
    assert_int_equal(match_outcome(session_confirmed_match(fixture->guest)), OUTCOME_DRAWN);

    result_screen_open(&fixture->shell.screens, &fixture->shell.battle, 0);
    choose(fixture, "Rematch");
    let_a_second_pass(fixture);
    assert_string_equal(screen_of(fixture), "flight");
    assert_int_equal(match_outcome(session_confirmed_match(fixture->guest)), OUTCOME_OPEN);

    screens_push(&fixture->shell.screens, &SCOREBOARD_SCREEN);
    choose(fixture, "Back to lobby");
    let_a_second_pass(fixture);
    assert_string_equal(screen_of(fixture), "lobby");
    choose(fixture, "Orion");
    choose(fixture, "Cancel");
    let_a_second_pass(fixture);
    assert_int_equal(session_phase(fixture->guest), SESSION_LOBBY);

    choose(fixture, "Orion");
    choose(fixture, "Kick");
    let_a_second_pass(fixture);
    assert_contains(session_failure(fixture->guest), "kicked");
}

static void shot_down_host_is_asked_before_ending_the_guests_game(void **state)
{
    UiFixture *fixture = *state;
    host_a_guest(fixture, rules_for_hosting(MODE_CO_OP));
    choose(fixture, "Start");
    let_a_second_pass(fixture);
    screens_push(&fixture->shell.screens, &SHOT_DOWN_SCREEN);
    choose(fixture, "Leave battle");
    assert_true(battle_is_online(&fixture->shell.battle));
    choose(fixture, "Leave");
    assert_string_equal(screen_of(fixture), "title");
}

static const char *own_class(const UiFixture *fixture)
{
    const Session *session = fixture->shell.battle.session;
    return world_class_of(match_world(session_match(session)), session_ship(session))->name;
}

static void ship_chosen_in_a_briefing_is_flown_by_its_host(void **state)
{
    UiFixture *fixture = *state;
    Shell *shell = &fixture->shell;
    shell->lan.bind = "127.0.0.1";
    shell->lan.port = 24893;
    briefing_screen_open(&shell->screens, "campaign_01_picket");
    choose(fixture, "Your ship");
    choose(fixture, "Host in co-op");
    choose(fixture, "Start");
    assert_string_equal(own_class(fixture), "interceptor");
}

// The weapons of a hardpoint go round in order of name.
static void loadout_is_flown_and_leaving_a_skirmish_returns_to_its_set_up(void **state)
{
    UiFixture *fixture = *state;
    screens_push(&fixture->shell.screens, &SKIRMISH_SCREEN);
    choose(fixture, "Loadout");
    assert_arrows_reach_every_widget(fixture);
    assert_true(go_to(fixture, "2 × Light gun"));
    press(fixture, UI_RIGHT);
    press(fixture, UI_BACK);
    choose(fixture, "Launch");
    assert_string_equal(own_class(fixture), "scout/gun=long_gun");

    screens_clear(&fixture->shell.screens);
    screens_push(&fixture->shell.screens, &PAUSE_SCREEN);
    choose(fixture, "Leave battle");
    assert_string_equal(screen_of(fixture), "skirmish");
    choose(fixture, "Loadout");
    choose(fixture, "Reset");
    choose(fixture, "Done");
    choose(fixture, "Launch");
    assert_string_equal(own_class(fixture), "scout");
}

static void gamepad_reaches_a_battles_loadout_without_choosing_another_battle(void **state)
{
    UiFixture *fixture = *state;
    text_copy(fixture->shell.profile.settings.scenario, NAME_SIZE, "convoy");
    screens_push(&fixture->shell.screens, &BATTLES_SCREEN);
    press(fixture, UI_NO_EVENT);
    press(fixture, UI_RIGHT);
    assert_string_equal(fixture->ui.focus_label, "Your ship");
    press(fixture, UI_RIGHT);
    assert_string_not_equal(
        loadouts_get(&fixture->shell.profile.loadouts, CHOICE_OF_SHIP, "convoy/lead"), "");
}

static void loadout_chosen_in_a_lobby_reaches_the_guests(void **state)
{
    UiFixture *fixture = *state;
    host_a_guest(fixture, rules_for_hosting(MODE_TEAM_BATTLE));
    choose(fixture, "Loadout");
    assert_true(go_to(fixture, "2 × Light gun"));
    press(fixture, UI_RIGHT);
    let_a_second_pass(fixture);
    assert_string_equal(session_lobby(fixture->guest)->players[0].choice.ship,
                        "scout/gun=long_gun");
}

// As under --replay with --screen.
static void battle_screens_can_be_left_with_no_battle_beneath(void **state)
{
    UiFixture *fixture = *state;
    const ScreenType *const screens[] = {&PAUSE_SCREEN, &RESULT_SCREEN, &SHOT_DOWN_SCREEN};
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        Error error;
        assert_succeeds(battle_watch(&fixture->shell.battle,
                                     SOURCE_FOLDER "/tests/released/0.1.0/mission.cwrec", &error),
                        &error);
        shell_follow_battle(&fixture->shell);
        screens_push(&fixture->shell.screens, screens[i]);
        choose(fixture, "Leave battle");
        assert_string_equal(screen_of(fixture), "title");
    }
}

// The pad picks who flies, and a death in the win that follows is kept.
static void chosen_pilots_fly_and_the_dead_do_not_fly_again(void **state)
{
    UiFixture *fixture = *state;
    Shell *shell = &fixture->shell;
    shell_close(shell);
    shell_open(shell, crew_fixture_content(false));
    shell->view = &fixture->view;
    shell->profile.settings.seen_controls_card = true;
    briefing_screen_open(&shell->screens, "sortie");
    choose(fixture, "Pilots");
    assert_arrows_reach_every_widget(fixture);
    choose(fixture, "Deacon");
    choose(fixture, "Pup");
    press(fixture, UI_BACK);
    choose(fixture, "Launch");
    Match *match = (Match *)session_confirmed_match(shell->battle.session);
    assert_string_equal(crew_callsign(match, 1), "Pup");

    crew_fixture_shoot(match, "wing.1", "mark", 0);
    crew_fixture_shoot(match, "mark", "lead", 0);
    shell_update(shell, TICK_SECONDS);
    fixture->view.report.outcome = VIEW_VICTORY;
    result_screen_open(&shell->screens, &shell->battle, match_tick(match));
    assert_arrows_reach_every_widget(fixture);
    choose(fixture, "Fly again");
    choose(fixture, "Pilots");
    assert_arrows_reach_every_widget(fixture);
    press(fixture, UI_BACK);
    choose(fixture, "Launch");
    assert_string_equal(crew_callsign(session_match(shell->battle.session), 1), "Spark");
    assert_int_equal(shell->profile.career.record.figures.kills, 1);

    // Nor does a restart in the moment before the debriefing bring anybody back.
    briefing_screen_open(&shell->screens, "sortie_2");
    choose(fixture, "Launch");
    match = (Match *)session_confirmed_match(shell->battle.session);
    crew_fixture_shoot(match, "wing.1", "mark", 0);
    crew_fixture_shoot(match, "mark", "lead", 0);
    battle_retry(&shell->battle);
    assert_string_equal(crew_callsign(session_match(shell->battle.session), 1), "Biscuit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_BENCH(chosen_pilots_fly_and_the_dead_do_not_fly_again),
        ON_BENCH(d_pad_reaches_every_widget_of_the_solo_screens),
        ON_BENCH(d_pad_reaches_every_widget_of_a_hosts_screens),
        ON_BENCH(props_are_not_offered_in_the_hangar_a_skirmish_or_a_lobby),
        ON_BENCH(host_has_a_rematch_goes_back_to_the_lobby_and_kicks),
        ON_BENCH(shot_down_host_is_asked_before_ending_the_guests_game),
        ON_BENCH(ship_chosen_in_a_briefing_is_flown_by_its_host),
        ON_BENCH(loadout_is_flown_and_leaving_a_skirmish_returns_to_its_set_up),
        ON_BENCH(gamepad_reaches_a_battles_loadout_without_choosing_another_battle),
        ON_BENCH(loadout_chosen_in_a_lobby_reaches_the_guests),
        ON_BENCH(battle_screens_can_be_left_with_no_battle_beneath),
    };
    return RUN_TESTS(tests);
}
