// The lab's two charts, as SVG files that need nothing else to be shown.
#pragma once

#include "tools/lab/fights.h"

typedef struct SweepPoint {
    double value;
    Estimate score;
} SweepPoint;

typedef struct SweepChart {
    const char *title;
    const char *axis_label;
    const SweepPoint *points; // two or more, evenly spaced
    size_t count;
    double even_at; // NaN if the score never crosses one half
} SweepChart;

typedef struct MatrixChart {
    const char *title;
    const char *const *labels;
    const double *scores; // row by row, of the row against the column; NaN for none
    size_t count;
} MatrixChart;

bool charts_save_sweep(const char *path, const SweepChart *chart, Error *error);
bool charts_save_matrix(const char *path, const MatrixChart *chart, Error *error);
