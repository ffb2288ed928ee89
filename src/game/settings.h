// The player's options. game/profile.h keeps them in a file, and input/bindings.h has the controls.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "ai/definitions.h"
#include "content/json/property.h"
#include "net/lobby.h"

#define DEFAULT_SCENARIO "dogfight"

typedef enum QualityChoice {
    QUALITY_AUTOMATIC, // low on a software renderer, high on any other
    QUALITY_LOW,
    QUALITY_HIGH,
    QUALITY_CHOICE_COUNT
} QualityChoice;

typedef enum Palette {
    PALETTE_STANDARD,
    PALETTE_RED_GREEN,   // for protanopia and deuteranopia
    PALETTE_BLUE_YELLOW, // for tritanopia
    PALETTE_COUNT
} Palette;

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
    double render_scale;
    bool fullscreen;
    int32_t fullscreen_width;
    int32_t fullscreen_height;
    int32_t window_width;
    int32_t window_height;
    bool vsync;
    int32_t frame_limit;
    double field_of_view;

    double hud_scale;
    Palette palette;
    bool reduced_flashing;
    bool camera_lag;
    bool camera_shake;
    bool head_movement;
    bool aim_help;
    bool auto_shields;

    double master_volume;
    double effects_volume;
    double music_volume;

    MouseMode mouse;
    double mouse_sensitivity;
    bool invert_mouse;
    bool auto_target;
    double rumble;

    char name[PLAYER_NAME_SIZE];
    char scenario[NAME_SIZE];
    Difficulty difficulty;
    bool cockpit_camera;
    bool seen_controls_card;
    bool offered_training;
} Settings;

extern const PropertyTable SETTINGS_TABLE;

void settings_reset(Settings *settings);
