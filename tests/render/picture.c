#include "tests/render/picture.h"

#include "core/memory.h"
#include "render/gl/screenshot.h"
#include "tests/support/test.h"

Studio studio;

Tally tally(void)
{
    uint8_t *pixels = screenshot_read(WIDTH, HEIGHT);
    Tally counts = {0};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const uint8_t *pixel = &pixels[3 * i];
        counts.red += pixel[0] > LIT && pixel[0] > 2 * pixel[1];
        counts.green += pixel[1] > LIT && pixel[1] > 2 * pixel[0];
        counts.brightness[i % WIDTH >= WIDTH / 2] +=
            (pixel[0] + pixel[1] + pixel[2]) / (1.5 * WIDTH * HEIGHT);
    }
    memory_free(pixels);
    return counts;
}

Tally draw(const RenderFixture *fixture, Camera camera)
{
    renderer_draw(studio.renderer, &fixture->view, &(RenderShot){camera, WIDTH, HEIGHT, NO_SHIP});
    return tally();
}

RenderFixture *begin(void)
{
    renderer_configure(studio.renderer, (RenderSettings){.quality = RENDER_LOW});
    renderer_reset(studio.renderer);
    // A new fixture may lie where the last one did, and must not be drawn with its meshes.
    static uint32_t revision;
    RenderFixture *fixture = fixture_create();
    revision += 100;
    fixture->view.revision = revision;
    return fixture;
}

void pass_time(RenderFixture *fixture, double seconds)
{
    for (int tick = 0; tick < (int)(60 * seconds); tick++) {
        renderer_advance(studio.renderer, &fixture->view, 1.0 / 60);
        fixture->view.event_count = 0;
    }
}

ViewShip *add_cube(RenderFixture *fixture, double side, DVec3 position, Material material,
                   vec3s glow)
{
    PartDef cube = fixture_box(dvec3(side, side, side), DVEC3_ZERO, material);
    return fixture_add_ship(fixture, fixture_add_model(fixture, &cube, 1, glow), position);
}

void studio_opens(void **state)
{
    (void)state;
    Error error;
    assert_succeeds(studio_open(&studio, WIDTH, HEIGHT, &error), &error);
}

void none_of_it_raised_a_gl_error(void **state)
{
    (void)state;
    assert_int_equal(renderer_stats(studio.renderer).gl_errors, 0);
    studio_close(&studio);
}
