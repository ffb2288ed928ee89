#include "game/game_data.h"

#include "content/warnings.h"

// Shows what this save broke, rather than some mod that has been broken all along.
static void choose_fault(GameData *data, const Diagnostics *before, const Diagnostics *after)
{
    const char *chosen = NULL;
    for (size_t i = 0; i < after->count; i++) {
        const char *text = after->items[i].text;
        if (after->items[i].severity != SEVERITY_ERROR) {
            continue;
        }
        if (!diagnostics_hold(before, text)) {
            chosen = text;
            break;
        }
        // Mending one of a file's faults leaves the banner up for the rest.
        chosen = data->fault[0] != '\0' && !chosen ? text : chosen;
    }
    text_copy(data->fault, sizeof data->fault, chosen ? chosen : "");
    data->fault_count = after->error_count;
}

void game_data_open(GameData *data, Content *content)
{
    *data = (GameData){.content = content};
    data_warnings_start(&data->warnings, content);
}

void game_data_close(GameData *data)
{
    data_warnings_free(&data->warnings);
    content_destroy(data->content);
}

void game_data_replace(GameData *data, Content *fresh)
{
    choose_fault(data, &data->content->diagnostics, &fresh->diagnostics);
    warnings_print_after_reload(data->content, fresh, stderr);
    data_warnings_reload(&data->warnings, data->content, fresh);
    content_destroy(data->content);
    data->content = fresh;
    data->serial++;
}
