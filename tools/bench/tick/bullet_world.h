// A Bullet world of fighter-sized bodies, eight boxes each, that are made to follow our ships.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct BulletWorld BulletWorld;

typedef struct BulletWorldPose {
    bool present;
    float position[3];
    float orientation[4];
    float velocity[3];
    float spin[3];
} BulletWorldPose;

BulletWorld *bullet_world_create(uint32_t count);
void bullet_world_destroy(BulletWorld *bullet);

// There is a pose for each body.
void bullet_world_place(BulletWorld *bullet, const BulletWorldPose *poses);
void bullet_world_step(BulletWorld *bullet, float seconds);

#ifdef __cplusplus
}
#endif
