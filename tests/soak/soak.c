#include "tests/soak/soak.h"

#include <inttypes.h>

#include "core/memory.h"
#include "tests/soak/designs.h"

enum {
    MOST_DESIGNS = 1000
};

static const double DARING[] = {0, 0.02, 0.1, 0.4};
static const double BURIED_METRES = 0.25; // well beyond what ships in contact sink in
static const double CHANGE_CHANCE = 0.05; // for a seat's controls, each tick
static const double LEAVING_CHANCE = 0.02;

// The shipped pilots and what they need, with none of the ships.
static Bundle gather_pilots(void)
{
    Bundle shipped = {0};
    Bundle bundle = {0};
    bundle_add_folder(&shipped, SOURCE_FOLDER "/data");
    for (const Source *file = shipped.sources; file < shipped.sources + shipped.count; file++) {
        if (file->kind > SOURCE_WEAPON && file->kind < SOURCE_SHIP) {
            bundle_add_source(&bundle, source_copy(file));
        }
    }
    bundle_free(&shipped);
    return bundle;
}

Content *soak_design(uint64_t seed)
{
    Random random = random_seeded(seed, 0);
    for (int attempt = 0;; attempt++) {
        Bundle bundle = gather_pilots();
        designs_add(&bundle, &random, DARING[seed % COUNT_OF(DARING)]);
        Content *content = content_load(&bundle, LOAD_AS_GIVEN);
        if (content->diagnostics.error_count == 0) {
            return content;
        }
        if (attempt == MOST_DESIGNS) {
            assert_failed(diagnostics_first_error(&content->diagnostics), __FILE__, __LINE__);
        }
        content_destroy(content);
    }
}

// Any bits at all, but with axes that are often within range and targets that often exist.
static ShipInput draw_input(const World *world, Random *random)
{
    ShipInput input;
    for (size_t i = 0; i < sizeof input; i++) {
        ((uint8_t *)&input)[i] = (uint8_t)random_bits(random);
    }
    int16_t *axes[] = {&input.pitch,    &input.yaw,      &input.roll,     &input.throttle,
                       &input.strafe_x, &input.strafe_y, &input.shield_x, &input.shield_y};
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        *axes[i] = (int16_t)(*axes[i] % (random_chance(random, 0.5) ? AXIS_FULL : INT16_MAX));
    }
    if (random_chance(random, 0.8)) {
        input.target =
            world_handle_of(world, &world->ships[random_below(random, world->ship_count)]);
        input.order_recipient = input.target;
        input.target_part %= 8;
        input.missile_kind = 0;
    }
    if (!random_chance(random, LEAVING_CHANCE)) {
        input.buttons &= ~(uint32_t)(BUTTON_JUMP | BUTTON_SURRENDER);
    }
    return input;
}

static bool is_deep_in(const Solid *solid, DVec3 point)
{
    for (const Face *face = solid->faces; face < solid->faces + solid->face_count; face++) {
        double height = dvec3_dot(dvec3_from_float(face->normal), point) - (double)face->distance;
        if (height > -BURIED_METRES) {
            return false;
        }
    }
    return true;
}

// Whether the middle of any of its parts is deep in a part of the other, by brute force.
static bool is_buried_in(const World *world, const Ship *ship, const Ship *other)
{
    if (ship == other || !ship_is_present(ship) || !ship_is_present(other)) {
        return false;
    }
    const Compound *own = &world_class_of(world, ship)->compound;
    const Compound *around = &world_class_of(world, other)->compound;
    for (uint32_t i = 0; i < own->solid_count; i++) {
        DVec3 middle = body_to_world(&ship->body, dvec3_from_float(own->solids[i].centre));
        middle = body_to_local(&other->body, middle);
        for (uint32_t j = 0; j < around->solid_count; j++) {
            if (is_deep_in(&around->solids[j], middle)) {
                return true;
            }
        }
    }
    return false;
}

// `streaks` counts, for each ordered pair, the ticks for which it has been buried.
static bool check_none_stuck(const World *world, uint32_t *streaks, SoakTally *tally, Error *error)
{
    for (uint32_t pair = 0; pair < world->ship_count * world->ship_count; pair++) {
        uint32_t inner = pair / world->ship_count;
        uint32_t outer = pair % world->ship_count;
        bool buried = is_buried_in(world, &world->ships[inner], &world->ships[outer]);
        streaks[pair] = buried ? streaks[pair] + 1 : 0;
        tally->ticks_buried += buried;
        if (streaks[pair] == SOAK_STUCK_TICKS) {
            return FAIL(error, "ship %u is stuck inside ship %u", inner, outer);
        }
    }
    return true;
}

static bool fly(Match *match, Random *random, uint32_t ticks, SoakTally *tally, Error *error)
{
    size_t ships = match_world(match)->ship_count;
    uint32_t *streaks = MEMORY_NEW(MEMORY_TOOLS, uint32_t, ships * ships);
    Frame frame = {0};
    bool sound = true;
    while (sound && match_tick(match) < ticks) {
        for (uint32_t seat = 0; seat < match_seat_count(match); seat++) {
            if (!frame.piloted[seat] || random_chance(random, CHANGE_CHANCE)) {
                frame.piloted[seat] = true;
                frame.inputs[seat] = draw_input(match_world(match), random);
            }
        }
        match_step(match, &frame);
        tally->ticks++;
        tally->impacts += match_world(match)->impacts.count;
        sound = match_validate(match, error) &&
                check_none_stuck(match_world(match), streaks, tally, error);
    }
    memory_free(streaks);
    return sound;
}

bool soak_run(uint64_t seed, uint32_t ticks, SoakTally *tally, Error *error)
{
    Content *content = soak_design(seed);
    MatchSetup setup = {content->definitions, &content->scenarios[0], seed, {0}};
    Match *match = match_create(&setup, error);
    Random random = random_seeded(seed, 1);
    bool sound = match && fly(match, &random, ticks, tally, error);
    if (!sound) {
        error_add_context(error, "seed %" PRIu64 ", tick %u", seed, match ? match_tick(match) : 0);
    }
    match_destroy(match);
    content_destroy(content);
    return sound;
}
