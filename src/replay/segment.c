#include "replay/segment.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "sim/tick.h"

_Static_assert(MASK_CELLS == 2 * PART_MASK_WORDS, "each part needs a bit of its own");

static const uint32_t WIDTHS[SEGMENT_TABLES] = {
    [TABLE_SHIPS] = SHIP_COLUMNS,
    [TABLE_PARTS] = PART_COLUMNS,
    [TABLE_TURRETS] = TURRET_COLUMNS,
    [TABLE_BOLTS] = SHOT_COLUMNS,
    [TABLE_MISSILES] = SHOT_COLUMNS,
    [TABLE_DECOYS] = SHOT_COLUMNS,
    [TABLE_EVENTS] = EVENT_COLUMNS,
    [TABLE_TEAMS] = TEAM_COLUMNS,
    [TABLE_WRECKS] = WRECK_COLUMNS,
    [TABLE_EMITTERS] = EMITTER_COLUMNS,
    [TABLE_COCKPITS] = COCKPIT_COLUMNS,
    [TABLE_REPORTS] = REPORT_COLUMNS,
    [TABLE_WEAPON_GROUPS] = WEAPON_GROUP_COLUMNS,
    [TABLE_GOALS] = GOAL_COLUMNS,
    [TABLE_PLAYERS] = PLAYER_COLUMNS,
    [TABLE_CONTACTS] = CONTACT_COLUMNS,
    [TABLE_WINGMEN] = WINGMAN_COLUMNS,
    [TABLE_WARSHIPS] = WARSHIP_COLUMNS,
    [TABLE_BATTERIES] = BATTERY_COLUMNS,
    [TABLE_DECK_WINGS] = DECK_WING_COLUMNS,
};

Segment segment_make(void)
{
    Segment segment = {0};
    for (int i = 0; i < SEGMENT_TABLES; i++) {
        segment.tables[i].width = WIDTHS[i];
    }
    return segment;
}

static void segment_clear(Segment *segment)
{
    for (int i = 0; i < SEGMENT_TABLES; i++) {
        segment->tables[i].row_count = 0;
    }
    segment->texts.size = 0;
}

void segment_free(Segment *segment)
{
    for (int i = 0; i < SEGMENT_TABLES; i++) {
        delta_table_free(&segment->tables[i]);
    }
    bytes_free(&segment->texts);
}

// Positions are stored less the distance that the velocities account for, which is nearly all of
// it. A `sign` of 1 takes that distance out, and -1 puts it back.
static void shift_by_travel(DeltaTable *table, int position, int velocity, int sign)
{
    const int64_t divisor = (int64_t)(2 * TICKS_PER_SECOND * SPEED_STEPS / METRE_STEPS);
    for (int axis = 0; axis < 3; axis++) {
        uint64_t travel = 0; // unsigned, to wrap round on a damaged segment
        for (uint32_t i = 1; i < table->row_count; i++) {
            int32_t *row = delta_table_row(table, i);
            const int32_t *above = delta_table_row(table, i - 1);
            int64_t speeds = (int64_t)above[velocity + axis] + row[velocity + axis];
            int32_t ticks = cell_minus(row[COLUMN_TICK], above[COLUMN_TICK]);
            bool follows_on = row[COLUMN_KEY] == above[COLUMN_KEY];
            travel = follows_on ? travel + (uint64_t)speeds * (uint64_t)ticks : 0;
            row[position + axis] =
                cell_minus(row[position + axis], (int32_t)((int64_t)travel / divisor * sign));
        }
    }
}

static void shift_positions(Segment *segment, int sign)
{
    shift_by_travel(&segment->tables[TABLE_SHIPS], SHIP_POSITION, SHIP_VELOCITY, sign);
    shift_by_travel(&segment->tables[TABLE_MISSILES], SHOT_POSITION, SHOT_VELOCITY, sign);
    shift_by_travel(&segment->tables[TABLE_DECOYS], SHOT_POSITION, SHOT_VELOCITY, sign);
    shift_by_travel(&segment->tables[TABLE_WRECKS], WRECK_POSITION, WRECK_VELOCITY, sign);
}

// The size that a unit quaternion's last part must have, given the other three.
static int32_t implied_part(const int32_t *parts)
{
    double rest = dvec3_length_squared(cells_to_vector(parts, 1));
    return (int32_t)sqrt(scalar_max(TURN_STEPS * TURN_STEPS - rest, 0));
}

