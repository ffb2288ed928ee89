#include "render/canvas/font.h"

#include <stb_truetype.h>
#include <string.h>

#include "core/assert.h"
#include "core/file.h"
#include "core/memory.h"
#include "core/paths.h"
#include "core/scalar.h"

enum {
    FONT_FILE_LIMIT = 64 << 20,
    FALLBACK_FONT = TYPEFACE_COUNT, // the files are the typefaces, and then these
    CJK_FONT, // too large to ship, so they are the system's: one, or two that add up
    SECOND_CJK_FONT,
    FONT_COUNT,
    COMMON_CHARACTERS = 256, // those whose outlines are looked up once, at the start
    CACHE_BITS = 14,
    CACHE_SLOTS = 1 << CACHE_BITS,
    SIZE_STEPS = 4, // to a pixel
    LARGEST_EM_PIXELS = 640,
    TEXEL_BYTES = 2
};

#define MISSING_ADVANCE 0.7F // ems
#define HALO_EMS 0.09F
#define INK_GAMMA 0.8F // pale text blended in sRGB looks thinner than it is

typedef struct FontFile {
    Bytes bytes; // empty if the font is not installed
    stbtt_fontinfo info;
    float ems_per_unit;
} FontFile;

typedef struct Outline {
    const FontFile *file; // NULL if no font has the character
    int index;
    float advance;
} Outline;

typedef struct CacheSlot {
    uint64_t key; // 0 for an empty slot
    Glyph glyph;
} CacheSlot;

// The atlas is filled in shelves, from the top.
struct Fonts {
    FontFile files[FONT_COUNT];
    Outline common[TYPEFACE_COUNT][COMMON_CHARACTERS];
    CacheSlot cache[CACHE_SLOTS];
    uint32_t cached;
    uint8_t *atlas;
    int shelf_x;
    int shelf_y;
    int shelf_height;
    int first_changed_row;
    bool changed;
    bool full;
};

static const char *const SHIPPED_FILES[] = {
    "B612-Regular.otf", "B612-Bold.otf",
    "B612Mono-Regular.otf", [FALLBACK_FONT] = "DejaVuSans.ttf"};

static bool read_font(FontFile *file, const char *path, Error *error)
{
    enum {
        SMALLEST_FONT_BYTES = 1024
    };
    bool is_read = file_read(path, FONT_FILE_LIMIT, &file->bytes, error);
    int offset = is_read && file->bytes.size >= SMALLEST_FONT_BYTES
                     ? stbtt_GetFontOffsetForIndex(file->bytes.data, 0)
                     : -1;
    if (offset >= 0 && (size_t)offset + SMALLEST_FONT_BYTES <= file->bytes.size &&
        stbtt_InitFont(&file->info, file->bytes.data, offset)) {
        file->ems_per_unit = stbtt_ScaleForMappingEmToPixels(&file->info, 1);
        return true;
    }
    bytes_free(&file->bytes);
    return is_read && FAIL(error, "%s is not a font", path);
}

static bool read_shipped_font(FontFile *file, const char *name, Error *error)
{
    char installed[PATH_SIZE];
    char path[PATH_SIZE];
    path_join(path, paths_installed("fonts", installed) ? installed : COBALT_FONT_FOLDER, name);
    return read_font(file, path, error);
}

static Outline search_outline(const Fonts *fonts, Typeface typeface, uint32_t character)
{
    const size_t order[] = {typeface, FALLBACK_FONT, CJK_FONT, SECOND_CJK_FONT};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        const FontFile *file = &fonts->files[order[i]];
        int index = file->bytes.size > 0 ? stbtt_FindGlyphIndex(&file->info, (int)character) : 0;
        if (index != 0) {
            int advance = 0;
            stbtt_GetGlyphHMetrics(&file->info, index, &advance, NULL);
            return (Outline){file, index, (float)advance * file->ems_per_unit};
        }
    }
    return (Outline){.advance = MISSING_ADVANCE};
}

static Outline find_outline(const Fonts *fonts, Typeface typeface, uint32_t character)
{
    return character < COMMON_CHARACTERS ? fonts->common[typeface][character]
                                         : search_outline(fonts, typeface, character);
}

