// A Bullet world of fighter-sized bodies, eight boxes each, that are made to follow our ships.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Rival Rival;

typedef struct RivalPose {
    bool present;
    float position[3];
    float orientation[4];
    float velocity[3];
    float spin[3];
} RivalPose;

Rival *rival_create(uint32_t count);
void rival_destroy(Rival *rival);

// There is a pose for each body.
void rival_place(Rival *rival, const RivalPose *poses);
void rival_step(Rival *rival, float seconds);

#ifdef __cplusplus
}
#endif
