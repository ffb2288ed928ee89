// The principal axes of an inertia tensor. In them a free body's equations of motion are three
// products, and the tensor of even a needle inverts without losing precision.
#pragma once

#include "core/dmat3.h"

typedef struct PrincipalAxes {
    DMat3 axes;     // a rotation whose rows are the axes
    DVec3 moments;  // about each axis
    DVec3 coupling; // Euler's equations: spin.x changes at coupling.x * spin.y * spin.z, and so on
} PrincipalAxes;

PrincipalAxes inertia_principal_axes(const DMat3 *inertia);

// The inverse of the tensor that the axes came from.
DMat3 inertia_inverse(const PrincipalAxes *principal);
