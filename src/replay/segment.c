#include "replay/segment.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "sim/tick.h"

static const uint32_t WIDTHS[REEL_SHEETS] = {
    [SHEET_SHIPS] = SHIP_COLUMNS,           [SHEET_PARTS] = PART_COLUMNS,
    [SHEET_TURRETS] = TURRET_COLUMNS,       [SHEET_BOLTS] = SHOT_COLUMNS,
    [SHEET_MISSILES] = SHOT_COLUMNS,        [SHEET_DECOYS] = SHOT_COLUMNS,
    [SHEET_HAPPENINGS] = HAPPENING_COLUMNS, [SHEET_TEAMS] = TEAM_COLUMNS,
};

Reel reel_make(void)
{
    Reel reel = {0};
    for (int i = 0; i < REEL_SHEETS; i++) {
        reel.sheets[i].width = WIDTHS[i];
    }
    return reel;
}

static void reel_clear(Reel *reel)
{
    for (int i = 0; i < REEL_SHEETS; i++) {
        reel->sheets[i].row_count = 0;
    }
    reel->texts.size = 0;
}

void reel_free(Reel *reel)
{
    for (int i = 0; i < REEL_SHEETS; i++) {
        sheet_free(&reel->sheets[i]);
    }
    bytes_free(&reel->texts);
}

// Positions are stored less the distance that the velocities account for, which is nearly all of
// it. A `sign` of 1 takes that distance out, and -1 puts it back.
static void shift_by_travel(Sheet *sheet, int position, int velocity, int sign)
{
    const int64_t divisor = (int64_t)(2 * TICKS_PER_SECOND * SPEED_STEPS / METRE_STEPS);
    for (int axis = 0; axis < 3; axis++) {
        uint64_t travel = 0; // unsigned, to wrap round on a damaged reel
        for (uint32_t i = 1; i < sheet->row_count; i++) {
            int32_t *row = sheet_row(sheet, i);
            const int32_t *above = sheet_row(sheet, i - 1);
            int64_t speeds = (int64_t)above[velocity + axis] + row[velocity + axis];
            int32_t ticks = cell_minus(row[COLUMN_TICK], above[COLUMN_TICK]);
            bool follows_on = row[COLUMN_KEY] == above[COLUMN_KEY];
            travel = follows_on ? travel + (uint64_t)speeds * (uint64_t)ticks : 0;
            row[position + axis] =
                cell_minus(row[position + axis], (int32_t)((int64_t)travel / divisor * sign));
        }
    }
}

static void shift_positions(Reel *reel, int sign)
{
    shift_by_travel(&reel->sheets[SHEET_SHIPS], SHIP_POSITION, SHIP_VELOCITY, sign);
    shift_by_travel(&reel->sheets[SHEET_MISSILES], SHOT_POSITION, SHOT_VELOCITY, sign);
    shift_by_travel(&reel->sheets[SHEET_DECOYS], SHOT_POSITION, SHOT_VELOCITY, sign);
}

// The size that a unit quaternion's last part must have, given the other three.
static int32_t implied_part(const int32_t *parts)
{
    double rest = dvec3_length_squared(cells_to_vector(parts, 1));
    return (int32_t)sqrt(scalar_max(TURN_STEPS * TURN_STEPS - rest, 0));
}

// The last part of each orientation is stored as twice its excess over that, plus its sign.
static void fold_orientations(Sheet *ships)
{
    for (uint32_t i = 0; i < ships->row_count; i++) {
        int32_t *parts = &sheet_row(ships, i)[SHIP_ORIENTATION];
        parts[3] = 2 * (abs(parts[3]) - implied_part(parts)) + (parts[3] < 0);
    }
}

static void unfold_orientations(Sheet *ships)
{
    for (uint32_t i = 0; i < ships->row_count; i++) {
        int32_t *parts = &sheet_row(ships, i)[SHIP_ORIENTATION];
        int32_t is_negative = parts[3] % 2 != 0;
        int32_t size = (parts[3] - is_negative) / 2 + implied_part(parts);
        parts[3] = is_negative ? -size : size;
    }
}

size_t reel_size(const Reel *reel)
{
    size_t cells = 0;
    for (size_t i = 0; i < REEL_SHEETS; i++) {
        cells += (size_t)reel->sheets[i].row_count * reel->sheets[i].width;
    }
    return cells * sizeof(int32_t);
}

void reel_write(Reel *reel, Bytes *bytes)
{
    for (int i = 0; i < REEL_SHEETS; i++) {
        if (i != SHEET_HAPPENINGS) {
            sheet_sort(&reel->sheets[i]);
        }
    }
    shift_positions(reel, 1);
    fold_orientations(&reel->sheets[SHEET_SHIPS]);
    bytes_write_varint(bytes, reel->texts.size);
    bytes_write(bytes, reel->texts.data, reel->texts.size);
    for (int i = 0; i < REEL_SHEETS; i++) {
        sheet_write(&reel->sheets[i], bytes);
    }
    reel_clear(reel);
}

bool reel_read(Reel *reel, const Bytes *bytes)
{
    reel_clear(reel);
    ByteReader reader = reader_over(bytes->data, bytes->size);
    size_t size = (size_t)reader_varint(&reader);
    const uint8_t *texts = reader_take(&reader, size);
    bytes_write(&reel->texts, texts, texts ? size : 0);
    bytes_write_u8(&reel->texts, 0);
    for (int i = 0; i < REEL_SHEETS && reader_remaining(&reader) > 0; i++) {
        sheet_read(&reel->sheets[i], &reader);
    }
    if (reader.failed) {
        reel_clear(reel);
    }
    shift_positions(reel, -1);
    unfold_orientations(&reel->sheets[SHEET_SHIPS]);
    return !reader.failed;
}

int32_t reel_add_text(Reel *reel, const char *text)
{
    if (text[0] == '\0') {
        return 0;
    }
    size_t offset = reel->texts.size;
    bytes_write(&reel->texts, text, strlen(text) + 1);
    return (int32_t)offset + 1;
}

void reel_get_text(const Reel *reel, int32_t index, char *buffer, size_t size)
{
    bool exists = index > 0 && (size_t)index <= reel->texts.size;
    text_copy_printable(buffer, size, exists ? (const char *)reel->texts.data + index - 1 : "");
}
