#include "game/settings.h"

static const char *const QUALITY_NAMES[QUALITY_CHOICE_COUNT] = {"automatic", "low", "high"};
static const char *const PALETTE_NAMES[PALETTE_COUNT] = {"standard", "red_green", "blue_yellow"};
static const char *const MOUSE_MODE_NAMES[MOUSE_MODE_COUNT] = {"aim", "stick", "off"};

static const Property SETTINGS[] = {
    {CHOICE("quality", Settings, quality, QUALITY_NAMES),
     .help = "High adds visual effects, and Low runs faster. Automatic picks Low if there is no "
             "graphics card."},
    {NUMBER("render_scale", Settings, render_scale), .range = {0.25, 1}, .preset = {1},
     .help =
         "A lower scale draws the battle with fewer pixels, which is faster. Text stays sharp."},
    {FLAG("fullscreen", Settings, fullscreen),
     .help = "The game fills the screen instead of running in a window."},
    {INTEGER("fullscreen_width", Settings, fullscreen_width), .range = {0, LARGEST_WINDOW_SIDE},
     .help = "This is the fullscreen width in pixels; 0 uses the desktop's resolution."},
    {INTEGER("fullscreen_height", Settings, fullscreen_height), .range = {0, LARGEST_WINDOW_SIDE},
     .help = "This is the fullscreen height in pixels."},
    {INTEGER("window_width", Settings, window_width),
     .range = {SMALLEST_WINDOW_SIDE, LARGEST_WINDOW_SIDE}, .preset = {1280},
     .help = "This is the width that the window last had, in pixels."},
    {INTEGER("window_height", Settings, window_height),
     .range = {SMALLEST_WINDOW_SIDE, LARGEST_WINDOW_SIDE}, .preset = {720},
     .help = "This is the height that the window last had, in pixels."},
    {FLAG("vsync", Settings, vsync), .preset = {true},
     .help = "The game waits for the display to refresh, which prevents screen tearing."},
    {INTEGER("frame_limit", Settings, frame_limit), .range = {0, 360},
     .help = "This caps the frames per second. The battle plays the same at any frame rate."},
    {NUMBER("field_of_view", Settings, field_of_view), .range = {45, 100}, .preset = {60},
     .help = "This is the vertical field of view. A narrower one makes targets look larger."},

    {NUMBER("hud_scale", Settings, hud_scale), .range = {0.7, 1.3}, .preset = {1},
     .help = "This scales the HUD, up to the largest size that fits on the screen."},
    {CHOICE("palette", Settings, palette, PALETTE_NAMES),
     .help =
         "This changes the HUD's colours for colour-blind players. Markers also differ in shape."},
    {FLAG("reduced_flashing", Settings, reduced_flashing),
     .help = "Explosions and hits flash less brightly, and warnings blink more slowly."},
    {FLAG("camera_lag", Settings, camera_lag), .preset = {true},
     .help = "The camera trails behind your ship when you turn or change speed."},
    {FLAG("camera_shake", Settings, camera_shake), .preset = {true},
     .help = "The camera shakes when you are hit, collide or boost."},
    {FLAG("head_movement", Settings, head_movement), .preset = {true},
     .help = "In the cockpit, your head sways under thrust and blows."},
    {FLAG("aim_help", Settings, aim_help),
     .help = "When you aim near a target that is in range, your ship steers the rest of the way."},
    {FLAG("auto_shields", Settings, auto_shields),
     .help = "Your shields turn towards incoming fire. Moving them yourself still works."},

    {NUMBER("master_volume", Settings, master_volume), .range = {0, 1}, .preset = {0.8},
     .help = "This sets the volume of all sound and music."},
    {NUMBER("effects_volume", Settings, effects_volume), .range = {0, 1}, .preset = {1},
     .help = "This sets the volume of guns, engines, hits and warnings."},
    {NUMBER("music_volume", Settings, music_volume), .range = {0, 1}, .preset = {0.6},
     .help = "This sets the volume of the music."},

    {CHOICE("mouse", Settings, mouse, MOUSE_MODE_NAMES),
     .help = "With an aim point, the ship turns to where you point. With a virtual stick, the "
             "mouse is a joystick."},
    {NUMBER("mouse_sensitivity", Settings, mouse_sensitivity), .range = {0.1, 4}, .preset = {1},
     .help = "This sets how far the aim moves with the mouse. It does not change the ship's turn "
             "rate."},
    {FLAG("invert_mouse", Settings, invert_mouse),
     .help = "Pulling the mouse back pitches the nose up."},
    {FLAG("auto_target", Settings, auto_target), .preset = {true},
     .help = "The nearest hostile is targeted whenever you have no target."},
    {NUMBER("rumble", Settings, rumble), .range = {0, 1}, .preset = {0.7},
     .help = "This sets how strongly the gamepad vibrates when you fire, are hit or collide."},

    {TEXT("name", Settings, name), .preset_text = "Pilot",
     .help = "Other players see this name in a LAN game."},
    {TEXT("scenario", Settings, scenario), .preset_text = DEFAULT_SCENARIO,
     .help = "This is the battle that you last flew."},
    {CHOICE("difficulty", Settings, difficulty, DIFFICULTY_NAMES), .preset = {DIFFICULTY_NORMAL},
     .help =
         "This sets how much damage you take, how well enemies fly and how many attack at once."},
    {FLAG("cockpit_camera", Settings, cockpit_camera), .help = "Flights start in the cockpit."},
    {FLAG("seen_controls_card", Settings, seen_controls_card),
     .help = "Until this is true, a flight that is not a lesson opens with the controls card."},
    {FLAG("offered_training", Settings, offered_training),
     .help = "Until this is true, somebody who has never flown is offered the lessons."},
};

const PropertyTable SETTINGS_TABLE = {TABLE(Settings, SETTINGS)};

void settings_reset(Settings *settings)
{
    *settings = (Settings){0};
    properties_preset(&SETTINGS_TABLE, settings);
}