// The last part of each orientation is stored as twice its excess over that, plus its sign.
static void fold_orientations(DeltaTable *table, int orientation)
{
    for (uint32_t i = 0; i < table->row_count; i++) {
        int32_t *parts = &delta_table_row(table, i)[orientation];
        parts[3] = 2 * (abs(parts[3]) - implied_part(parts)) + (parts[3] < 0);
    }
}

static void unfold_orientations(DeltaTable *table, int orientation)
{
    for (uint32_t i = 0; i < table->row_count; i++) {
        int32_t *parts = &delta_table_row(table, i)[orientation];
        int32_t is_negative = parts[3] % 2 != 0;
        int32_t size = (parts[3] - is_negative) / 2 + implied_part(parts);
        parts[3] = is_negative ? -size : size;
    }
}

size_t segment_size(const Segment *segment)
{
    size_t cells = 0;
    for (size_t i = 0; i < SEGMENT_TABLES; i++) {
        cells += (size_t)segment->tables[i].row_count * segment->tables[i].width;
    }
    return cells * sizeof(int32_t);
}

void segment_write(Segment *segment, Bytes *bytes)
{
    for (int i = 0; i < SEGMENT_TABLES; i++) {
        if (i != TABLE_EVENTS) {
            delta_table_sort(&segment->tables[i]);
        }
    }
    shift_positions(segment, 1);
    fold_orientations(&segment->tables[TABLE_SHIPS], SHIP_ORIENTATION);
    fold_orientations(&segment->tables[TABLE_WRECKS], WRECK_ORIENTATION);
    bytes_write_varint(bytes, segment->texts.size);
    bytes_write(bytes, segment->texts.data, segment->texts.size);
    for (int i = 0; i < SEGMENT_TABLES; i++) {
        delta_table_write(&segment->tables[i], bytes);
    }
    segment_clear(segment);
}

bool segment_read(Segment *segment, const Bytes *bytes)
{
    segment_clear(segment);
    ByteReader reader = reader_over(bytes->data, bytes->size);
    size_t size = (size_t)reader_varint(&reader);
    const uint8_t *texts = reader_take(&reader, size);
    bytes_write(&segment->texts, texts, texts ? size : 0);
    bytes_write_u8(&segment->texts, 0);
    for (int i = 0; i < SEGMENT_TABLES && reader_remaining(&reader) > 0; i++) {
        delta_table_read(&segment->tables[i], &reader);
    }
    if (reader.failed) {
        segment_clear(segment);
    }
    shift_positions(segment, -1);
    unfold_orientations(&segment->tables[TABLE_SHIPS], SHIP_ORIENTATION);
    unfold_orientations(&segment->tables[TABLE_WRECKS], WRECK_ORIENTATION);
    return !reader.failed;
}

int32_t segment_add_text(Segment *segment, const char *text)
{
    if (text[0] == '\0') {
        return 0;
    }
    size_t offset = segment->texts.size;
    bytes_write(&segment->texts, text, strlen(text) + 1);
    return (int32_t)offset + 1;
}

int32_t segment_reuse_text(Segment *segment, int32_t last, const char *text)
{
    bool same = last > 0 && text_equal((const char *)segment->texts.data + last - 1, text);
    return same ? last : segment_add_text(segment, text);
}

void segment_get_text(const Segment *segment, int32_t index, char *buffer, size_t size)
{
    bool exists = index > 0 && (size_t)index <= segment->texts.size;
    text_copy_printable(buffer, size, exists ? (const char *)segment->texts.data + index - 1 : "");
}

void cells_from_mask(int32_t cells[MASK_CELLS], const PartMask *mask)
{
    for (uint32_t i = 0; i < MASK_CELLS; i++) {
        cells[i] = (int32_t)(uint32_t)(mask->words[i / 2] >> (i % 2 * 32));
    }
}

PartMask cells_to_mask(const int32_t cells[MASK_CELLS])
{
    PartMask mask = {{0}};
    for (uint32_t i = 0; i < MASK_CELLS; i++) {
        mask.words[i / 2] |= (uint64_t)(uint32_t)cells[i] << (i % 2 * 32);
    }
    return mask;
}
