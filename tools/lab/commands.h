// The lab's commands. Each is given the words of the command line other than its own name.
#pragma once

#include "core/options.h"

ExitStatus command_check(int count, char *const *words);
ExitStatus command_stats(int count, char *const *words);
ExitStatus command_copy(int count, char *const *words);
ExitStatus command_run(int count, char *const *words);
ExitStatus command_duel(int count, char *const *words);
ExitStatus command_sweep(int count, char *const *words);
ExitStatus command_matrix(int count, char *const *words);
ExitStatus command_bot(int count, char *const *words);
ExitStatus command_replay(int count, char *const *words);
ExitStatus command_games(int count, char *const *words);
ExitStatus command_formats(int count, char *const *words);
