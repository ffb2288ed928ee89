// The career as it is stored. It names nothing that must be in the data: classes go by their
// titles, and each pilot is written out in full.
#pragma once

#include "game/career/squadron.h"
#include "game/saved_file.h"

enum {
    CAREER_FORMAT = 1,
    CAREER_MOST_CLASSES = 128, // kills of any more count only in the total
    CAREER_MOST_SQUADRONS = 256
};

// Zero is an empty one. It owns its squadrons.
typedef struct ServiceRecord {
    uint32_t flights;
    Figures figures;
    ClassKills kills[CAREER_MOST_CLASSES]; // the most first
    uint32_t class_count;
    Squadron *squadrons;
    uint32_t squadron_count;
} ServiceRecord;

SavedSection career_file_section(ServiceRecord *record);
void career_file_free_record(ServiceRecord *record);
