// The ships, scenarios and other data in use. game/reload.h replaces them between frames, so keep
// names rather than pointers into them, or else compare `serial`.
#pragma once

#include "content/watcher.h"
#include "game/data_warnings.h"

typedef struct GameData {
    Content *content; // owned
    uint32_t serial;  // changes when the content is replaced
    Watcher watcher;
    char fault[ERROR_MESSAGE_SIZE]; // in a file that was saved broken, until it is mended
    size_t fault_count;
    DataWarnings warnings;
} GameData;

// Takes ownership of the content.
void game_data_open(GameData *data, Content *content);
void game_data_close(GameData *data);

// Takes ownership of `fresh`, notes any fault or warning that is new in it, and logs them.
void game_data_replace(GameData *data, Content *fresh);
