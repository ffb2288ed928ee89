#include "render/mesh/hull_texture.h"

#include "core/memory.h"
#include "core/random.h"
#include "render/noise.h"

enum {
    SIZE = HULL_TEXTURE_SIZE,
    TEXELS = SIZE * SIZE,
    GRID = 8, // texels; panels are cut on it, so that their seams stay sharp in the mipmaps
    DECK_HEIGHT = 32,
    WINDOW_PITCH = 8
};

typedef struct Texel {
    float brightness; // 1 leaves the colour as it is
    float height;     // in texels
    float mask;
} Texel;

typedef struct Area {
    int x;
    int y;
    int width;
    int height;
} Area;

typedef struct Painter {
    Texel *texels;
    Random random;
} Painter;

static Texel *texel_at(const Painter *painter, int x, int y)
{
    return &painter->texels[(y + SIZE) % SIZE * SIZE + (x + SIZE) % SIZE];
}

static int pick(Painter *painter, int low, int high)
{
    return low + (int)random_below(&painter->random, (uint32_t)(high - low + 1));
}

static Area shrunk(Area area, int margin)
{
    return (Area){area.x + margin, area.y + margin, area.width - 2 * margin,
                  area.height - 2 * margin};
}

// Multiplies the brightness and adds to the height.
static void stamp(const Painter *painter, Area area, double brightness, double height)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            texel_at(painter, x, y)->brightness *= (float)brightness;
            texel_at(painter, x, y)->height += (float)height;
        }
    }
}

static void stamp_outlined(const Painter *painter, Area area, double line, double brightness)
{
    stamp(painter, area, line, -0.6);
    stamp(painter, shrunk(area, 1), brightness / line, 0.6);
}

static void stamp_slats(const Painter *painter, Area area, int pitch)
{
    for (int x = area.x; x + pitch <= area.x + area.width; x += pitch) {
        stamp(painter, (Area){x, area.y, pitch / 2, area.height}, 0.4, -0.8);
    }
}

static void stamp_rivets(const Painter *painter, Area area)
{
    for (int x = area.x; x < area.x + area.width; x += GRID) {
        stamp(painter, (Area){x, area.y, 1, 1}, 0.55, -0.5);
        stamp(painter, (Area){x, area.y + area.height - 1, 1, 1}, 0.55, -0.5);
    }
}

static void paint_panel(Painter *painter, Area area)
{
    double tone = random_range(&painter->random, 0.8, 1.16);
    tone *= random_chance(&painter->random, 0.08) ? 0.62 : 1;
    stamp_outlined(painter, area, 0.5, tone);
    int width = pick(painter, 10, 26);
    int height = pick(painter, 6, 14);
    if (area.width < width + 14 || area.height < height + 14) {
        return;
    }
    Area feature = {0, 0, width, height};
    feature.x = area.x + pick(painter, 6, area.width - width - 6);
    feature.y = area.y + pick(painter, 6, area.height - height - 6);
    switch (pick(painter, 0, 7)) {
    case 0:
        stamp_slats(painter, feature, 4);
        break;
    case 1:
        stamp_outlined(painter, feature, 0.55, 0.85);
        break;
    case 2:
        stamp(painter, (Area){feature.x, feature.y, width, 2}, 1.7, 0);
        stamp(painter, (Area){feature.x, feature.y + 4, width / 2, 1}, 1.7, 0);
        break;
    case 3:
    case 4:
        stamp_rivets(painter, shrunk(area, 4));
        break;
    default:
        break;
    }
}

static void paint_machine(Painter *painter, Area area)
{
    stamp(painter, area, 0.45, 0);
    double tone = random_range(&painter->random, 1.5, 3.2);
    stamp(painter, shrunk(area, 1), tone, random_range(&painter->random, 0.3, 1.6));
    int kind = pick(painter, 0, 4);
    if (kind == 0) {
        stamp_slats(painter, shrunk(area, 3), 4);
    } else if (kind == 1) {
        for (int y = area.y + 3; y + 5 < area.y + area.height; y += 6) {
            stamp(painter, (Area){area.x, y, area.width, 3}, 1.35, 1);
        }
    } else if (kind == 2) {
        stamp_outlined(painter, shrunk(area, 4), 0.5, 0.8);
    }
}

// Cuts an area into oblongs of about `largest` texels or less, and paints each.
static void tile(Painter *painter, Area area, int largest, void (*paint)(Painter *, Area))
{
    bool cut_across = 2 * area.width > 3 * area.height;
    int length = cut_across ? area.width : area.height;
    if (length < 4 * GRID || length < pick(painter, largest / 3, largest)) {
        paint(painter, area);
        return;
    }
    int cut = GRID * pick(painter, length / GRID / 3, 2 * length / GRID / 3);
    Area first = area;
    Area second = area;
    if (cut_across) {
        first.width = cut;
        second.x += cut;
        second.width -= cut;
    } else {
        first.height = cut;
        second.y += cut;
        second.height -= cut;
    }
    tile(painter, first, largest, paint);
    tile(painter, second, largest, paint);
}

