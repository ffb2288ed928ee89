// How the HUD writes names and numbers.
#pragma once

#include "view/view.h"

enum {
    HUD_NUMBER_SIZE = 24
};

extern const char *const SYSTEM_TITLES[SYSTEM_COUNT];
extern const char *const POWER_TITLES[POWER_USE_COUNT];

// "Port engine" for "port_engine", and "Left turret 2" for the mirrored part "turret_left.2".
void hud_part_title(char title[VIEW_NAME_SIZE], const ViewPart *part);

// The same for the middle of a sentence, with no capital.
void hud_part_name(char name[VIEW_NAME_SIZE], const ViewPart *part);

// "Siege Lance", or "Keel Siege Cannon" where the weapon makes two batteries.
void hud_battery_title(char title[VIEW_NAME_SIZE], const View *view, const ViewBattery *battery);

// "Scourge", or with a part (which may be any number) "Scourge, left engine".
void hud_aim_title(char title[VIEW_LINE_SIZE], const View *view, const ViewShip *ship,
                   uint32_t part);

// Copies the text with its ASCII letters in capitals.
void hud_capitals(char *capitals, size_t size, const char *text);

// "850 m" or "2.4 km".
void hud_format_range(char text[HUD_NUMBER_SIZE], double metres);

// Never 0 for something that lives, nor 100 for something hurt.
int hud_percent(float fraction);
