#include "collision/space.h"
#include "impacts.h"
#include "tests/support/test.h"

#include <ode/ode.h>

#define DEPTH 0.001  // metres; ODE finds only boxes that overlap
#define INSTANT 1e-9 // seconds

static dBodyID add_ode_body(dWorldID world, const BoxImpact *impact, int side)
{
    const Body *body = &impact->bodies[side];
    DVec3 size = impact->sizes[side];
    Quat q = body->orientation;
    dMass mass;
    dMassSetBoxTotal(&mass, impact->masses[side], size.x, size.y, size.z);
    dBodyID id = dBodyCreate(world);
    dBodySetMass(id, &mass);
    dBodySetGyroscopicMode(id, 0);
    dBodySetPosition(id, body->position.x, body->position.y, body->position.z);
    dBodySetQuaternion(id, (const dQuaternion){q.w, q.x, q.y, q.z});
    dBodySetLinearVel(id, body->velocity.x, body->velocity.y, body->velocity.z);
    dBodySetAngularVel(id, body->spin.x, body->spin.y, body->spin.z);
    return id;
}

// ODE finds the contact for itself, as well as the impulse.
static void bounce_in_ode(const BoxImpact *impact, Body after[2])
{
    dWorldID world = dWorldCreate();
    dWorldSetERP(world, 0);
    dWorldSetCFM(world, 0);
    dBodyID bodies[2];
    dGeomID boxes[2];
    for (int side = 0; side < 2; side++) {
        DVec3 size = impact->sizes[side];
        bodies[side] = add_ode_body(world, impact, side);
        boxes[side] = dCreateBox(NULL, size.x, size.y, size.z);
        dGeomSetBody(boxes[side], bodies[side]);
    }
    dContact contact = {.surface = {.mode = dContactBounce, .bounce = impact->restitution}};
    assert_int_equal(dCollide(boxes[0], boxes[1], 1, &contact.geom, sizeof contact), 1);
    dJointAttach(dJointCreateContact(world, NULL, &contact), bodies[0], bodies[1]);
    dWorldStep(world, TICK_SECONDS);
    for (int side = 0; side < 2; side++) {
        const dReal *velocity = dBodyGetLinearVel(bodies[side]);
        const dReal *spin = dBodyGetAngularVel(bodies[side]);
        after[side] = (Body){.velocity = {velocity[0], velocity[1], velocity[2]},
                             .spin = {spin[0], spin[1], spin[2]}};
        dGeomDestroy(boxes[side]);
    }
    dWorldDestroy(world);
}

static void a_thousand_impacts_agree_with_ode(void **state)
{
    (void)state;
    Space *space = space_create(2, INSTANT);
    double worst = 0;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        BoxImpact impact = impact_seeded(seed, 1 + seed % 10);
        impact.bodies[1].position =
            dvec3_add_scaled(impact.bodies[1].position, impact.normal, -DEPTH);
        Body expected[2];
        bounce_in_ode(&impact, expected);

        Compound compounds[2];
        Body bodies[2] = {impact.bodies[0], impact.bodies[1]};
        for (uint32_t side = 0; side < 2; side++) {
            compounds[side] = box_compound(impact.sizes[side], impact.masses[side]);
            space_set(
                space, side,
                (SpaceMember){&bodies[side], &compounds[side], impact.restitution, 0, NO_GROUP});
        }
        space_refresh(space);
        assert_int_equal(space_step(space).count, 1);
        for (int side = 0; side < 2; side++) {
            worst = scalar_max(worst,
                               impact_error(&impact.bodies[side], &expected[side], &bodies[side]));
            compound_free(&compounds[side]);
        }
    }
    print_message("worst error against ODE: %.1e\n", worst);
    assert_between(worst, 0, 1e-3);
    space_destroy(space);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_impacts_agree_with_ode),
    };
    dInitODE();
    int status = RUN_TESTS(tests);
    dCloseODE();
    return status;
}
