#include "render/sky.h"

#include "core/hash.h"
#include "core/memory.h"
#include "core/random.h"
#include "render/gl/gpu.h"
#include "render/noise.h"
#include "render/rgb.h"

enum {
    CUBE_FACES = 6, // laid out three by two
    STAR_COUNT = 5000
};

// The texels along a side of the sky's cube follow the screen's height, in steps so that resizing
// the window seldom paints it again. The planet gets twice as many.
typedef struct Sharpness {
    double per_pixel;
    int fewest_steps;
    int most_steps;
} Sharpness;

static const int SIZE_STEP = 256;
static const Sharpness SHARPNESS[2] = {[RENDER_LOW] = {0.7, 1, 3}, [RENDER_HIGH] = {1.1, 2, 5}};

static const double STAR_DISTANCE = 2e5;     // metres: beyond any ship
static const double LARGEST_PLANET = 1.1;    // radians; a flat picture cannot hold much more
static const double WIDEST_PICTURE = 1.25;   // radians from its middle
static const double WIDEST_SUN_ANGLE = 1.72; // radians between the sun and the planet
static const double AIR_RADIUS = 1.08;       // planet radii, as in the planets' shaders
static const double RING_RADIUS = 2.25;

// The axes across, up and out of each face.
static const DVec3 FACES[CUBE_FACES][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, -1}}, {{0, 0, 1}, {0, 1, 0}, {1, 0, 0}},
    {{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {{0, 0, -1}, {0, 1, 0}, {-1, 0, 0}},
    {{1, 0, 0}, {0, 0, 1}, {0, 1, 0}},  {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}},
};

typedef struct Star {
    DVec3 direction;
    vec3s colour;
    float pixels; // its radius on a screen 720 high
} Star;

struct Sky {
    ShaderPair nebula_shader;
    ShaderPair world_shader;
    ShaderPair giant_shader;
    ShaderPair backdrop_shader;
    GLuint empty_array;
    uint64_t fingerprint; // of what the textures show
    int face_size;
    ViewSky look;
    Target nebula;
    Target planet;
    DVec3 planet_axes[3]; // of its picture, scaled to the picture's edges
    Star stars[STAR_COUNT];
    uint32_t star_count;
};

Sky *sky_create(ShaderLibrary *shaders)
{
    Sky *sky = MEMORY_NEW(MEMORY_RENDER, Sky, 1);
    sky->nebula_shader = shader_pair_add(shaders, "screen.vert", "nebula.frag");
    sky->world_shader = shader_pair_add(shaders, "screen.vert", "planet_world.frag");
    sky->giant_shader = shader_pair_add(shaders, "screen.vert", "planet_giant.frag");
    sky->backdrop_shader = shader_pair_add(shaders, "backdrop.vert", "backdrop.frag");
    glGenVertexArrays(1, &sky->empty_array);
    return sky;
}

void sky_destroy(Sky *sky)
{
    target_free(&sky->nebula);
    target_free(&sky->planet);
    glDeleteVertexArrays(1, &sky->empty_array);
    memory_free(sky);
}

static uint64_t fingerprint(const ViewSky *look, RenderQuality quality)
{
    const vec3s vectors[] = {
        look->nebula_colours[0], look->nebula_colours[1],
        look->sun_direction,     look->sun_colour,
        look->planet_direction,  look->planet_colour,
        look->planet_atmosphere, {{look->planet_size, look->planet_rings, (float)quality}},
    };
    return hash_bytes(look->seed, vectors, sizeof vectors);
}

static bool is_behind_planet(const ViewSky *look, DVec3 direction)
{
    return look->planet_size > 0 && dvec3_dot(direction, dvec3_from_float(look->planet_direction)) >
                                        cos(1.01 * (double)look->planet_size);
}

// The nebula and the stars crowd round the circle at right angles to this, near the horizon.
static DVec3 galactic_pole(const ViewSky *look)
{
    double bearing = TAU * noise_hash(look->seed, 0);
    return dvec3_direction(dvec3(0.5 * (cos(bearing) < 0 ? -1 : 1), 1, 0.2 * sin(bearing)),
                           DVEC3_UP);
}

