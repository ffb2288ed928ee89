// What the squadron, career, result and debriefing screens share.
#pragma once

#include "game/career/debrief.h"
#include "ui/screens/career/portrait.h"
#include "ui/toolkit/ui.h"

#define PILOT_ROW_HEIGHT 52.0F

// One line of a list of pilots. Each text may be empty.
typedef struct PilotRow {
    const char *callsign;
    Countenance countenance;
    char aside[NAME_SIZE];     // at the right of the callsign
    char below[2 * NAME_SIZE]; // under it
    Colour below_colour;
} PilotRow;

typedef struct Figure {
    const char *label;
    char value[NAME_SIZE];
} Figure;

void career_widgets_pilot(Ui *ui, Rect rect, const PilotRow *row);

// Large numbers over their labels, side by side.
void career_widgets_figures(Ui *ui, Rect rect, const Figure *figures, int count);

// The time, kills, parts, accuracy and damage of one flight, and under them its kills by class.
void career_widgets_flight(Ui *ui, Rect rect, const FlightReport *report, uint32_t ticks);

// What became of a wingman, as a row.
PilotRow career_widgets_wingman(const WingmanReport *wingman);

// A share from 0 to 1, as a thin bar across the middle of the rectangle.
void career_widgets_bar(Ui *ui, Rect rect, double share, Colour colour);

// Cuts its room from the top of `rect`, with that gap after it. An empty text takes none.
void career_widgets_paragraph(Ui *ui, Rect *rect, TextStyle style, const char *text, float gap);

// "1 kill", "2 kills".
void career_widgets_count(char *text, size_t size, uint32_t count, const char *noun);
