#include "render/effects/ship_deaths.h"

#include "render/effects/bursts.h"
#include "render/noise.h"
#include "render/rgb.h"

static const double SMALLEST_STAGED = 22; // metres of radius from which a ship dies in stages
static const double LONGEST_BURNING = 5;  // seconds
static const double LONGEST_LIFE = 11;
static const double VANISHING = 0.4;    // seconds in which a part shrinks away inside its fire
static const double LOOSE_PART = 0.07;  // a part below this share of the ship may fly off alone
static const double BLAST_DRIFT = 0.65; // the share of the ship's velocity that its fire keeps
static const double FASTEST_SPIN = 1.5; // radians a second

enum {
    CHUNKS = 4
};

// A part, or the chunk that it belongs to, in the ship's axes.
typedef struct Piece {
    DVec3 pivot;
    DVec3 velocity;
    DVec3 spin;
    double end; // seconds after the break-up
} Piece;

// A long ship snaps across its length, and any other into quarters.
static uint32_t chunk_of(const ViewModel *model, DVec3 centre, DVec3 *pivot)
{
    double length = aabb_size(&model->box, 2);
    double width = aabb_size(&model->box, 0);
    if (length > 1.4 * width) {
        double along = (centre.z - (double)model->box.min[2]) / length;
        int chunk = scalar_round(along * CHUNKS - 0.5, 0, CHUNKS - 1);
        *pivot = dvec3(0, 0, (double)model->box.min[2] + length * (chunk + 0.5) / CHUNKS);
        return (uint32_t)chunk;
    }
    *pivot = dvec3(copysign(width / 4, centre.x), 0, copysign(length / 4, centre.z));
    return (centre.x < 0 ? 1U : 0U) + (centre.z < 0 ? 2U : 0U);
}

static Piece piece_of(const ShipDeath *wreck, const ViewModel *model, uint32_t part)
{
    const Solid *solid = &model->parts[part].solid;
    double radius = (double)model->radius;
    double share = (double)solid->radius / radius;
    double luck = noise_hash(wreck->seed, 4 * part + 3);
    Piece piece = {.pivot = dvec3_from_float(solid->centre),
                   .end = wreck->life * scalar_min(0.3 + 0.5 * luck + 0.6 * share, 1)};
    uint32_t key = part;
    double speed = 9 * pow(radius, 0.3) * (1.2 - share) * (0.5 + luck);
    double turn_rate = 14 / (2 + (double)solid->radius);
    if (wreck->burning > 0 && (share > LOOSE_PART || luck > 0.6)) {
        key = COMPOUND_MAX_PARTS + chunk_of(model, piece.pivot, &piece.pivot);
        speed = 0.9 * sqrt(radius);
        turn_rate = 2.2 / sqrt(radius);
    }
    DVec3 outwards = dvec3_direction(piece.pivot, DVEC3_UP);
    piece.velocity =
        dvec3_scale(dvec3_add_scaled(outwards, noise_vector(wreck->seed, key), 0.6), speed);
    piece.spin = dvec3_scale(noise_vector(wreck->seed + 1, key), turn_rate);
    return piece;
}

// It stops turning as a whole when it breaks, so that its pieces fly straight.
static Pose pose_of(const ShipDeath *wreck)
{
    Quat turn =
        quat_from_rotation_vector(dvec3_scale(wreck->spin, scalar_min(wreck->age, wreck->burning)));
    return (Pose){dvec3_add_scaled(wreck->pose.position, wreck->velocity, wreck->age),
                  quat_multiply(turn, wreck->pose.orientation)};
}

static double time_apart(const ShipDeath *wreck)
{
    return scalar_max(wreck->age - wreck->burning, 0);
}