static void scatter_stars(Sky *sky)
{
    Random random = random_seeded(sky->look.seed, 1);
    DVec3 pole = galactic_pole(&sky->look);
    sky->star_count = 0;
    for (int i = 0; i < STAR_COUNT; i++) {
        DVec3 direction = random_direction(&random);
        double flattening = i % 2 ? 0.75 : 0;
        direction = dvec3_add_scaled(direction, pole, -flattening * dvec3_dot(direction, pole));
        direction = dvec3_direction(direction, DVEC3_UP);
        double magnitude = pow(random_unit(&random), 9);
        double warmth = scalar_square(random_unit(&random));
        vec3s colour = rgb_mix(rgb(0.55, 0.72, 1), rgb(1, 0.72, 0.45), warmth);
        double brightness = random_range(&random, 0.03, 0.14) + 1.3 * magnitude * magnitude;
        if (!is_behind_planet(&sky->look, direction)) {
            sky->stars[sky->star_count++] =
                (Star){direction, rgb_scale(colour, brightness), (float)(1.45 + 1.1 * magnitude)};
        }
    }
}

static void set_axes(Shader *shader, const char *name, const DVec3 (*axes)[3], int count,
                     const Scene *scene)
{
    vec3s columns[CUBE_FACES * 3];
    for (int i = 0; i < 3 * count; i++) {
        DVec3 axis = axes[i / 3][i % 3];
        columns[i] = dvec3_to_float(scene ? scene_direction(scene, axis) : axis);
    }
    glUniformMatrix3fv(shader_uniform(shader, name), count, GL_FALSE, columns[0].raw);
}

static Shader *begin_painting(const Sky *sky, const ShaderPair *pair, RenderQuality quality)
{
    Shader *shader = shader_pair_use(pair, quality);
    Random random = random_seeded(sky->look.seed, 2);
    gpu_set_vec3(shader, "seed", dvec3_to_float(dvec3_scale(random_direction(&random), 40)));
    gpu_set_vec3(shader, "sun", sky->look.sun_direction);
    glUniform1i(shader_uniform(shader, "extra_octaves"), sky->face_size > 2 * SIZE_STEP ? 2 : 0);
    gpu_set_vec3(shader, "sunlight", sky->look.sun_colour);
    return shader;
}

static GLenum texture_format(RenderQuality quality)
{
    return quality == RENDER_HIGH ? GL_RGBA16F : GL_RGBA8;
}

