#include "core/quat.h"

Quat quat_from_rotation_vector(DVec3 rotation)
{
    double angle = dvec3_length(rotation);
    if (angle == 0) {
        return QUAT_IDENTITY;
    }
    DVec3 axis = dvec3_scale(rotation, trig_sin(angle / 2) / angle);
    return (Quat){axis.x, axis.y, axis.z, trig_cos(angle / 2)};
}

// Builds on whichever component is largest, so that nothing is divided by a small number.
static Quat quat_from_axes(DVec3 x, DVec3 y, DVec3 z)
{
    Quat q;
    if (x.x + y.y + z.z > 0) {
        q = (Quat){y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z};
    } else if (x.x >= y.y && x.x >= z.z) {
        q = (Quat){1 + x.x - y.y - z.z, y.x + x.y, z.x + x.z, y.z - z.y};
    } else if (y.y >= z.z) {
        q = (Quat){y.x + x.y, 1 - x.x + y.y - z.z, z.y + y.z, z.x - x.z};
    } else {
        q = (Quat){z.x + x.z, z.y + y.z, 1 - x.x - y.y + z.z, x.y - y.x};
    }
    return quat_normalise(q);
}

Quat quat_facing(DVec3 forward, DVec3 up)
{
    DVec3 back = dvec3_negate(dvec3_direction(forward, DVEC3_FORWARD));
    DVec3 right = dvec3_direction(dvec3_cross(up, back), dvec3_perpendicular(back));
    return quat_from_axes(right, dvec3_cross(back, right), back);
}

Quat quat_nlerp(Quat from, Quat to, double share)
{
    double kept = 1 - share;
    double taken = quat_dot(from, to) < 0 ? -share : share;
    return quat_normalise((Quat){from.x * kept + to.x * taken, from.y * kept + to.y * taken,
                                 from.z * kept + to.z * taken, from.w * kept + to.w * taken});
}

DMat3 quat_to_matrix(Quat q)
{
    double x = q.x;
    double y = q.y;
    double z = q.z;
    double w = q.w;
    return (DMat3){{
        {1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)},
        {2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)},
        {2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)},
    }};
}
