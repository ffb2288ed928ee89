#include "render/tears.h"

#include "sim/breakup/wrecks.h"
#include "view/burning.h"

static const double LAST_EMBERS = 0.11; // the heat that a tear keeps for good
static const double LONG_AGO = 1000;    // seconds

double tear_cooling_time(const Tear *tear)
{
    return scalar_clamp(3.2 * sqrt(tear->seam->size), 2.5, 14);
}

DVec3 tear_point(const Tear *tear, double across, double up)
{
    const Seam *seam = tear->seam;
    DVec3 offset = dvec3(across * seam->half_size.x, up * seam->half_size.y, 0);
    return dvec3_add(seam->centre, quat_rotate(seam->orientation, offset));
}

static double prominence(const Tear *tear)
{
    return tear->seam->size * tear->heat;
}

// `kept` is which of the seam's two parts is still there. Stone breaks cold.
static void add_tear(Tears *tears, const ViewModel *model, const Seam *seam, int kept, double age)
{
    if (model->parts[seam->parts[kept]].material == MATERIAL_ROCK) {
        return;
    }
    Tear tear = {seam, quat_rotate(seam->orientation, dvec3(0, 0, kept == 0 ? 1 : -1)), age, 0};
    tear.heat = age < 0 ? burning_progress(age + HULK_PARTING_TICKS * TICK_SECONDS)
                        : scalar_lerp(LAST_EMBERS, 1, exp(-age / tear_cooling_time(&tear)));
    uint32_t place = tears->count;
    for (; place > 0 && prominence(&tears->tears[place - 1]) < prominence(&tear); place--) {
        if (place < TEARS_MOST) {
            tears->tears[place] = tears->tears[place - 1];
        }
    }
    if (place < TEARS_MOST) {
        tears->tears[place] = tear;
        tears->count = u32_min(tears->count + 1, TEARS_MOST);
    }
}

// The part is on the newest wreck that has it, unless that has burnt up.
static double time_since_lost(const View *view, const ViewShip *ship, uint32_t part)
{
    for (uint32_t i = view->wreck_count; i-- > 0;) {
        const ViewWreck *wreck = &view->wrecks[i];
        if (wreck->from == ship->handle && part_mask_has(&wreck->parts, part)) {
            return scalar_max(burning_age(view, wreck), 0);
        }
    }
    return LONG_AGO;
}

Tears tears_of_ship(const View *view, const ViewShip *ship, const CachedModel *cached)
{
    Tears tears = {0};
    uint32_t seam_count = part_mask_count(ship->lost) > 0 ? cached->seams.count : 0;
    for (uint32_t i = 0; i < seam_count; i++) {
        const Seam *seam = &cached->seams.seams[i];
        bool has_first = view_ship_has_part(ship, seam->parts[0]);
        if (has_first != view_ship_has_part(ship, seam->parts[1])) {
            add_tear(&tears, cached->model, seam, has_first ? 0 : 1,
                     time_since_lost(view, ship, seam->parts[has_first ? 1 : 0]));
        }
    }
    return tears;
}

Tears tears_of_wreck(const View *view, const ViewWreck *wreck, const CachedModel *cached)
{
    Tears tears = {0};
    double age = scalar_max(burning_age(view, wreck), 0);
    age -= burning_befell(view, wreck) ? HULK_PARTING_TICKS * TICK_SECONDS : 0;
    for (uint32_t i = 0; i < cached->seams.count; i++) {
        const Seam *seam = &cached->seams.seams[i];
        bool has_first = part_mask_has(&wreck->parts, seam->parts[0]);
        if (has_first != part_mask_has(&wreck->parts, seam->parts[1])) {
            add_tear(&tears, cached->model, seam, has_first ? 0 : 1, age);
        }
    }
    return tears;
}
