// What the server and the lab share: a log on standard error.
#pragma once

#include "net/lobby.h"

// Prints the chat and notices from line *printed on, and moves that past them.
void console_print_chat(const ChatLog *chat, uint32_t *printed);