static void empty_atlas(Fonts *fonts)
{
    memset(fonts->cache, 0, sizeof fonts->cache);
    memset(fonts->atlas, UINT8_MAX, TEXEL_BYTES);
    fonts->cached = 0;
    fonts->shelf_x = 1;
    fonts->shelf_y = 0;
    fonts->shelf_height = 1;
    fonts->first_changed_row = 0;
    fonts->changed = true;
    fonts->full = false;
}

Fonts *fonts_load(Error *error)
{
    Fonts *fonts = MEMORY_NEW(MEMORY_RENDER, Fonts, 1);
    for (size_t i = 0; i < COUNT_OF(SHIPPED_FILES); i++) {
        if (!read_shipped_font(&fonts->files[i], SHIPPED_FILES[i], error)) {
            fonts_free(fonts);
            return NULL;
        }
    }
    char path[PATH_SIZE];
    for (uint32_t i = 0, font = CJK_FONT; font < FONT_COUNT && system_cjk_font(i, path); i++) {
        Error ignored;
        font += read_font(&fonts->files[font], path, &ignored);
    }
    for (Typeface typeface = 0; typeface < TYPEFACE_COUNT; typeface++) {
        for (uint32_t character = 0; character < COMMON_CHARACTERS; character++) {
            fonts->common[typeface][character] = search_outline(fonts, typeface, character);
        }
    }
    fonts->atlas =
        memory_alloc(MEMORY_RENDER, (size_t)FONT_ATLAS_SIDE * FONT_ATLAS_SIDE, TEXEL_BYTES);
    empty_atlas(fonts);
    return fonts;
}

void fonts_free(Fonts *fonts)
{
    for (int i = 0; i < FONT_COUNT; i++) {
        bytes_free(&fonts->files[i].bytes);
    }
    memory_free(fonts->atlas);
    memory_free(fonts);
}

float fonts_advance(const Fonts *fonts, Typeface typeface, uint32_t character)
{
    return find_outline(fonts, typeface, character).advance;
}

// Coverage from 0 to 255, with an empty margin for the halo.
typedef struct Ink {
    uint8_t *pixels;
    int width;
    int height;
    int left;
    int top;
} Ink;

static Ink blank_ink(int left, int top, int right, int bottom, int margin)
{
    Ink ink = {.width = right - left + 2 * margin,
               .height = bottom - top + 2 * margin,
               .left = left - margin,
               .top = top - margin};
    ink.pixels = memory_alloc(MEMORY_RENDER, (size_t)ink.width, (size_t)ink.height);
    return ink;
}

static Ink ink_of_outline(Outline outline, float em_pixels, int phase, int margin)
{
    const stbtt_fontinfo *info = &outline.file->info;
    float scale = em_pixels * outline.file->ems_per_unit;
    float shift = (float)phase / FONT_PHASES;
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(info, outline.index, scale, scale, shift, 0, &left, &top,
                                    &right, &bottom);
    Ink ink = blank_ink(left, top, right, bottom, margin);
    stbtt_MakeGlyphBitmapSubpixel(info, &ink.pixels[margin * ink.width + margin], right - left,
                                  bottom - top, ink.width, scale, scale, shift, 0, outline.index);
    return ink;
}

static Ink ink_of_empty_box(float em_pixels, int margin)
{
    int stroke = 1 + (int)(em_pixels / 20);
    int width = 1 + (int)(em_pixels * MISSING_ADVANCE) - 2 * stroke;
    int height = 1 + (int)(em_pixels * FONT_CAP_HEIGHT);
    Ink ink = blank_ink(stroke, -height, stroke + (width > 0 ? width : 1), 0, margin);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            bool on_edge = x < stroke || y < stroke || x >= width - stroke || y >= height - stroke;
            ink.pixels[(y + margin) * ink.width + x + margin] = on_edge ? UINT8_MAX : 0;
        }
    }
    return ink;
}

// The mean ink on a 3 by 3 grid of that spacing, tripled so that thin strokes get a halo too.
static uint8_t halo_at(const Ink *ink, int x, int y, int spacing)
{
    uint32_t sum = 0;
    for (int row = y - spacing; row <= y + spacing; row += spacing) {
        for (int column = x - spacing; column <= x + spacing; column += spacing) {
            bool inside = row >= 0 && row < ink->height && column >= 0 && column < ink->width;
            sum += inside ? ink->pixels[row * ink->width + column] : 0;
        }
    }
    return (uint8_t)u32_min(sum / 3, UINT8_MAX);
}

