#include "net/host/authority.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_TICKS_AT_ONCE = 12 // so the game keeps its speed down to five frames a second
};

static void set_newest(Authority *authority, Definitions *definitions)
{
    Definitions *replaced = authority->newest;
    authority->newest = definitions_retain(definitions);
    definitions_release(replaced);
}

void authority_begin(Authority *authority, Match *match, uint32_t local_seat)
{
    match_destroy(authority->match);
    authority->match = match;
    authority->serial++;
    set_newest(authority, match_setup(match)->definitions);
    authority->switch_due = false;
    authority->clock_runs = false;
    authority->fraction = 0;
    authority->speed = 1;
    authority->local_seat = local_seat;
    authority->local = (InputHold){0};
    authority->events.count = 0;
    memset(authority->has_command, 0, sizeof(authority->has_command));
}

void authority_free(Authority *authority)
{
    match_destroy(authority->match);
    definitions_release(authority->newest);
}

uint32_t authority_count_due(Authority *authority, double now)
{
    double elapsed = authority->clock_runs ? scalar_max(now - authority->clock_time, 0) : 0;
    uint32_t speed = u32_max(authority->speed, 1);
    double owed = authority->fraction + elapsed * TICKS_PER_SECOND * speed;
    double whole = floor(owed);
    authority->clock_runs = true;
    authority->clock_time = now;
    authority->fraction = owed - whole;
    return (uint32_t)scalar_min(whole, MOST_TICKS_AT_ONCE * speed);
}

double authority_position(const Authority *authority, double now)
{
    double elapsed = authority->clock_runs ? now - authority->clock_time : 0;
    return match_tick(authority->match) + authority->fraction + elapsed * TICKS_PER_SECOND;
}

void authority_command(Authority *authority, Command command)
{
    ASSERT(command.seat < MATCH_MAX_SEATS);
    Command *waiting = &authority->commands[command.seat];
    if (!authority->has_command[command.seat] || command.type != COMMAND_CHOOSE_SHIP) {
        *waiting = command;
    } else {
        waiting->value = command.value;
    }
    authority->has_command[command.seat] = true;
}

Excerpt authority_begin_excerpt(const Authority *authority, const Content *content)
{
    Excerpt excerpt = excerpt_begin(content, match_setup(authority->match));
    const Catalogue *catalogue = &authority->newest->catalogue;
    for (uint32_t i = 0; i < catalogue->class_count; i++) {
        excerpt_add(&excerpt, SOURCE_SHIP, catalogue->classes[i].name);
    }
    return excerpt;
}

static bool have_same_sources(const Definitions *a, const Definitions *b)
{
    return a->sources.size == b->sources.size &&
           memcmp(a->sources.data, b->sources.data, a->sources.size) == 0;
}

// A frame switches sets before its other commands are obeyed.
static void renumber_classes(Authority *authority, const Catalogue *catalogue)
{
    const Catalogue *old = &authority->newest->catalogue;
    for (uint32_t seat = 0; seat < MATCH_MAX_SEATS; seat++) {
        Command *command = &authority->commands[seat];
        if (authority->has_command[seat] && command->value < old->class_count) {
            command->value = catalogue_find_class(catalogue, old->classes[command->value].name);
        }
    }
}

bool authority_reload(Authority *authority, Definitions *definitions, Error *error)
{
    if (have_same_sources(definitions, authority->newest)) {
        return true;
    }
    if (!match_offer_definitions(authority->match, definitions, error)) {
        return false;
    }
    authority->switch_due = true;
    definitions->number = authority->newest->number + 1;
    renumber_classes(authority, &definitions->catalogue);
    set_newest(authority, definitions);
    return true;
}

void authority_read_controls(Authority *authority, const Controls *controls)
{
    if (authority->local_seat == NO_SEAT || authority->autopilot || !controls) {
        authority->local = (InputHold){0};
        return;
    }
    const Match *match = authority->match;
    const Ship *ship = match_ship_of_seat(match, authority->local_seat);
    ShipInput input = controls->read(controls->context, match, ship);
    input_hold_renew(&authority->local, &input);
}

static void add_commands(Authority *authority, Frame *frame)
{
    for (uint32_t seat = 0; seat < MATCH_MAX_SEATS; seat++) {
        if (authority->has_command[seat]) {
            frame->commands[frame->command_count++] = authority->commands[seat];
            authority->has_command[seat] = false;
        }
    }
    if (authority->switch_due) {
        frame->commands[frame->command_count++] =
            (Command){.type = COMMAND_DEFINITIONS, .value = authority->newest->number};
        authority->switch_due = false;
    }
}

bool authority_seal(Authority *authority, Frame *frame, Error *error)
{
    if (authority->local_seat != NO_SEAT) {
        input_hold_spend(&authority->local, frame, authority->local_seat);
    }
    add_commands(authority, frame);
    match_step(authority->match, frame);
    const EventList *events = &match_world(authority->match)->events;
    event_log_add(&authority->events, events->events, events->count);

    if (authority->validating && !match_validate(authority->match, error)) {
        error_add_context(error, "after tick %" PRIu32, match_tick(authority->match) - 1);
        return false;
    }
    return true;
}
