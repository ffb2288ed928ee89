// What a guest leaves in the user's state folder: rejoin tokens, and reports of repairs. Neither is
// worth ending a game for, so the caller may carry on after a failure.
#pragma once

#include "net/wire/authentication.h"

// `owner` tells this token from others: the host's address and the player's name.
bool token_save(const char *owner, const Token *token, Error *error);

// All zeros if there is none.
Token token_load(const char *owner);

// Keeps the last few reports.
bool report_save(uint32_t number, const char *text, Error *error);
