// Everything from outside that goes into one tick of a match. All zeros is a tick in which AI
// pilots fly every seat and nothing is asked.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "sim/input.h"

enum {
    MATCH_MAX_SEATS = 16,
    FRAME_MAX_COMMANDS = 8
};

#define NO_SEAT UINT32_MAX

// A command that makes no sense in the match as it stands does nothing.
typedef enum CommandType {
    COMMAND_JOIN,        // a person takes `seat`: its score starts anew, and it gets a ship
    COMMAND_LEAVE,       // `seat` is nobody's again
    COMMAND_CHOOSE_SHIP, // `seat` flies the class of index `value` from its next arrival
    COMMAND_DEFINITIONS, // switches to the set of number `value`, which must have been offered
    COMMAND_TYPE_COUNT
} CommandType;

typedef struct Command {
    CommandType type;
    uint32_t seat;
    uint32_t value;
} Command;

typedef struct Frame {
    bool piloted[MATCH_MAX_SEATS]; // by its input; an AI pilot flies the other seats
    ShipInput inputs[MATCH_MAX_SEATS];
    Command commands[FRAME_MAX_COMMANDS];
    uint32_t command_count;
} Frame;
