#include "view/burning.h"

#include "core/random.h"
#include "sim/breakup/wrecks.h"

// Seconds. Frames often fall on whole ticks, and rounding must not put one both sides of the end.
static const double ROUNDING_MARGIN = 1e-6;
static const double QUICKENING = 1.5; // the count of blasts grows as this power of the time

double burning_age(const View *view, const ViewWreck *wreck)
{
    return (round((double)wreck->age / TICK_SECONDS) + view->blend - 1) * TICK_SECONDS;
}

double burning_progress(double age)
{
    return scalar_clamp((age - ROUNDING_MARGIN) / (HULK_PARTING_TICKS * TICK_SECONDS), 0, 1);
}

uint32_t burning_blasts_by(double age)
{
    double due = ceil(BURNING_BLASTS * pow(burning_progress(age), QUICKENING));
    return (uint32_t)scalar_round(due, 0, BURNING_BLASTS);
}

bool burning_befell(const View *view, const ViewWreck *wreck)
{
    Role role = view->models[wreck->model].role;
    return wreck->broken_part == NO_PART && role != ROLE_FIGHTER && role != ROLE_BOMBER;
}

const ViewWreck *burning_first_piece(const View *view, ShipHandle ship)
{
    for (uint32_t i = 0; i < view->wreck_count; i++) {
        if (view->wrecks[i].from == ship && view->wrecks[i].broken_part == NO_PART) {
            return &view->wrecks[i];
        }
    }
    return NULL;
}

// The nearest point to `point` on any piece of the ship.
static DVec3 nearest_on_pieces(const View *view, const ViewWreck *first, DVec3 point)
{
    const ViewModel *model = &view->models[first->model];
    DVec3 nearest = first->centre;
    for (const ViewWreck *piece = first; piece < view->wrecks + view->wreck_count &&
                                         piece->from == first->from && piece->model == first->model;
         piece++) {
        FOR_EACH_PART (part, &piece->parts) {
            DVec3 on_part = solid_nearest_point(&model->parts[part].solid, point);
            if (dvec3_distance_squared(on_part, point) < dvec3_distance_squared(nearest, point)) {
                nearest = on_part;
            }
        }
    }
    return nearest;
}

DVec3 burning_blast_point(const View *view, const ViewWreck *first, uint32_t blast)
{
    const Aabb *box = &view->models[first->model].box;
    Random random = random_seeded(first->serial, blast);
    double along = (blast + random_unit(&random)) / BURNING_BLASTS;
    along = first->serial % 2 == 0 ? along : 1 - along;
    double angle = TAU * random_unit(&random);
    DVec3 shares = dvec3(0.5 + 0.5 * cos(angle), 0.5 + 0.5 * sin(angle), along);
    DVec3 size = dvec3_sub(aabb_high(box), aabb_low(box));
    return nearest_on_pieces(view, first, dvec3_add(aabb_low(box), dvec3_multiply(size, shares)));
}
