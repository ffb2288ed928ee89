// Everything from outside that goes into one tick of a match. All zeros is a tick in which AI
// pilots fly every seat and nothing is asked.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "sim/input.h"

enum {
    MATCH_MAX_SEATS = 16,
    FRAME_MAX_COMMANDS = MATCH_MAX_SEATS + 8
};

#define NO_SEAT UINT32_MAX

// A command that makes no sense in the match as it stands does nothing. A class is an index into
// the catalogue, or NO_CLASS for the one that the seat has.
typedef enum CommandType {
    COMMAND_JOIN,        // a person takes `seat` with no score, choosing the class `value`
    COMMAND_RETURN,      // the person who left `seat` takes it back
    COMMAND_LEAVE,       // `seat` is nobody's
    COMMAND_CHOOSE_SHIP, // the next ship of `seat` is of the class `value`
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