// Of a point of a part, given in the axes of the whole ship.
static Site site_on(const ShipDeath *wreck, const Piece *piece, DVec3 point, double size)
{
    double apart = time_apart(wreck);
    Pose pose = pose_of(wreck);
    Quat turn = quat_from_rotation_vector(dvec3_scale(piece->spin, apart));
    DVec3 local = dvec3_add(piece->pivot, quat_rotate(turn, dvec3_sub(point, piece->pivot)));
    DVec3 parting = apart > 0 ? quat_rotate(pose.orientation, piece->velocity) : DVEC3_ZERO;
    return (Site){dvec3_add_scaled(pose_to_world(&pose, local), parting, apart),
                  dvec3_add(wreck->velocity, parting), size};
}

static void break_up(const ShipDeath *wreck, Particles *particles, const ViewModel *model)
{
    Pose pose = pose_of(wreck);
    double radius = (double)model->radius;
    Site site = {pose.position, dvec3_scale(wreck->velocity, BLAST_DRIFT),
                 wreck->burning > 0 ? 0.42 * radius : 1.15 * radius};
    burst_blast(particles, site, quat_rotate(pose.orientation, DVEC3_UP), model->glow);
}

void ship_deaths_add(ShipDeaths *wrecks, Particles *particles, const View *view,
                     const ViewEvent *event)
{
    const ViewModel *model = &view->models[event->model];
    double radius = (double)model->radius;
    if (model->parts[0].material == MATERIAL_ROCK) {
        burst_rubble(particles, (Site){event->pose.position, event->velocity, radius});
        return;
    }
    ShipDeath wreck = {
        .model = event->model,
        .seed = (uint32_t)random_bits(&particles->random),
        .team_colour = view->report.teams[event->team % VIEW_MAX_TEAMS].colour,
        .pose = event->pose,
        .velocity = dvec3_scale(event->velocity, radius < SMALLEST_STAGED ? 0.85 : 1),
        .spin = dvec3_limit(event->spin, FASTEST_SPIN),
        .life = scalar_min(3.2 * pow(radius, 0.25), LONGEST_LIFE),
    };
    bool has_room =
        wrecks->count < SHIP_DEATHS_MOST - (radius < SMALLEST_STAGED ? SHIP_DEATHS_MOST / 4 : 0);
    if (radius >= SMALLEST_STAGED && has_room) {
        wreck.burning = scalar_min(0.24 * sqrt(radius), LONGEST_BURNING);
        wreck.spin =
            dvec3_add_scaled(wreck.spin, noise_vector(wreck.seed, 999), 0.9 / sqrt(radius));
    } else {
        break_up(&wreck, particles, model);
    }
    if (has_room) {
        wrecks->wrecks[wrecks->count++] = wreck;
    }
}

// Explosions walk over the hull, faster and larger as the end nears.
static void burn(const ShipDeath *wreck, Particles *particles, const ViewModel *model,
                 double seconds)
{
    double progress = wreck->age / wreck->burning;
    for (uint32_t n = particles_occurrences(particles, 4 + 7 * progress, seconds); n > 0; n--) {
        uint32_t part = random_below(&particles->random, model->part_count);
        const Solid *solid = &model->parts[part].solid;
        DVec3 corner = dvec3_from_float(
            solid->vertices[random_below(&particles->random, solid->vertex_count)]);
        double size =
            (double)model->radius * random_range(&particles->random, 0.035, 0.07 + 0.06 * progress);
        Piece piece = piece_of(wreck, model, part);
        burst_explosion(particles, site_on(wreck, &piece, corner, size));
    }
}

static void consume_parts(const ShipDeath *wreck, Particles *particles, const ViewModel *model,
                          double seconds)
{
    double apart = time_apart(wreck);
    for (uint32_t part = 0; part < model->part_count; part++) {
        const Solid *solid = &model->parts[part].solid;
        Piece piece = piece_of(wreck, model, part);
        DVec3 centre = dvec3_from_float(solid->centre);
        double size = (double)solid->radius;
        double last_moment = piece.end - VANISHING;
        bool is_large = size > 0.16 * (double)model->radius;
        if (apart >= last_moment && apart - seconds < last_moment && is_large) {
            burst_explosion(particles, site_on(wreck, &piece, centre, 0.6 * size));
        }
        // A few of the pieces trail fire.
        double rate =
            part % 4 == 0 && part < 24 && apart < 0.6 * piece.end ? 22 / sqrt(size + 1) : 0;
        for (uint32_t n = particles_occurrences(particles, rate, seconds); n > 0; n--) {
            Site site = site_on(wreck, &piece, centre, 0.3 * size + 0.2);
            site.velocity = dvec3_scale(wreck->velocity, 0.8);
            if (particles_are_due(particles, site.position, site.size)) {
                burst_smoke(particles, site, true);
            }
        }
    }
}

