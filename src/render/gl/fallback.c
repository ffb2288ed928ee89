#include "render/gl/fallback.h"

#include "core/assert.h"

// Each takes less memory than the one before. Low quality takes an eighth of what high does.
static const RenderSettings CEILINGS[] = {
    {RENDER_HIGH, .scale = 1}, {RENDER_HIGH, .scale = 0.75}, {RENDER_HIGH, .scale = 0.5},
    {RENDER_LOW, .scale = 1},  {RENDER_LOW, .scale = 0.5},   {RENDER_LOW, .scale = 0.25},
};

static RenderSettings held_back(const Fallback *fallback, RenderSettings wanted)
{
    RenderSettings ceiling = CEILINGS[u32_min(fallback->step, COUNT_OF(CEILINGS) - 1)];
    wanted.quality = ceiling.quality == RENDER_LOW ? RENDER_LOW : wanted.quality;
    wanted.scale = scalar_min(wanted.scale > 0 ? wanted.scale : 1, ceiling.scale);
    return wanted;
}

RenderSettings fallback_settings(Fallback *fallback, RenderSettings wanted,
                                 const RenderShot *window)
{
    if (fallback->width != window->width || fallback->height != window->height) {
        *fallback = (Fallback){.width = window->width, .height = window->height};
    }
    return held_back(fallback, wanted);
}

bool fallback_step_down(Fallback *fallback, RenderSettings wanted)
{
    if (fallback->step == COUNT_OF(CEILINGS)) {
        return false;
    }
    if (++fallback->step == COUNT_OF(CEILINGS)) {
        error_set(&fallback->warning,
                  "The graphics card cannot draw at %dx%d. Try a smaller window.", fallback->width,
                  fallback->height);
        return false;
    }
    RenderSettings next = held_back(fallback, wanted);
    error_set(&fallback->warning,
              "The graphics card cannot draw at %dx%d with these settings. "
              "Using %s quality at a render scale of %.0f%%.",
              fallback->width, fallback->height, next.quality == RENDER_LOW ? "low" : "high",
              100 * next.scale);
    return true;
}
