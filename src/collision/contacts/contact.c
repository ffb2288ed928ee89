#include "collision/contacts/contact.h"

ClusterBody cluster_body_of(const Body *body, const Compound *compound)
{
    DMat3 rotation = quat_to_matrix(body->orientation);
    DMat3 back = dmat3_transpose(&rotation);
    DMat3 half_turned = dmat3_multiply(&rotation, &compound->inverse_inertia);
    return (ClusterBody){body->velocity, body->spin, 1 / compound->mass,
                         dmat3_multiply(&half_turned, &back)};
}

DVec3 contact_velocity(const Cluster *cluster, const Contact *contact)
{
    const ClusterBody *first = &cluster->bodies[contact->bodies[0]];
    const ClusterBody *second = &cluster->bodies[contact->bodies[1]];
    DVec3 turning = dvec3_sub(dvec3_cross(second->spin, contact->arms[1]),
                              dvec3_cross(first->spin, contact->arms[0]));
    return dvec3_add(dvec3_sub(second->velocity, first->velocity), turning);
}

void contact_apply(Cluster *cluster, const Contact *contact, DVec3 impulse)
{
    for (int side = 0; side < 2; side++) {
        ClusterBody *body = &cluster->bodies[contact->bodies[side]];
        DVec3 own = side == 0 ? dvec3_negate(impulse) : impulse;
        DVec3 moment = dvec3_cross(contact->arms[side], own);
        body->velocity = dvec3_add_scaled(body->velocity, own, body->inverse_mass);
        body->spin = dvec3_add(body->spin, dmat3_apply(&body->inverse_inertia, moment));
    }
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
