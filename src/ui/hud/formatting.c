#include "ui/hud/formatting.h"

#include <ctype.h>
#include <string.h>

const char *const SYSTEM_TITLES[SYSTEM_COUNT] = {
    [SYSTEM_HULL] = "Hull",       [SYSTEM_STRUCTURE] = "Structure",
    [SYSTEM_ENGINE] = "Engines",  [SYSTEM_THRUSTER] = "Thrusters",
    [SYSTEM_REACTOR] = "Reactor", [SYSTEM_SHIELD] = "Shields",
    [SYSTEM_SENSOR] = "Sensors",  [SYSTEM_GUN] = "Guns",
    [SYSTEM_TURRET] = "Turrets",  [SYSTEM_LAUNCHER] = "Launchers",
    [SYSTEM_HANGAR] = "Hangar",
};
const char *const POWER_TITLES[POWER_USE_COUNT] = {"Engines", "Weapons", "Shields"};

void hud_part_name(char name[VIEW_NAME_SIZE], const ViewPart *part)
{
    text_copy(name, VIEW_NAME_SIZE, part->id);
    // The side goes first, or "Engine left 40%" would read as 40% left.
    static const char *const SIDES[] = {"_left", "_right"};
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        const char *side = strstr(part->id, SIDES[i]);
        const char *rest = side ? side + strlen(SIDES[i]) : NULL;
        if (rest && (*rest == '\0' || *rest == '.')) {
            text_format(name, VIEW_NAME_SIZE, "%s %.*s%s", SIDES[i] + 1, (int)(side - part->id),
                        part->id, rest);
        }
    }
    for (char *mark = strpbrk(name, "_."); mark; mark = strpbrk(mark, "_.")) {
        *mark = ' ';
    }
}

void hud_part_title(char title[VIEW_NAME_SIZE], const ViewPart *part)
{
    hud_part_name(title, part);
    title[0] = title[0] > 0 ? (char)toupper(title[0]) : title[0];
}

void hud_battery_title(char title[VIEW_NAME_SIZE], const View *view, const ViewBattery *battery)
{
    static const char *const FACES[FACE_ANY + 1] = {
        [FACE_TOP] = "Top ",   [FACE_BOTTOM] = "Keel ", [FACE_RIGHT] = "Right ",
        [FACE_LEFT] = "Left ", [FACE_STERN] = "Stern ", [FACE_BOW] = "Bow ",
        [FACE_ANY] = ""};
    text_format(title, VIEW_NAME_SIZE, "%s%s", FACES[battery->face],
                view->weapons[battery->weapon].title);
}

void hud_aim_title(char title[VIEW_LINE_SIZE], const View *view, const ViewShip *ship,
                   uint32_t part)
{
    const ViewModel *model = view_model_of(view, ship);
    char name[VIEW_NAME_SIZE] = "";
    if (part < model->part_count) {
        hud_part_name(name, &model->parts[part]);
    }
    text_format(title, VIEW_LINE_SIZE, "%s%s%s", ship->name, name[0] ? ", " : "", name);
}

void hud_capitals(char *capitals, size_t size, const char *text)
{
    text_copy(capitals, size, text);
    for (char *letter = capitals; *letter; letter++) {
        if (*letter >= 'a' && *letter <= 'z') {
            *letter = (char)(*letter - 'a' + 'A');
        }
    }
}

void hud_format_range(char text[HUD_NUMBER_SIZE], double metres)
{
    if (metres < 999.5) {
        text_format(text, HUD_NUMBER_SIZE, "%.0f m", metres);
    } else {
        text_format(text, HUD_NUMBER_SIZE, "%.*f km", metres < 9950 ? 1 : 0, metres / 1000);
    }
}

int hud_percent(float fraction)
{
    return scalar_round((double)fraction * 100, fraction > 0 ? 1 : 0, fraction < 1 ? 99 : 100);
}
