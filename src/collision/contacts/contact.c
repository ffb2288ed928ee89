#include "collision/contacts/contact.h"

ClusterBody cluster_body_of(const Body *body, const Compound *compound)
{
    DMat3 rotation = quat_to_matrix(body->orientation);
    DMat3 back = dmat3_transpose(&rotation);
    DMat3 half_turned = dmat3_multiply(&rotation, &compound->inverse_inertia);
    return (ClusterBody){body->velocity, body->spin, 1 / compound->mass,
                         dmat3_multiply(&half_turned, &back)};
}

DVec3 contact_response(const Cluster *cluster, const Contact *felt, const Contact *pushed,
                       DVec3 impulse)
{
    DVec3 response = DVEC3_ZERO;
    for (int side = 0; side < 2; side++) {
        int felt_side = felt->bodies[1] == pushed->bodies[side];
        if (felt->bodies[felt_side] != pushed->bodies[side]) {
            continue;
        }
        const ClusterBody *body = &cluster->bodies[pushed->bodies[side]];
        DVec3 spin = dmat3_apply(&body->inverse_inertia, dvec3_cross(pushed->arms[side], impulse));
        DVec3 change =
            dvec3_add_scaled(dvec3_cross(spin, felt->arms[felt_side]), impulse, body->inverse_mass);
        response = dvec3_add_scaled(response, change, felt_side == side ? 1 : -1);
    }
    return response;
}
