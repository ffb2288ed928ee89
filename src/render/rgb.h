// Linear red, green and blue, as the scene is lit: light may be brighter than 1. The canvas has
// a Colour of its own, as displayed.
#pragma once

#include <cglm/types-struct.h>

#include "core/scalar.h"

static inline vec3s rgb(double red, double green, double blue)
{
    return (vec3s){{(float)red, (float)green, (float)blue}};
}

static inline vec3s rgb_scale(vec3s colour, double factor)
{
    float by = (float)factor;
    return (vec3s){{colour.x * by, colour.y * by, colour.z * by}};
}

static inline vec3s rgb_add(vec3s a, vec3s b)
{
    return (vec3s){{a.x + b.x, a.y + b.y, a.z + b.z}};
}

static inline vec3s rgb_mix(vec3s from, vec3s to, double share)
{
    return rgb_add(rgb_scale(from, 1 - share), rgb_scale(to, share));
}

static inline double rgb_peak(vec3s colour)
{
    return (double)float_max(colour.x, float_max(colour.y, colour.z));
}

// A purer form of a colour whose brightest channel is 1. Very bright light pales on the screen,
// and needs this to keep its hue.
static inline vec3s rgb_deepen(vec3s colour)
{
    return (vec3s){{colour.x * colour.x, colour.y * colour.y, colour.z * colour.z}};
}

// The same hue with its brightest channel at 1. Black stays black.
static inline vec3s rgb_full(vec3s colour)
{
    return rgb_scale(colour, 1 / scalar_max(rgb_peak(colour), 1e-4));
}
