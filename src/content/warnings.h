// Which of the warnings about the data are worth showing, and when.
#pragma once

#include "content/content.h"

// Those about a scenario's file, if it has one, and about its ships, its pilots and all that they
// need. The caller frees the list.
Diagnostics warnings_of_scenario(const Content *content, const Scenario *scenario);

// For a program that starts with one scenario: every error, whatever was passed over, and the
// warnings about that scenario.
void warnings_print_at_start(const Content *content, const char *scenario, FILE *stream);

// After a reload: every error, and the warnings that were not there before.
void warnings_print_after_reload(const Content *before, const Content *after, FILE *stream);

// A line of the content's diagnostics without the path of the layer, which is long and alike in
// all.
const char *warnings_shorten(const Content *content, const char *line);
