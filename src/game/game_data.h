// The ships, scenarios and other data in use. game/reload.h replaces them between frames, so keep
// names rather than pointers into them, or else compare `serial`.
#pragma once

#include "content/watcher.h"

typedef struct GameData {
    Content *content; // owned
    uint32_t serial;  // changes when the content is replaced
    Watcher watcher;
    char fault[ERROR_MESSAGE_SIZE]; // in a file that was saved broken, until it is mended
    size_t fault_count;
} GameData;

// Takes ownership of `fresh`, and notes any fault that is new in it.
void game_data_replace(GameData *data, Content *fresh);
