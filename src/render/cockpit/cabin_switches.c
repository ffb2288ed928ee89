// Plates of buttons and small lamps, for any flat place in a cabin.
#include "render/cockpit/cabin.h"
#include "render/noise.h"
#include "render/rgb.h"

static const double BUTTON_PITCH = 0.03;

static CabinFinish button_finish(const CabinPalette *palette, double luck)
{
    CabinFinish finish = luck < 0.4    ? palette->paint
                         : luck < 0.55 ? palette->metal
                                       : palette->light;
    finish.emission = rgb_scale(luck > 0.88 ? rgb(1, 0.42, 0.05) : finish.emission, 0.5 * luck);
    finish.is_fine = true;
    return finish;
}

void cabin_add_switches(const CabinBuilder *builder, const CabinPlane *plane, double width,
                        double height, uint32_t key)
{
    Polygon base = cabin_mesh_rectangle(plane, 0, 0, width, height);
    CabinFinish plate = builder->palette.black;
    plate.is_fine = true;
    cabin_mesh_add_block(builder->mesh, &plate, &base, 0.004, 0.002);
    int columns = scalar_round(floor(width / BUTTON_PITCH), 1, 16);
    int rows = scalar_round(floor(height / BUTTON_PITCH), 1, 16);
    for (int i = 0; i < rows * columns; i++) {
        double luck = noise_hash(builder->seed + key, (uint32_t)i);
        if (luck > 0.12) {
            CabinFinish finish = button_finish(&builder->palette, luck);
            int row = i / columns;
            Polygon button = cabin_mesh_rectangle(
                plane, BUTTON_PITCH * (i % columns - (columns - 1) / 2.0),
                BUTTON_PITCH * (row - (rows - 1) / 2.0), 0.66 * BUTTON_PITCH, 0.4 * BUTTON_PITCH);
            button = cabin_mesh_shift(button, dvec3_scale(button.normal, 0.007));
            cabin_mesh_add_face(builder->mesh, &finish, &button);
        }
    }
}
