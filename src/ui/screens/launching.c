#include "ui/screens/launching.h"

#include "game/campaign.h"
#include "ui/screens/scenario_preview.h"
#include "ui/toolkit/widgets.h"

const char *launching_difficulty_title(const Shell *shell, Difficulty difficulty)
{
    return shell->content->definitions->ai.difficulties[difficulty].title;
}

void launching_difficulty(Ui *ui, Rect rect, Shell *shell)
{
    const DifficultyDef *levels = shell->content->definitions->ai.difficulties;
    char ranked[DIFFICULTY_COUNT][2 * NAME_SIZE];
    const char *titles[DIFFICULTY_COUNT];
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        text_format(ranked[i], sizeof ranked[i], "%s, %d of %d", levels[i].title, i + 1,
                    DIFFICULTY_COUNT);
        titles[i] = ranked[i];
    }
    int level = (int)shell->settings.difficulty;
    if (ui_choice(ui, rect, "Difficulty", &level, titles, DIFFICULTY_COUNT)) {
        shell->settings.difficulty = (Difficulty)level;
        shell->settings_changed = true;
    }
    ui_help(ui, levels[level].description);
}

bool launching_fly(Shell *shell, const Scenario *scenario, uint64_t seed)
{
    Error error;
    if (!shell_play_scenario(shell, scenario, seed, shell->settings.difficulty, &error)) {
        shell_notify(shell, "%s", error.message);
        return false;
    }
    shell_greet_new_pilot(shell);
    return true;
}

bool launching_fly_as(Shell *shell, const Scenario *scenario, const char *class_name)
{
    Scenario copy = campaign_recast(scenario, class_name);
    bool flying = launching_fly(shell, &copy, random_bits(&shell->seeds));
    if (flying) {
        text_copy(shell->chosen_class, sizeof shell->chosen_class, class_name);
    }
    scenario_free(&copy);
    return flying;
}

bool launching_fly_skirmish(Shell *shell, const Skirmish *skirmish)
{
    Scenario scenario = skirmish_scenario(skirmish, &shell->content->definitions->catalogue);
    bool has_enemy = briefing_count(&scenario, false) > 0;
    if (!has_enemy) {
        shell_notify(shell, "The enemy fleet needs at least one ship");
    }
    bool flying = has_enemy && launching_fly(shell, &scenario, skirmish->seed);
    scenario_free(&scenario);
    return flying;
}

void launching_instant_action(Shell *shell)
{
    Skirmish skirmish = skirmish_instant(random_below(&shell->seeds, INT32_MAX));
    launching_fly_skirmish(shell, &skirmish);
}
