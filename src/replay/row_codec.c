#include "replay/row_codec.h"

#include "core/text.h"

uint32_t row_codec_bits(RowCodec *codec, uint32_t bits)
{
    uint32_t column = codec->column++;
    if (codec->reading) {
        return (uint32_t)codec->span.before[column];
    }
    codec->row[column] = (int32_t)bits;
    return bits;
}

void row_codec_flag(RowCodec *codec, bool *flag)
{
    *flag = row_codec_bits(codec, *flag) != 0;
}

uint32_t row_codec_choice(RowCodec *codec, uint32_t choice, uint32_t count)
{
    return u32_min(row_codec_bits(codec, choice), count - 1);
}

// It is stored plus one, so that a column which an older file lacks means none.
void row_codec_index(RowCodec *codec, uint32_t *index, uint32_t count)
{
    uint32_t stored = row_codec_bits(codec, *index + 1) - 1;
    *index = stored < count ? stored : UINT32_MAX;
}

void row_codec_double(RowCodec *codec, double *value, double steps)
{
    uint32_t column = codec->column++;
    const Span *span = &codec->span;
    if (codec->reading) {
        *value = scalar_lerp(span->before[column], span->after[column], span->share) / steps;
    } else {
        codec->row[column] = cell_from(*value, steps);
    }
}

void row_codec_float(RowCodec *codec, float *value, double steps)
{
    double wide = (double)*value;
    row_codec_double(codec, &wide, steps);
    *value = (float)wide;
}

// Rounded down, so that only a whole thing reads as whole: a lock, or a full charge.
void row_codec_share(RowCodec *codec, float *share)
{
    double hundredths = floor((double)*share * SHARE_STEPS);
    row_codec_double(codec, &hundredths, 1);
    if (codec->reading) {
        *share = (float)scalar_clamp(hundredths / SHARE_STEPS, 0, 1);
    }
}

void row_codec_vector(RowCodec *codec, DVec3 *vector, double steps)
{
    row_codec_double(codec, &vector->x, steps);
    row_codec_double(codec, &vector->y, steps);
    row_codec_double(codec, &vector->z, steps);
}

void row_codec_mask(RowCodec *codec, PartMask *mask)
{
    if (codec->reading) {
        *mask = cells_to_mask(&codec->span.before[codec->column]);
    } else {
        cells_from_mask(&codec->row[codec->column], mask);
    }
    codec->column += MASK_CELLS;
}

void row_codec_text(RowCodec *codec, char *text, size_t size)
{
    uint32_t column = codec->column++;
    if (codec->reading) {
        segment_get_text(codec->reading, codec->span.before[column], text, size);
    } else {
        codec->row[column] =
            segment_reuse_text(codec->writing, codec->last_row ? codec->last_row[column] : 0, text);
    }
}
