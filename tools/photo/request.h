// What the command line asks for, and the two kinds of picture that it can ask for.
#pragma once

#include "content/content.h"
#include "tools/photo/sheet.h"

enum {
    REQUEST_MAX_ANGLES = 32,
    REQUEST_MAX_SHIPS = 64
};

// Where a camera stands round a ship, in degrees: right of its nose, and above its plane.
typedef struct Angle {
    double bearing;
    double elevation;
} Angle;

typedef struct Request {
    Angle angles[REQUEST_MAX_ANGLES];
    int angle_count;
    double distance; // in radii of the ship; 0 to fill the picture
    double field_of_view;
    int64_t columns; // 0 to choose

    char ships[REQUEST_MAX_SHIPS][NAME_SIZE];
    int ship_count;
    double spread;

    char scenario[NAME_SIZE];
    int64_t seed;
    int64_t tick;
    int64_t frames;
    int64_t every;      // ticks
    const char *follow; // a ship's id, or NULL
    int awaited;        // an EventType, or -1
    CameraMode camera;
} Request;

// A camera that looks at a ship of some radius from one of the request's angles.
Camera request_camera(const Request *request, int angle, const Pose *pose, double radius);

// Each makes the sheet, which the caller frees whether or not they succeed.
bool portraits_take(const Request *request, const Content *content, Studio *studio, Sheet *sheet,
                    Error *error);
bool battle_photograph(const Request *request, const Content *content, Studio *studio, Sheet *sheet,
                       Error *error);
