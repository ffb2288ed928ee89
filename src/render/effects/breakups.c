#include "render/effects/breakups.h"

#include "core/memory.h"
#include "render/effects/venting.h"
#include "render/wrecks.h"
#include "view/burning.h"

static const double BLAST_DRIFT = 0.65;  // the share of a fighter's velocity that its fire keeps
static const double CERTAIN_SECONDS = 1; // a younger wreck may be only a prediction
static const double SMALLEST_SCRAPPED = 0.12; // in radii of the ship, for a part's own explosion

enum {
    MOST_SCRAPPED = 24 // parts of one ship
};

void breakups_free(Breakups *breakups)
{
    memory_free(breakups->traces);
    memory_free(breakups->spare);
    *breakups = (Breakups){0};
}

static bool is_stone(const ViewModel *model)
{
    return model->parts[0].material == MATERIAL_ROCK;
}

// A ship that leaves no wreck vanishes at once, so each large part of it does so inside a fire.
static void blow_to_scrap(Particles *particles, const ViewModel *model, const ViewEvent *event)
{
    uint32_t scrapped = 0;
    for (uint32_t i = 0; i < model->part_count && scrapped < MOST_SCRAPPED; i++) {
        const Solid *solid = &model->parts[i].solid;
        if ((double)solid->radius > SMALLEST_SCRAPPED * (double)model->radius) {
            burst_scrap(particles,
                        (Site){pose_to_world(&event->pose, dvec3_from_float(solid->centre)),
                               event->velocity, 0.7 * (double)solid->radius});
            scrapped++;
        }
    }
}

void breakups_start_death(Particles *particles, const View *view, const ViewEvent *event)
{
    const ViewModel *model = &view->models[event->model];
    Site site = {event->pose.position, event->velocity, (double)model->radius};
    if (is_stone(model)) {
        burst_rubble(particles, site);
        return;
    }
    const ViewWreck *first = burning_first_piece(view, event->event.ship);
    if (!first) {
        blow_to_scrap(particles, model, event);
    } else if (burning_befell(view, first)) {
        site.size *= 0.16;
        burst_explosion(particles, site);
        return;
    }
    site.velocity = dvec3_scale(site.velocity, BLAST_DRIFT);
    site.size = scalar_min(site.size, 2.2 * pow(site.size, 0.67));
    burst_blast(particles, site, quat_rotate(event->pose.orientation, DVEC3_UP), model->glow);
}

static void set_off_blasts(Particles *particles, const View *view, const ViewWreck *first,
                           const Pose *pose, uint32_t from, uint32_t to)
{
    double radius = (double)view->models[first->model].radius;
    for (uint32_t blast = from; blast < to; blast++) {
        double growth = (double)blast / BURNING_BLASTS;
        Site site = {pose_to_world(pose, burning_blast_point(view, first, blast)), first->velocity,
                     radius * random_range(&particles->random, 0.06, 0.08 + 0.05 * growth)};
        burst_explosion(particles, site);
    }
}

// The great blast is at the largest tear of the first piece.
static void break_back(Particles *particles, const ViewModel *model, const ViewWreck *first,
                       const TornBody *body)
{
    const Tear *tear = body->tears.count > 0 ? body->tears.tears : NULL;
    Site site = {pose_to_world(&body->pose, tear ? tear->seam->centre : first->centre),
                 first->velocity, 0.34 * (double)model->radius};
    // It must be wider than the hull that it is inside.
    site.size = scalar_max(site.size, tear ? 1.2 * tear->seam->size : 0);
    burst_blast(particles, site,
                quat_rotate(body->pose.orientation, tear ? tear->outwards : DVEC3_UP), model->glow);
}

static bool makes_wreck(const Event *event, const ViewWreck *wreck)
{
    bool is_part = event->type == EVENT_PART_LOST && wreck->serial == event->wreck;
    bool is_remains = event->type == EVENT_DESTROYED && wreck->broken_part == NO_PART;
    return (is_part || is_remains) && wreck->from == event->ship;
}

static void burn_up(Particles *particles, const ViewWreck *wreck, Site site, double seconds)
{
    site.size = 0.5 * pow(site.size, 0.85);
    double rate = 24 * wrecks_consumption(wreck);
    for (uint32_t n = particles_occurrences(particles, rate, seconds); n > 0; n--) {
        if (particles_are_due(particles, site.position, site.size)) {
            burst_flame(particles, site, DVEC3_ZERO);
        }
    }
}

// Events come only from ticks that are confirmed.
static bool is_announced(const View *view, const ViewWreck *wreck)
{
    for (uint32_t i = 0; i < view->event_count; i++) {
        if (makes_wreck(&view->events[i].event, wreck)) {
            return true;
        }
    }
    return false;
}

