#include "replay/reel.h"

#include <string.h>

#include "core/text.h"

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

void reel_clear(Reel *reel)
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

void reel_write(const Reel *reel, Bytes *bytes)
{
    bytes_write_varint(bytes, reel->texts.size);
    bytes_write(bytes, reel->texts.data, reel->texts.size);
    for (int i = 0; i < REEL_SHEETS; i++) {
        sheet_write(&reel->sheets[i], bytes);
    }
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
