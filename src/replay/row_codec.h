// Moves the members of a view's record into a row of a segment, or back out of it. One list of
// calls does both, a column to each number, so the order of the calls is part of the file format.
// Reading brings every value within its range.
#pragma once

#include "replay/segment.h"

// Give it either a row to write or a span to read.
typedef struct RowCodec {
    uint32_t column; // the next

    Segment *writing;
    int32_t *row;
    const int32_t *last_row; // of the same key in this segment, whose texts are used again; or NULL

    const Segment *reading;
    Span span; // numbers and vectors are blended across it, and the rest are taken from before it
} RowCodec;

void row_codec_flag(RowCodec *codec, bool *flag);

// These return the value, which is the one given if it is being written. A choice is below `count`.
uint32_t row_codec_bits(RowCodec *codec, uint32_t bits);
uint32_t row_codec_choice(RowCodec *codec, uint32_t choice, uint32_t count);

// An index that is below `count`, or UINT32_MAX for none.
void row_codec_index(RowCodec *codec, uint32_t *index, uint32_t count);

void row_codec_share(RowCodec *codec, float *share); // from 0 to 1
void row_codec_float(RowCodec *codec, float *value, double steps);
void row_codec_double(RowCodec *codec, double *value, double steps);
void row_codec_vector(RowCodec *codec, DVec3 *vector, double steps);
void row_codec_mask(RowCodec *codec, PartMask *mask);
void row_codec_text(RowCodec *codec, char *text, size_t size);
