// What the server and the lab share: a log on standard error, and a clean stop on a signal.
#pragma once

#include "net/lobby.h"

// From now on SIGTERM and SIGINT only ask the program to stop, and cut short any wait.
void console_catch_signals(void);
bool console_stop_was_asked(void);

// Whether a person is watching standard error, so that a line there may be written over.
bool console_is_terminal(void);

// Prints the chat and notices from line *printed on, and moves that past them.
void console_print_chat(const ChatLog *chat, uint32_t *printed);