void ship_deaths_advance(ShipDeaths *wrecks, Particles *particles, const View *view, double seconds)
{
    for (uint32_t i = wrecks->count; i-- > 0;) {
        ShipDeath *wreck = &wrecks->wrecks[i];
        const ViewModel *model = &view->models[wreck->model];
        bool was_whole = wreck->age < wreck->burning;
        wreck->age += seconds;
        if (wreck->age < wreck->burning) {
            burn(wreck, particles, model, seconds);
        } else if (was_whole) {
            break_up(wreck, particles, model);
        } else if (time_apart(wreck) < wreck->life) {
            consume_parts(wreck, particles, model, seconds);
        } else {
            *wreck = wrecks->wrecks[--wrecks->count];
        }
    }
}

static void pose_pieces(const ShipDeath *wreck, const ViewModel *model, const Scene *scene,
                        Bone *bones)
{
    double apart = time_apart(wreck);
    double ruin = wreck->burning > 0 ? scalar_min(wreck->age / wreck->burning, 1) : 1;
    for (uint32_t part = 0; part < model->part_count; part++) {
        Piece piece = piece_of(wreck, model, part);
        double luck = noise_hash(wreck->seed + 2, part);
        Bone *bone = &bones[part];
        Quat turn = quat_from_rotation_vector(dvec3_scale(piece.spin, apart));
        DVec3 centre = dvec3_from_float(model->parts[part].solid.centre);
        DVec3 swung = dvec3_add(piece.pivot, quat_rotate(turn, dvec3_sub(centre, piece.pivot)));
        bone_place(bone, centre, turn, ease(piece.end, piece.end - VANISHING, apart),
                   dvec3_add_scaled(dvec3_sub(swung, centre), piece.velocity, apart));
        bone->scorch = (float)(ruin * (0.6 + 0.35 * luck));
        bone->heat = (float)(ruin * (0.25 + 0.6 * luck * luck) * (1 - 0.6 * apart / wreck->life));
        bone->power = ruin < luck ? (float)scene_flicker(scene, part, 14) : 0;
        bone->thrust = 0;
        if (model->parts[part].turret != NO_TURRET) {
            bones[ship_mesh_barrel_bone(model, part)] = *bone;
        }
    }
}

void ship_deaths_show(const ShipDeaths *wrecks, const DrawLists *lists)
{
    for (const ShipDeath *wreck = wrecks->wrecks; wreck < wrecks->wrecks + wrecks->count; wreck++) {
        CachedModel *cached = &lists->cache->models[wreck->model];
        const ViewModel *model = cached->model;
        double reach = (double)model->radius;
        for (uint32_t part = 0; part < model->part_count; part++) {
            Piece piece = piece_of(wreck, model, part);
            double travel = dvec3_length(piece.velocity) * scalar_min(time_apart(wreck), piece.end);
            reach = scalar_max(reach, 1.5 * (double)model->radius + travel);
        }
        Pose pose = pose_of(wreck);
        HullDraw *hull =
            hull_list_add(lists->hulls, lists->scene, cached, &pose, reach, wreck->team_colour);
        Bone *bones = hull ? hull_list_pose(lists->hulls, hull) : NULL;
        if (bones) {
            pose_pieces(wreck, model, lists->scene, bones);
        } else if (hull) {
            lists->hulls->count--; // it could only be drawn as a whole ship
        }
    }
}