static bool reserve_room(Fonts *fonts, int width, int height)
{
    if (fonts->shelf_x + width > FONT_ATLAS_SIDE) {
        fonts->shelf_y += fonts->shelf_height;
        fonts->shelf_x = 0;
        fonts->shelf_height = 0;
    }
    if (width > FONT_ATLAS_SIDE || fonts->shelf_y + height > FONT_ATLAS_SIDE) {
        return false;
    }
    fonts->shelf_height = height > fonts->shelf_height ? height : fonts->shelf_height;
    fonts->changed = true;
    return true;
}

static Glyph add_to_atlas(Fonts *fonts, const Ink *ink, int margin)
{
    if (!reserve_room(fonts, ink->width, ink->height)) {
        fonts->full = true;
        return (Glyph){0};
    }
    Glyph glyph = {(uint16_t)fonts->shelf_x, (uint16_t)fonts->shelf_y, (uint16_t)ink->width,
                   (uint16_t)ink->height,    (int16_t)ink->left,       (int16_t)ink->top};
    for (int y = 0; y < ink->height; y++) {
        uint8_t *texel = &fonts->atlas[((glyph.y + y) * FONT_ATLAS_SIDE + glyph.x) * TEXEL_BYTES];
        for (int x = 0; x < ink->width; x++) {
            float coverage = (float)ink->pixels[y * ink->width + x] / UINT8_MAX;
            *texel++ = (uint8_t)lrintf(powf(coverage, INK_GAMMA) * UINT8_MAX);
            *texel++ = halo_at(ink, x, y, margin);
        }
    }
    fonts->shelf_x += ink->width;
    return glyph;
}

static Glyph rasterise(Fonts *fonts, Outline outline, float em_pixels, int phase)
{
    if (outline.file && stbtt_IsGlyphEmpty(&outline.file->info, outline.index)) {
        return (Glyph){0};
    }
    int margin = (int)float_clamp(em_pixels * HALO_EMS, 1, 3);
    Ink ink = outline.file ? ink_of_outline(outline, em_pixels, phase, margin)
                           : ink_of_empty_box(em_pixels, margin);
    Glyph glyph = add_to_atlas(fonts, &ink, margin);
    memory_free(ink.pixels);
    return glyph;
}

// The slot that holds the key, or the empty one where it belongs.
static CacheSlot *find_slot(Fonts *fonts, uint64_t key)
{
    size_t slot = (key * UINT64_C(0x9E3779B97F4A7C15)) >> (64 - CACHE_BITS);
    while (fonts->cache[slot].key != 0 && fonts->cache[slot].key != key) {
        slot = (slot + 1) % CACHE_SLOTS;
    }
    return &fonts->cache[slot];
}

Glyph fonts_glyph(Fonts *fonts, Typeface typeface, uint32_t character, float em_pixels, int phase)
{
    uint64_t steps = (uint64_t)lrintf(float_clamp(em_pixels, 1, LARGEST_EM_PIXELS) * SIZE_STEPS);
    uint64_t key = steps << 40U | (uint64_t)typeface << 36U | (uint64_t)phase << 32U | character;
    CacheSlot *slot = find_slot(fonts, key);
    if (slot->key == 0) {
        fonts->full = fonts->full || fonts->cached >= CACHE_SLOTS / 2;
        if (fonts->full) {
            return (Glyph){0};
        }
        Outline outline = find_outline(fonts, typeface, character);
        *slot = (CacheSlot){key, rasterise(fonts, outline, (float)steps / SIZE_STEPS, phase)};
        fonts->cached++;
    }
    return slot->glyph;
}

void fonts_make_room(Fonts *fonts)
{
    if (fonts->full) {
        empty_atlas(fonts);
    }
}

AtlasRows fonts_take_changes(Fonts *fonts)
{
    int first = fonts->first_changed_row;
    AtlasRows rows = {&fonts->atlas[first * FONT_ATLAS_SIDE * TEXEL_BYTES], first,
                      fonts->changed ? fonts->shelf_y + fonts->shelf_height - first : 0};
    fonts->first_changed_row = fonts->shelf_y;
    fonts->changed = false;
    return rows;
}
