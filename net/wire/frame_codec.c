#include "net/wire/frame_codec.h"

#include <string.h>

enum {
    MOST_LANES = 64
};

// One integer of a ShipInput.
typedef struct Lane {
    size_t offset;
    size_t size;
} Lane;

static uint32_t list_lanes(Lane lanes[MOST_LANES])
{
    uint32_t count = 0;
    for (size_t i = 0; i < SHIP_INPUT_RECORD.field_count; i++) {
        const Field *field = &SHIP_INPUT_RECORD.fields[i];
        size_t size = field_item_size(field);
        ASSERT(size <= sizeof(uint32_t));
        for (size_t at = 0; at < field->size; at += size) {
            ASSERT(count < MOST_LANES);
            lanes[count++] = (Lane){field->offset + at, size};
        }
    }
    return count;
}

static uint32_t lane_value(const ShipInput *input, Lane lane)
{
    uint32_t value = 0;
    memcpy(&value, (const uint8_t *)input + lane.offset, lane.size);
    return value;
}

static uint32_t lane_mask(Lane lane)
{
    return UINT32_MAX >> (32 - 8 * lane.size);
}

// Small steps in either direction, across the lane's wrap too, become small numbers.
static uint32_t fold_step(uint32_t step, Lane lane)
{
    uint32_t mask = lane_mask(lane);
    bool is_negative = (step & mask) > mask / 2;
    return (is_negative ? ~(step << 1U) : step << 1U) & mask;
}

static uint32_t unfold_step(uint32_t folded)
{
    return (folded & 1U) != 0 ? ~(folded >> 1U) : folded >> 1U;
}

void wire_input(Wire *wire, ShipInput *input, const ShipInput *previous)
{
    Lane lanes[MOST_LANES];
    uint32_t count = list_lanes(lanes);
    ASSERT(count > 0);
    uint64_t changed = 0;
    for (uint32_t i = 0; wire->out && i < count; i++) {
        changed |= (uint64_t)(lane_value(input, lanes[i]) != lane_value(previous, lanes[i])) << i;
    }
    wire_long_number(wire, &changed, UINT64_MAX >> (MOST_LANES - count));
    for (uint32_t i = 0; i < count; i++) {
        uint32_t value = lane_value(previous, lanes[i]);
        if ((changed >> i & 1U) != 0) {
            uint32_t folded = fold_step(lane_value(input, lanes[i]) - value, lanes[i]);
            wire_number(wire, &folded, lane_mask(lanes[i]));
            value += unfold_step(folded);
        }
        memcpy((uint8_t *)input + lanes[i].offset, &value, lanes[i].size);
    }
}

void wire_frame(Wire *wire, SealedFrame *sealed, const Frame *previous)
{
    Frame *frame = &sealed->frame;
    uint32_t flipped = 0;
    for (uint32_t seat = 0; seat < MATCH_MAX_SEATS; seat++) {
        flipped |= (uint32_t)(frame->piloted[seat] != previous->piloted[seat]) << seat;
    }
    wire_number(wire, &flipped, (1U << MATCH_MAX_SEATS) - 1);
    for (uint32_t seat = 0; seat < MATCH_MAX_SEATS; seat++) {
        frame->piloted[seat] = previous->piloted[seat] != ((flipped >> seat & 1U) != 0);
        if (frame->piloted[seat]) {
            wire_input(wire, &frame->inputs[seat], &previous->inputs[seat]);
        }
    }
    wire_number(wire, &frame->command_count, FRAME_MAX_COMMANDS);
    for (uint32_t i = 0; i < frame->command_count; i++) {
        Command *command = &frame->commands[i];
        command->type = wire_choice(wire, command->type, COMMAND_TYPE_COUNT);
        wire_number(wire, &command->seat, MATCH_MAX_SEATS - 1);
        wire_number(wire, &command->value, UINT32_MAX);
    }
    wire_raw(wire, &sealed->hash, sizeof(sealed->hash));
}
