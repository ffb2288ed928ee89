#include "render/effects/sprite_texture.h"

#include "core/memory.h"
#include "render/noise.h"

// Each from 0 to 1.
typedef struct Paint {
    double tinted;
    double hot;
    double coverage;
} Paint;

static double bell(double distance, double width)
{
    return exp(-scalar_square(distance / width));
}

static Paint paint_glow(double radius)
{
    double halo = 1 / (1 + scalar_square(radius / 0.14));
    return (Paint){halo * scalar_square(ease(1, 0.1, radius)), bell(radius, 0.11), 1};
}

static Paint paint_flare(double x, double y, double radius)
{
    DVec3 bearing = dvec3_direction(dvec3(x, y, 0), DVEC3_UP);
    double rays = scalar_square(0.5 + 0.5 * noise_at(5, dvec3_scale(bearing, 7)));
    double spikes = bell(y, 0.016) + 0.5 * bell(x, 0.014) * ease(0.7, 0, radius);
    double falloff = pow(scalar_max(1 - radius, 0), 3);
    double halo = (0.25 + rays) / (1 + scalar_square(radius / 0.13));
    return (Paint){falloff * (0.7 * spikes + halo), bell(radius, 0.08), 1};
}

static Paint paint_ring(double x, double y, double radius)
{
    double ragged = 0.75 + 0.6 * noise_layered(6, dvec3(5 * x, 5 * y, 0), 3);
    double wake = pow(ease(0.35, 0.92, radius), 4) * ease(0.98, 0.9, radius);
    return (Paint){wake * ragged, bell(radius - 0.9, 0.018) * ragged, 1};
}

static Paint paint_cells(double x, double y)
{
    const double cells = 4.5; // from the middle to the edge
    const double row_height = sqrt(3);
    double nearest = HUGE_VAL;
    for (int lattice = 0; lattice < 2; lattice++) {
        double across = fabs(remainder(x * cells + 0.5 * lattice, 1));
        double up = fabs(remainder(y * cells + 0.5 * row_height * lattice, row_height));
        nearest = scalar_min(nearest, scalar_max(across, (across + row_height * up) / 2));
    }
    return (Paint){0.14 + 0.86 * pow(ease(0.25, 0.5, nearest), 3), ease(0.44, 0.5, nearest), 1};
}

static Paint paint_shard(double x, double y)
{
    double inside =
        scalar_min(scalar_min(0.35 + 0.3 * x - y, 0.3 + 0.1 * x + y), 0.7 - x + 0.5 * y);
    return (Paint){y > 0.2 * x ? 1 : 0.3, y > 0.2 * x ? 0 : 0.25,
                   ease(0, 0.06, inside) * ease(-0.95, -0.9, x)};
}

// Rounded lobes with sharp creases between them, from 0 in a crease to about 1.
static double billows(uint32_t seed, double x, double y)
{
    double sum = 0;
    double scale = 2.3;
    double strength = 1;
    for (uint32_t octave = 0; octave < 4; octave++) {
        sum += strength * fabs(noise_at(seed + octave, dvec3(scale * x, scale * y, 0)));
        double turned = 0.8 * x + 0.6 * y;
        y = 0.8 * y - 0.6 * x;
        x = turned;
        scale *= 2.1;
        strength *= 0.58;
    }
    return sum;
}

// The lobes are the cool skin of a fire, and the heat shows through the creases.
static Paint paint_fire(double lobes, double radius)
{
    double body = 1.05 - 1.35 * radius * radius + 0.62 * (lobes - 0.85);
    double heat = scalar_clamp((1.5 - lobes) * (1.05 - 0.8 * radius), 0, 1);
    return (Paint){0.05 + 0.95 * heat * heat * sqrt(heat), pow(heat, 6),
                   scalar_clamp(body, 0, 1) * ease(1, 0.85, radius)};
}

// In smoke the lobes catch the light instead.
static Paint paint_smoke(double lobes, double radius)
{
    return (Paint){scalar_clamp(0.25 + 0.6 * lobes, 0, 1), 0,
                   ease(1, 0.1, radius) * scalar_clamp(0.35 + 0.6 * lobes, 0, 1)};
}

static Paint paint(SpriteShape shape, double x, double y)
{
    double radius = hypot(x, y);
    switch (shape) {
    case SPRITE_DOT:
        return (Paint){scalar_square(ease(1, 0, radius)), bell(radius, 0.3), 1};
    case SPRITE_GLOW:
        return paint_glow(radius);
    case SPRITE_FLARE:
        return paint_flare(x, y, radius);
    case SPRITE_RING:
        return paint_ring(x, y, radius);
    case SPRITE_CELLS:
        return paint_cells(x, y);
    case SPRITE_FLAT:
        return (Paint){0.3, 0, 1};
    case SPRITE_SHARD:
        return paint_shard(x, y);
    default:
        if (radius >= 1) {
            return (Paint){0, 0, 0};
        }
        return (shape < SPRITE_SMOKE ? paint_fire : paint_smoke)(billows(10 * shape, x, y), radius);
    }
}

static uint8_t to_byte(double share)
{
    return (uint8_t)scalar_round(share * UINT8_MAX, 0, UINT8_MAX);
}

uint8_t *sprite_texture_paint(void)
{
    uint8_t *texels =
        memory_alloc(MEMORY_RENDER, (size_t)SPRITE_TEXTURE_SIZE * SPRITE_TEXTURE_SIZE, 4);
    const double half = (SPRITE_CELL_SIZE - 1) / 2.0;
    for (SpriteShape shape = 0; shape < SPRITE_SHAPE_COUNT; shape++) {
        for (size_t y = 0; y < SPRITE_CELL_SIZE; y++) {
            size_t row = shape / SPRITE_COLUMNS * SPRITE_CELL_SIZE + y;
            uint8_t *texel = texels + 4 * (row * SPRITE_TEXTURE_SIZE +
                                           shape % SPRITE_COLUMNS * SPRITE_CELL_SIZE);
            for (size_t x = 0; x < SPRITE_CELL_SIZE; x++, texel += 4) {
                Paint value = paint(shape, (double)x / half - 1, (double)y / half - 1);
                texel[0] = to_byte(sqrt(value.tinted));
                texel[1] = to_byte(sqrt(value.hot));
                texel[3] = to_byte(value.coverage);
            }
        }
    }
    return texels;
}
