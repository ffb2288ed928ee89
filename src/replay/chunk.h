// The container of a recording: a signature, then compressed and checksummed chunks. A file is only
// ever appended to, so one that was cut off is good up to its last whole chunk. Readers skip the
// kinds that they do not know, and find their way past a damaged head.
#pragma once

#include <stdio.h>

#include "core/bytes.h"
#include "core/error.h"
#include "core/output_file.h"

#define RECORDING_EXTENSION ".cwrec"

enum {
    RECORDING_FORMAT = 1
};

// These numbers are stored.
typedef enum ChunkKind {
    CHUNK_TITLE = 1,       // what the battle was; always first
    CHUNK_APPEARANCE = 2,  // the models and weapons for the segments that follow
    CHUNK_SEGMENT = 3,     // some seconds of the visual track
    CHUNK_KILLS = 4,       // of the segment before it, for the timeline
    CHUNK_SETUP = 5,       // what is needed to make the match again
    CHUNK_DEFINITIONS = 6, // a set that the match switches to
    CHUNK_SNAPSHOT = 7,    // the state from which the next frames run
    CHUNK_FRAMES = 8,      // some seconds of the input track, and the hash that they led to
    CHUNK_END = 9
} ChunkKind;

typedef struct Chunk {
    uint32_t kind;
    uint32_t first_tick;
    uint32_t last_tick;
    uint32_t size;  // compressed
    int64_t offset; // of its contents
} Chunk;

// After one failure it writes no more, and keeps the reason.
typedef struct ChunkWriter {
    OutputFile file;
    uint64_t size;
    uint64_t reserve; // bytes of the disk that it must leave free; set it after opening
    bool failed;
    Error failure;
    Bytes packed;
} ChunkWriter;

typedef struct ChunkReader {
    FILE *file;
    Chunk *chunks; // the whole ones, in order
    uint32_t count;
    int64_t
        damaged_head; // the offset of the first one that had to be made good or passed over, or 0
    Bytes packed;
} ChunkReader;

bool chunk_writer_open(ChunkWriter *writer, const char *path, Error *error);

// Hands the chunk to the system at once, so that it outlives a crash of the game.
void chunk_write(ChunkWriter *writer, ChunkKind kind, uint32_t first_tick, uint32_t last_tick,
                 const Bytes *contents);
void chunk_writer_close(ChunkWriter *writer);

bool chunk_reader_open(ChunkReader *reader, const char *path, Error *error);

// Replaces `contents`.
bool chunk_read(ChunkReader *reader, const Chunk *chunk, Bytes *contents, Error *error);
void chunk_reader_close(ChunkReader *reader);
