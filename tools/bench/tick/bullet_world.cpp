#include "tools/bench/tick/bullet_world.h"

#include <btBulletDynamicsCommon.h>

#include <memory>
#include <vector>

struct BulletWorld {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btBoxShape box{btVector3(1.4f, 0.8f, 1.6f)};
    btCompoundShape shape;
    std::vector<std::unique_ptr<btRigidBody>> bodies;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

namespace
{

constexpr float MASS = 8000;

// A fuselage of four boxes, and two wings of two.
const btVector3 BOX_CENTRES[] = {{0, 0, -4.8f}, {0, 0, -1.6f}, {0, 0, 1.6f}, {0, 0, 4.8f},
                                 {2.4f, 0, 1},  {-2.4f, 0, 1}, {4.4f, 0, 2}, {-4.4f, 0, 2}};

btVector3 vector_of(const float (&v)[3])
{
    return {v[0], v[1], v[2]};
}

void place(btDiscreteDynamicsWorld &world, btRigidBody *body, const BulletWorldPose &pose)
{
    if (!pose.present) {
        if (body->isInWorld()) {
            world.removeRigidBody(body);
        }
        return;
    }
    const float *q = pose.orientation;
    body->setWorldTransform(
        btTransform(btQuaternion(q[0], q[1], q[2], q[3]), vector_of(pose.position)));
    body->setLinearVelocity(vector_of(pose.velocity));
    body->setAngularVelocity(vector_of(pose.spin));
    if (!body->isInWorld()) {
        world.addRigidBody(body);
    }
}

} // namespace

BulletWorld *bullet_world_create(uint32_t count)
{
    auto *bullet = new BulletWorld;
    bullet->world.setGravity({0, 0, 0});
    for (const btVector3 &centre : BOX_CENTRES) {
        bullet->shape.addChildShape(btTransform(btQuaternion::getIdentity(), centre), &bullet->box);
    }
    btVector3 inertia;
    bullet->shape.calculateLocalInertia(MASS, inertia);
    for (uint32_t i = 0; i < count; i++) {
        bullet->bodies.push_back(
            std::make_unique<btRigidBody>(MASS, nullptr, &bullet->shape, inertia));
        bullet->bodies.back()->setActivationState(DISABLE_DEACTIVATION);
    }
    return bullet;
}

void bullet_world_destroy(BulletWorld *bullet)
{
    delete bullet;
}

void bullet_world_place(BulletWorld *bullet, const BulletWorldPose *poses)
{
    for (size_t i = 0; i < bullet->bodies.size(); i++) {
        place(bullet->world, bullet->bodies[i].get(), poses[i]);
    }
}

void bullet_world_step(BulletWorld *bullet, float seconds)
{
    bullet->world.stepSimulation(seconds, 0);
}