// Windows come in runs along a dark band, so that they still show from too far to count them.
static void paint_deck(Painter *painter, int y)
{
    for (int x = 0; x < SIZE;) {
        int end = x + WINDOW_PITCH * pick(painter, 3, 16);
        end = end < SIZE ? end : SIZE;
        bool has_windows = random_chance(&painter->random, 0.62);
        if (has_windows) {
            stamp(painter, (Area){x, y - 2, end - x, 9}, 0.4, -0.8);
        }
        for (; has_windows && x < end; x += WINDOW_PITCH) {
            double light = scalar_clamp(random_range(&painter->random, -0.35, 1.4), 0, 1);
            for (int i = 0; i < 25; i++) {
                texel_at(painter, x + 1 + i % 5, y + i / 5)->mask = (float)light;
            }
        }
        x = end;
    }
}

static void paint_stone(Painter *painter, const float *blotches)
{
    for (int i = 0; i < TEXELS; i++) {
        int row = i / SIZE;
        double grain = noise_tiled(3, i % SIZE / (double)SIZE, row / (double)SIZE, 24, 4);
        painter->texels[i].brightness = (float)(1 + 0.3 * grain) + 0.35F * blotches[i];
        painter->texels[i].height = (float)(3.2 * grain) + 7 * blotches[i];
    }
    for (int crater = 0; crater < 90; crater++) {
        int radius = 3 + (int)(24 * pow(random_unit(&painter->random), 4));
        int centre = pick(painter, 0, TEXELS - 1);
        for (int y = -2 * radius; y <= 2 * radius; y++) {
            for (int x = -2 * radius; x <= 2 * radius; x++) {
                double across = sqrt(x * x + y * y) / radius;
                double bowl = ease(1, 0.3, across);
                Texel *texel = texel_at(painter, centre % SIZE + x, centre / SIZE + y);
                texel->height += (float)(radius * (0.07 * ease(1.7, 1, across) - 0.28 * bowl));
                texel->brightness *= (float)(1 - 0.2 * bowl);
            }
        }
    }
}

// Solar cells in pale frames.
static void paint_cells(Painter *painter)
{
    const int frame = SIZE / 4;
    const int cell = frame / 4;
    for (int y = 0; y < SIZE; y += cell) {
        for (int x = 0; x < SIZE; x += cell / 2) {
            stamp_outlined(painter, (Area){x, y, cell / 2, cell}, 0.4,
                           random_range(&painter->random, 0.6, 1.2));
        }
    }
    for (int line = 0; line < SIZE; line += frame) {
        stamp(painter, (Area){line - 2, 0, 4, SIZE}, 5, 1);
        stamp(painter, (Area){0, line - 2, SIZE, 4}, 5, 1);
    }
}

static void paint_layer(Painter *painter, HullLayer layer, const float *blotches)
{
    for (int i = 0; i < TEXELS; i++) {
        float mask = layer == HULL_WINDOWS ? 0 : 0.5F + blotches[i];
        painter->texels[i] = (Texel){1 + 0.22F * blotches[i], 0, mask};
    }
    const Area whole = {0, 0, SIZE, SIZE};
    if (layer == HULL_STONE) {
        paint_stone(painter, blotches);
    } else if (layer == HULL_CELLS) {
        paint_cells(painter);
    } else if (layer == HULL_MACHINERY) {
        tile(painter, whole, 60, paint_machine);
    } else {
        tile(painter, whole, 130, paint_panel);
    }
    for (int y = DECK_HEIGHT / 2; layer == HULL_WINDOWS && y < SIZE; y += DECK_HEIGHT) {
        paint_deck(painter, y);
    }
}

static uint8_t to_byte(float share)
{
    return (uint8_t)(float_clamp(share, 0, 1) * UINT8_MAX + 0.5F);
}

static void encode(const Painter *painter, uint8_t *bytes)
{
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++, bytes += 4) {
            float across =
                texel_at(painter, x + 1, y)->height - texel_at(painter, x - 1, y)->height;
            float up = texel_at(painter, x, y + 1)->height - texel_at(painter, x, y - 1)->height;
            bytes[0] = to_byte(texel_at(painter, x, y)->brightness / 2);
            bytes[1] = to_byte(0.5F + across / 4);
            bytes[2] = to_byte(0.5F + up / 4);
            bytes[3] = to_byte(texel_at(painter, x, y)->mask);
        }
    }
}

uint8_t *hull_texture_paint(void)
{
    uint8_t *bytes = memory_alloc(MEMORY_RENDER, (size_t)HULL_LAYER_COUNT * TEXELS, 4);
    float *blotches = MEMORY_NEW(MEMORY_RENDER, float, TEXELS);
    for (int i = 0; i < TEXELS; i++) {
        int row = i / SIZE;
        blotches[i] = (float)noise_tiled(1, i % SIZE / (double)SIZE, row / (double)SIZE, 6, 4);
    }
    Painter painter = {MEMORY_NEW(MEMORY_RENDER, Texel, TEXELS), random_seeded(7, 0)};
    for (HullLayer layer = 0; layer < HULL_LAYER_COUNT; layer++) {
        paint_layer(&painter, layer, blotches);
        encode(&painter, bytes + (size_t)layer * TEXELS * 4);
    }
    memory_free(painter.texels);
    memory_free(blotches);
    return bytes;
}
