#include <stdlib.h>

#include "core/memory.h"
#include "view/capture_motion.h"
#include "view/capture_steps.h"

static ViewWreck wreck_of(const View *view, const World *world, const Wreck *wreck)
{
    uint32_t tick = world->clock.tick;
    return (ViewWreck){
        .serial = wreck->serial,
        .from = wreck->from,
        .model = wreck->class_index,
        .parts = wreck->parts,
        .broken_part = wreck->broken_part,
        .team = wreck->team,
        .team_colour = view->report.teams[u32_min(wreck->team, view->report.team_count - 1)].colour,
        .centre = wreck->body.centre,
        .velocity = wreck->body.velocity,
        .spin = wreck->body.spin,
        .age = (float)(((double)tick - wreck->birth_tick) * TICK_SECONDS),
        .life = wreck_is_hulk(wreck) ? 0 : (float)(((double)wreck->end_tick - tick) * TICK_SECONDS),
        .is_hulk = wreck_is_hulk(wreck),
        .parted = wreck->parting_tick == 0,
    };
}

static int compare_serials(const void *first, const void *second)
{
    uint32_t a = ((const ViewWreck *)first)->serial;
    uint32_t b = ((const ViewWreck *)second)->serial;
    return (a > b) - (a < b);
}

void capture_wrecks(View *view, const ViewSource *source, int64_t elapsed)
{
    const World *world = match_world(source->match);
    ViewWreck *wrecks = MEMORY_RESERVE(MEMORY_VIEW, view->storage.last_wrecks, world->wreck_count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < world->wreck_count; i++) {
        const Wreck *wreck = &world->wrecks[i];
        if (wreck->serial == 0) {
            continue;
        }
        ViewWreck *shown = &wrecks[count++];
        *shown = wreck_of(view, world, wreck);

        // After a rollback, a serial number may have gone to another piece.
        const ViewWreck *last = view_find_wreck(view, wreck->serial);
        bool same = last && last->from == wreck->from && part_mask_equal(last->parts, wreck->parts);
        if (same) {
            shown->previous = last->previous;
            shown->current = last->current;
        }
        capture_motion(&shown->previous, &shown->current, &wreck->body,
                       (MotionGap){elapsed, same, source->predicted});
    }
    if (count > 1) {
        qsort(wrecks, count, sizeof(ViewWreck), compare_serials);
    }
    view->storage.last_wrecks = view->wrecks;
    view->wrecks = wrecks;
    view->wreck_count = count;
}
