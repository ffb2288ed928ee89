// Prints how the runs of a mission went, as tables or as JSON.
#pragma once

#include "tools/lab/mission_runs.h"

void mission_report_print(const MissionRuns *runs, const MissionTally *tally);
void mission_report_print_json(const MissionRuns *runs, const MissionTally *tally);