static void paint_nebula(Sky *sky, RenderQuality quality)
{
    int size = sky->face_size;
    target_create(&sky->nebula, 3 * size, 2 * size, texture_format(quality));
    target_bind(&sky->nebula);
    Shader *shader = begin_painting(sky, &sky->nebula_shader, quality);
    set_axes(shader, "faces", FACES, CUBE_FACES, NULL);
    glUniform1f(shader_uniform(shader, "face_size"), (float)size);
    gpu_set_vec3(shader, "pole", dvec3_to_float(galactic_pole(&sky->look)));
    gpu_set_vec3(shader, "main_colour", sky->look.nebula_colours[0]);
    gpu_set_vec3(shader, "other_colour", sky->look.nebula_colours[1]);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

// A planet that is lit from behind the camera is a flat, bright disc. Its sun is swung aside, on
// the same side as the true one, until a night side shows.
static DVec3 planet_sun(const ViewSky *look)
{
    DVec3 sun = dvec3_from_float(look->sun_direction);
    DVec3 planet = dvec3_from_float(look->planet_direction);
    double angle = scalar_min(dvec3_angle(sun, planet), WIDEST_SUN_ANGLE);
    DVec3 aside = dvec3_direction(dvec3_reject(sun, planet), dvec3_perpendicular(planet));
    return dvec3_add_scaled(dvec3_scale(planet, cos(angle)), aside, sin(angle));
}

static void paint_planet(Sky *sky, RenderQuality quality)
{
    const ViewSky *look = &sky->look;
    double radius = sin((double)look->planet_size);
    double extent = radius * (look->planet_rings ? RING_RADIUS : AIR_RADIUS);
    double slope = tan(asin(scalar_min(extent, sin(WIDEST_PICTURE))));
    Quat facing = quat_facing(dvec3_from_float(look->planet_direction), DVEC3_UP);
    sky->planet_axes[0] = quat_rotate(facing, dvec3(slope, 0, 0));
    sky->planet_axes[1] = quat_rotate(facing, dvec3(0, slope, 0));
    sky->planet_axes[2] = quat_rotate(facing, DVEC3_FORWARD);

    int size = 2 * sky->face_size;
    target_create(&sky->planet, size, size, texture_format(quality));
    target_bind(&sky->planet);
    Shader *shader =
        begin_painting(sky, look->planet_rings ? &sky->giant_shader : &sky->world_shader, quality);
    set_axes(shader, "picture", (const DVec3(*)[3])sky->planet_axes, 1, NULL);
    gpu_set_vec3(shader, "sun", dvec3_to_float(planet_sun(look)));
    glUniform1f(shader_uniform(shader, "radius"), (float)radius);
    gpu_set_vec3(shader, "ground", look->planet_colour);
    gpu_set_vec3(shader, "air", look->planet_atmosphere);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void sky_prepare(Sky *sky, Scene *scene, const ViewSky *wanted)
{
    RenderQuality quality = scene->settings.quality;
    const Sharpness *sharpness = &SHARPNESS[quality];
    int face_size = SIZE_STEP * scalar_round(sharpness->per_pixel * scene->shot.height / SIZE_STEP,
                                             sharpness->fewest_steps, sharpness->most_steps);
    if (fingerprint(wanted, quality) == sky->fingerprint && face_size == sky->face_size) {
        return;
    }
    sky->face_size = face_size;
    sky->fingerprint = fingerprint(wanted, quality);
    sky->look = *wanted;
    sky->look.planet_size = float_min(wanted->planet_size, (float)LARGEST_PLANET);
    scatter_stars(sky);
    glDisable(GL_DEPTH_TEST);
    glBindVertexArray(sky->empty_array);
    paint_nebula(sky, quality);
    scene->draw_calls++;
    if (sky->look.planet_size > 0) {
        paint_planet(sky, quality);
        scene->draw_calls++;
    }
    if (sky->nebula.width == 0 || (sky->look.planet_size > 0 && sky->planet.width == 0)) {
        scene->lacks_buffer = true;
        sky->face_size = 0; // so that it is painted again
    }
}

static void add_sun(const Sky *sky, Sprites *sprites)
{
    DVec3 direction = dvec3_from_float(sky->look.sun_direction);
    if (is_behind_planet(&sky->look, direction)) {
        return;
    }
    DVec3 eye = dvec3_scale(scene_direction(sprites->scene, direction), STAR_DISTANCE);
    vec3s colour = rgb_deepen(rgb_deepen(sky->look.sun_colour));
    sprites_add_disc(sprites, SPRITE_GLOW, eye, 0.075 * STAR_DISTANCE, 0,
                     ink_glow(rgb_scale(colour, 3), 60));
    sprites_add_disc(sprites, SPRITE_FLARE, eye, 0.2 * STAR_DISTANCE, 0.3,
                     ink_glow(rgb_scale(colour, 1.2), 0));
}

void sky_add_sprites(const Sky *sky, Sprites *sprites)
{
    const Scene *scene = sprites->scene;
    double enlargement = sqrt(scene_enlargement(scene));
    for (const Star *star = sky->stars; star < sky->stars + sky->star_count; star++) {
        DVec3 eye = dvec3_scale(scene_direction(scene, star->direction), STAR_DISTANCE);
        double radius = (double)star->pixels * enlargement * scene_pixel(scene, eye);
        sprites_add_disc(sprites, SPRITE_DOT, eye, radius, 0, ink_glow(star->colour, 0));
    }
    add_sun(sky, sprites);
}

static void draw_pictures(Scene *scene, Shader *shader, const Target *texture,
                          const DVec3 (*axes)[3], int count)
{
    set_axes(shader, "faces", axes, count, scene);
    gpu_set_texture(shader, "source", 0, GL_TEXTURE_2D, texture->texture);
    glUniform2i(shader_uniform(shader, "grid"), count == 1 ? 1 : 3, count == 1 ? 1 : 2);
    glUniform2f(shader_uniform(shader, "texel"), 1 / (float)texture->width,
                1 / (float)texture->height);
    glDrawArrays(GL_TRIANGLES, 0, 6 * count);
    scene->draw_calls++;
}

void sky_draw(Sky *sky, Scene *scene)
{
    Shader *shader = shader_pair_use(&sky->backdrop_shader, scene->settings.quality);
    glDisable(GL_DEPTH_TEST);
    glBindVertexArray(sky->empty_array);
    draw_pictures(scene, shader, &sky->nebula, FACES, CUBE_FACES);
    if (sky->look.planet_size > 0) {
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        draw_pictures(scene, shader, &sky->planet, (const DVec3(*)[3])sky->planet_axes, 1);
        glDisable(GL_BLEND);
    }
}
