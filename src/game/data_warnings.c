#include "game/data_warnings.h"

#include "content/warnings.h"

#define SECONDS_SHOWN 12.0

// Puts the lines before those that are up already, and frees them.
static void show(DataWarnings *warnings, Diagnostics *lines)
{
    if (lines->count > 0) {
        Diagnostics all = {0};
        diagnostics_append(&all, lines);
        diagnostics_append_new_warnings(&all, &warnings->showing, lines);
        diagnostics_free(&warnings->showing);
        warnings->showing = all;
        warnings->seconds_left = SECONDS_SHOWN;
    }
    diagnostics_free(lines);
}

void data_warnings_start(DataWarnings *warnings, const Content *content)
{
    Diagnostics all = {0};
    diagnostics_append_new_warnings(&all, &content->diagnostics, &warnings->seen);
    show(warnings, &all);
}

void data_warnings_begin_battle(DataWarnings *warnings, const Content *content,
                                const Scenario *scenario)
{
    Diagnostics in_use = warnings_of_scenario(content, scenario);
    Diagnostics unseen = {0};
    diagnostics_append_new_warnings(&unseen, &in_use, &warnings->seen);
    diagnostics_append(&warnings->seen, &unseen);
    show(warnings, &unseen);
    diagnostics_free(&in_use);
}

static void drop_mended(Diagnostics *list, const Content *content)
{
    Diagnostics mended = {0};
    Diagnostics kept = {0};
    diagnostics_append_new_warnings(&mended, list, &content->diagnostics);
    diagnostics_append_new_warnings(&kept, list, &mended);
    diagnostics_free(&mended);
    diagnostics_free(list);
    *list = kept;
}

void data_warnings_reload(DataWarnings *warnings, const Content *before, const Content *after)
{
    drop_mended(&warnings->showing, after);
    drop_mended(&warnings->seen, after);
    Diagnostics fresh = {0};
    diagnostics_append_new_warnings(&fresh, &after->diagnostics, &before->diagnostics);
    diagnostics_append(&warnings->seen, &fresh);
    show(warnings, &fresh);
}

void data_warnings_update(DataWarnings *warnings, double seconds)
{
    warnings->seconds_left -= seconds;
    if (warnings->seconds_left <= 0) {
        diagnostics_free(&warnings->showing);
    }
}

void data_warnings_free(DataWarnings *warnings)
{
    diagnostics_free(&warnings->showing);
    diagnostics_free(&warnings->seen);
}
