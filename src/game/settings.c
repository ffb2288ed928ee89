#include "game/settings.h"

static const char *const QUALITY_NAMES[QUALITY_CHOICE_COUNT] = {"automatic", "low", "high"};
static const char *const PALETTE_NAMES[PALETTE_COUNT] = {"standard", "red_green", "blue_yellow"};
static const char *const MOUSE_MODE_NAMES[MOUSE_MODE_COUNT] = {"aim", "stick", "off"};

static const Property SETTINGS[] = {
    {CHOICE("quality", Settings, quality, QUALITY_NAMES),
     .help = "Automatic picks low when there is no graphics card to draw with."},
    {FLAG("fullscreen", Settings, fullscreen), .help = "Fills the screen."},
    {INTEGER("fullscreen_width", Settings, fullscreen_width), .range = {0, LARGEST_WINDOW_SIDE},
     .help = "The screen's mode in fullscreen; 0 keeps the desktop's."},
    {INTEGER("fullscreen_height", Settings, fullscreen_height), .range = {0, LARGEST_WINDOW_SIDE},
     .help = "Goes with the width."},
    {INTEGER("window_width", Settings, window_width),
     .range = {SMALLEST_WINDOW_SIDE, LARGEST_WINDOW_SIDE}, .preset = {1280},
     .help = "The size that the window was last given."},
    {INTEGER("window_height", Settings, window_height),
     .range = {SMALLEST_WINDOW_SIDE, LARGEST_WINDOW_SIDE}, .preset = {720},
     .help = "Goes with the width."},
    {FLAG("vsync", Settings, vsync), .preset = {true},
     .help = "Waits for the display, so that the picture never tears."},
    {INTEGER("frame_limit", Settings, frame_limit), .range = {0, 360},
     .help = "The most frames a second. The battle runs alike at any rate."},
    {NUMBER("field_of_view", Settings, field_of_view), .range = {45, 100}, .preset = {65},
     .help = "From the top of the screen to the bottom. Narrower makes targets larger."},

    {NUMBER("hud_scale", Settings, hud_scale), .range = {0.7, 1.3}, .preset = {1},
     .help = "The size of the instruments, as far as the screen has room."},
    {CHOICE("palette", Settings, palette, PALETTE_NAMES),
     .help = "Instrument colours for colour-blind pilots. Shapes always say the same."},
    {FLAG("reduced_flashing", Settings, reduced_flashing),
     .help = "Dims and slows explosions, hits and blinking warnings."},
    {FLAG("camera_lag", Settings, camera_lag), .preset = {true},
     .help = "The camera trails turns and changes of speed."},
    {FLAG("camera_shake", Settings, camera_shake), .preset = {true},
     .help = "Hits, crashes and the boost shake the camera."},

    {NUMBER("master_volume", Settings, master_volume), .range = {0, 1}, .preset = {0.8},
     .help = "Everything that you hear."},
    {NUMBER("effects_volume", Settings, effects_volume), .range = {0, 1}, .preset = {1},
     .help = "Guns, engines, hits and warnings."},
    {NUMBER("music_volume", Settings, music_volume), .range = {0, 1}, .preset = {0.6},
     .help = "The music, which follows the fight."},

    {CHOICE("mouse", Settings, mouse, MOUSE_MODE_NAMES),
     .help = "The ship turns to an aim point, or keeps turning while a stick is off centre."},
    {NUMBER("mouse_sensitivity", Settings, mouse_sensitivity), .range = {0.1, 4}, .preset = {1},
     .help = "How far the aim moves with the mouse. It never changes how fast the ship can turn."},
    {FLAG("invert_mouse", Settings, invert_mouse), .help = "Pulling back lifts the nose."},
    {FLAG("auto_target", Settings, auto_target), .preset = {true},
     .help = "Picks the nearest hostile whenever you have no target."},
    {NUMBER("rumble", Settings, rumble), .range = {0, 1}, .preset = {0.7},
     .help = "How hard a gamepad shakes with hits, shots and crashes."},

    {TEXT("name", Settings, name), .preset_text = "Pilot", .help = "What other players see."},
    {TEXT("scenario", Settings, scenario), .preset_text = DEFAULT_SCENARIO,
     .help = "The one last flown."},
    {CHOICE("difficulty", Settings, difficulty, DIFFICULTY_NAMES), .preset = {DIFFICULTY_NORMAL},
     .help = "How well the enemy flies, and how many come for you at once."},
    {FLAG("cockpit_camera", Settings, cockpit_camera), .help = "Flights start in the cockpit."},
    {FLAG("seen_controls_card", Settings, seen_controls_card),
     .help = "Until this is true, a flight opens with the controls card."},
    {FLAG("offered_training", Settings, offered_training),
     .help = "Until this is true, somebody who has never flown is offered the lessons."},
};

const PropertyTable SETTINGS_TABLE = {TABLE(Settings, SETTINGS)};

void settings_reset(Settings *settings)
{
    *settings = (Settings){0};
    properties_preset(&SETTINGS_TABLE, settings);
}
