// What the player has chosen, and the file that keeps it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "ai/definitions.h"
#include "game/saved_file.h"
#include "input/bindings.h"
#include "net/lobby.h"
#include "ui/hud/hud.h"

typedef enum QualityChoice {
    QUALITY_AUTOMATIC, // low on a software renderer, high on any other
    QUALITY_LOW,
    QUALITY_HIGH,
    QUALITY_CHOICE_COUNT
} QualityChoice;

typedef enum MouseMode {
    MOUSE_AIMS,
    MOUSE_IS_STICK,
    MOUSE_IS_OFF,
    MOUSE_MODE_COUNT
} MouseMode;

enum {
    SMALLEST_WINDOW_SIDE = 64,
    LARGEST_WINDOW_SIDE = 16384
};

// SETTINGS_TABLE gives each member's range, default and meaning.
typedef struct Settings {
    QualityChoice quality;
    bool fullscreen;
    int32_t fullscreen_width;
    int32_t fullscreen_height;
    int32_t window_width;
    int32_t window_height;
    bool vsync;
    int32_t frame_limit;
    double field_of_view;

    double hud_scale;
    HudPalette palette;
    bool reduced_flashing;
    bool camera_lag;
    bool camera_shake;

    double master_volume;
    double effects_volume;
    double music_volume;

    MouseMode mouse;
    double mouse_sensitivity;
    bool invert_mouse;
    bool auto_target;
    double rumble;
    Preset preset;
    Bindings bindings;

    char name[PLAYER_NAME_SIZE];
    char scenario[NAME_SIZE];
    Difficulty difficulty;
    bool cockpit_camera;
    bool seen_controls_card;
    bool offered_training;
} Settings;

// All but the bindings.
extern const PropertyTable SETTINGS_TABLE;

void settings_reset(Settings *settings);

// Always leaves usable settings: whatever the file lacks or gets wrong has its default. False if
// there is something to tell the player; a missing file is no fault.
bool settings_load(SavedFile *file, const char *path, Settings *settings, Error *error);

bool settings_save(const SavedFile *file, const Settings *settings, Error *error);