// `last` is NULL for a wreck that is new to the picture.
static WreckTrace follow(Particles *particles, const View *view, const ModelCache *cache,
                         const ViewWreck *wreck, const WreckTrace *last, double seconds)
{
    const ViewModel *model = &view->models[wreck->model];
    double age = burning_age(view, wreck);
    WreckTrace trace = {
        .serial = wreck->serial,
        .site = {view_wreck_position(view, wreck), wreck->velocity,
                 last ? last->site.size : view_model_reach(model, &wreck->parts, wreck->centre)},
        .blasts = u32_max(burning_blasts_by(age), last ? last->blasts : 0),
        .parted = wreck->parted || (last && last->parted), // a rollback does not part it twice
        .is_certain =
            age >= CERTAIN_SECONDS || (last && last->is_certain) || is_announced(view, wreck),
        .is_stone = is_stone(model),
    };
    if (trace.is_stone || !trace.is_certain) {
        return trace;
    }
    TornBody body = torn_body_of_wreck(view, wreck, cache);
    bool parts_now = trace.parted && last && !last->parted;
    if (parts_now) {
        venting_start(particles, &body);
    }
    if (last && !last->parted && burning_first_piece(view, wreck->from) == wreck) {
        set_off_blasts(particles, view, wreck, &body.pose, last->blasts, trace.blasts);
        if (parts_now) {
            break_back(particles, model, wreck, &body);
        }
    }
    venting_advance(particles, &body, seconds);
    burn_up(particles, wreck, trace.site, seconds);
    return trace;
}

static void bury(Particles *particles, const WreckTrace *trace, double seconds)
{
    if (!trace->is_certain) {
        return;
    }
    Site site = trace->site;
    site.position = dvec3_add_scaled(site.position, site.velocity, seconds);
    site.size *= 0.7;
    if (trace->is_stone) {
        burst_rubble(particles, site);
    } else {
        burst_scrap(particles, site);
    }
}

// A piece flashes at its event, and not when it appears, since a rollback may take that back.
static void start_tears(Particles *particles, const View *view, const ModelCache *cache,
                        const Event *event)
{
    for (const ViewWreck *wreck = view->wrecks; wreck < view->wrecks + view->wreck_count; wreck++) {
        if (makes_wreck(event, wreck) && (wreck->parted || event->type == EVENT_PART_LOST) &&
            !is_stone(&view->models[wreck->model])) {
            TornBody body = torn_body_of_wreck(view, wreck, cache);
            venting_start(particles, &body);
        }
    }
}

// A ship's edges do not burn while its newest loss is only predicted.
static bool has_certain_losses(const Breakups *breakups, const View *view, const ViewShip *ship)
{
    for (uint32_t i = 0; i < view->wreck_count; i++) {
        if (view->wrecks[i].from == ship->handle && !breakups->traces[i].is_certain) {
            return false;
        }
    }
    return true;
}

void breakups_advance(Breakups *breakups, Particles *particles, const View *view,
                      const ModelCache *cache, double seconds)
{
    WreckTrace *traces = MEMORY_RESERVE(MEMORY_RENDER, breakups->spare, view->wreck_count);
    uint32_t next = 0;
    for (uint32_t i = 0; i < view->wreck_count; i++) {
        const ViewWreck *wreck = &view->wrecks[i];
        for (; next < breakups->count && breakups->traces[next].serial < wreck->serial; next++) {
            bury(particles, &breakups->traces[next], seconds);
        }
        bool is_known = next < breakups->count && breakups->traces[next].serial == wreck->serial;
        const WreckTrace *last = is_known ? &breakups->traces[next++] : NULL;
        traces[i] = follow(particles, view, cache, wreck, last, seconds);
    }
    for (; next < breakups->count; next++) {
        bury(particles, &breakups->traces[next], seconds);
    }
    *breakups = (Breakups){traces, breakups->traces, view->wreck_count};

    for (uint32_t i = 0; i < view->event_count; i++) {
        const Event *event = &view->events[i].event;
        if (event->type == EVENT_PART_LOST || event->type == EVENT_DESTROYED) {
            start_tears(particles, view, cache, event);
        }
    }
    for (const ViewShip *ship = view->ships; ship < view->ships + view->ship_count; ship++) {
        if (view_ship_is_present(ship) && part_mask_count(ship->lost) > 0 &&
            has_certain_losses(breakups, view, ship)) {
            TornBody body = torn_body_of_ship(view, ship, cache);
            venting_advance(particles, &body, seconds);
        }
    }
}
