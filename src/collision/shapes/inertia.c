#include "collision/shapes/inertia.h"

#define JACOBI_SWEEPS 12   // each squares the error, so this is ample
#define LEAST_MOMENT 1e-14 // as a share of their sum; less is lost in rounding

// Turns axes p and q about the third until the tensor no longer couples them.
static void jacobi_rotate(DMat3 *axes, const DMat3 *inertia, int p, int q)
{
    DVec3 first = axes->rows[p];
    DVec3 second = axes->rows[q];
    DVec3 applied = dmat3_apply(inertia, second);
    double product = dvec3_dot(first, applied);
    double first_moment = dvec3_dot(first, dmat3_apply(inertia, first));
    double second_moment = dvec3_dot(second, applied);
    if (fabs(product) <= 1e-16 * (first_moment + second_moment)) {
        return;
    }
    double ratio = (second_moment - first_moment) / (2 * product);
    double tangent = (ratio < 0 ? -1 : 1) / (fabs(ratio) + sqrt(ratio * ratio + 1));
    double cosine = 1 / sqrt(tangent * tangent + 1);
    axes->rows[p] = dvec3_scale(dvec3_add_scaled(first, second, -tangent), cosine);
    axes->rows[q] = dvec3_scale(dvec3_add_scaled(second, first, tangent), cosine);
}

PrincipalAxes inertia_principal_axes(const DMat3 *inertia)
{
    DMat3 axes = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    for (int sweep = 0; sweep < JACOBI_SWEEPS; sweep++) {
        jacobi_rotate(&axes, inertia, 0, 1);
        jacobi_rotate(&axes, inertia, 0, 2);
        jacobi_rotate(&axes, inertia, 1, 2);
    }
    double least = LEAST_MOMENT * (inertia->rows[0].x + inertia->rows[1].y + inertia->rows[2].z);
    double moments[3];
    for (int i = 0; i < 3; i++) {
        moments[i] = scalar_max(dvec3_dot(axes.rows[i], dmat3_apply(inertia, axes.rows[i])), least);
    }
    return (PrincipalAxes){
        .axes = axes,
        .moments = {moments[0], moments[1], moments[2]},
        .coupling = {(moments[1] - moments[2]) / moments[0], (moments[2] - moments[0]) / moments[1],
                     (moments[0] - moments[1]) / moments[2]},
    };
}

DMat3 inertia_inverse(const PrincipalAxes *principal)
{
    const DVec3 *axes = principal->axes.rows;
    DMat3 scaled = {{
        dvec3_scale(axes[0], 1 / principal->moments.x),
        dvec3_scale(axes[1], 1 / principal->moments.y),
        dvec3_scale(axes[2], 1 / principal->moments.z),
    }};
    DMat3 back = dmat3_transpose(&principal->axes);
    return dmat3_multiply(&back, &scaled);
}
