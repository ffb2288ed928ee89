#include "ui/hud/message_log.h"

#include <string.h>

#include "core/memory.h"

void message_log_free(MessageLog *log)
{
    memory_free(log->entries);
    *log = (MessageLog){0};
}

static void make_room(MessageLog *log)
{
    uint32_t oldest = 0;
    while (oldest < log->count && log->entries[oldest].topic == LOG_MISSION) {
        oldest++;
    }
    oldest %= log->count;
    log->count--;
    memmove(&log->entries[oldest], &log->entries[oldest + 1],
            (log->count - oldest) * sizeof(LogEntry));
}

static void add(MessageLog *log, LogEntry entry, const char *speaker, const char *text)
{
    if (log->count == MESSAGE_LOG_CAPACITY) {
        make_room(log);
    }
    text_copy_printable(entry.speaker.text, sizeof entry.speaker.text, speaker);
    text_copy_printable(entry.text, sizeof entry.text, text);
    *MEMORY_APPEND(MEMORY_UI, log->entries, log->count) = entry;
}

void message_log_say(MessageLog *log, const View *view, const char *speaker, const char *text)
{
    LogEntry entry = {
        .tick = view->tick, .topic = LOG_RADIO, .speaker.allegiance = ALLEGIANCE_SELF};
    add(log, entry, speaker ? speaker : "", text);
}

static void add_objective(MessageLog *log, const ViewEvent *seen)
{
    static const Name NEWS[] = {
        [VIEW_GOAL_OPEN] = {"New objective", ALLEGIANCE_SELF},
        [VIEW_GOAL_MET] = {"Objective complete", ALLEGIANCE_FRIEND},
        [VIEW_GOAL_FAILED] = {"Objective failed", ALLEGIANCE_HOSTILE},
    };
    const Name *news = &NEWS[seen->goal_state];
    add(log, (LogEntry){.tick = seen->event.tick, .topic = LOG_MISSION, .speaker = *news},
        news->text, seen->text);
}

static void add_departure(MessageLog *log, const View *view, const ViewShip *ship,
                          const Event *event)
{
    const ViewShip *killer =
        event->other != event->ship ? view_find_ship(view, event->other) : NULL;
    char text[VIEW_LINE_SIZE];
    if (event->type != EVENT_DESTROYED) {
        text_copy(text, sizeof text, event->type == EVENT_ESCAPED ? "Jumped out" : "Surrendered");
    } else if (killer) {
        text_format(text, sizeof text, "Destroyed by %s",
                    killer->handle == view->cockpit.ship ? "you" : killer->name);
    } else {
        text_copy(text, sizeof text, "Destroyed");
    }
    LogEntry entry = {
        .tick = event->tick, .topic = LOG_LOSSES, .speaker.allegiance = hud_allegiance(view, ship)};
    add(log, entry, ship->name, text);
}

static void add_event(MessageLog *log, const View *view, const ViewEvent *seen)
{
    const Event *event = &seen->event;
    const ViewShip *ship = view_find_ship(view, event->ship);
    bool leaves = event->type == EVENT_DESTROYED || event->type == EVENT_ESCAPED ||
                  event->type == EVENT_SURRENDERED;
    if (event->type == EVENT_MESSAGE && seen->text[0]) {
        add(log, (LogEntry){.tick = event->tick, .topic = LOG_MISSION}, seen->speaker, seen->text);
    } else if (event->type == EVENT_OBJECTIVE) {
        add_objective(log, seen);
    } else if (ship && leaves && view_model_of(view, ship)->role != ROLE_SCENERY) {
        add_departure(log, view, ship, event);
    } else if (ship && event->type == EVENT_RADIO && seen->text[0] &&
               hud_is_worth_hearing(view, ship)) {
        LogEntry entry = {.tick = event->tick,
                          .topic = LOG_RADIO,
                          .speaker.allegiance = hud_allegiance(view, ship)};
        add(log, entry, ship->name, seen->text);
    }
}

void message_log_update(MessageLog *log, const View *view)
{
    if (log->epoch != view->epoch) {
        log->epoch = view->epoch;
        log->count = 0;
    }
    for (uint32_t i = 0; i < view->event_count; i++) {
        add_event(log, view, &view->events[i]);
    }
}
