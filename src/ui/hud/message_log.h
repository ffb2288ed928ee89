// All that the player has been told in this battle, for reading again. When it is full the oldest
// chatter makes room, so that nothing that the mission said is lost.
#pragma once

#include "ui/hud/recent_events.h"

enum {
    MESSAGE_LOG_CAPACITY = 1000
};

typedef enum LogTopic {
    LOG_MISSION, // only these texts may name keys, as {fire}
    LOG_RADIO,   // and chat
    LOG_LOSSES,
    LOG_TOPIC_COUNT
} LogTopic;

typedef struct LogEntry {
    uint32_t tick;
    LogTopic topic;
    Name speaker; // may be empty
    char text[VIEW_LINE_SIZE];
} LogEntry;

// Zero is empty.
typedef struct MessageLog {
    LogEntry *entries; // the oldest first
    uint32_t count;
    uint32_t epoch; // of the view
} MessageLog;

void message_log_free(MessageLog *log);

// Takes in the view's events. Call it once for each filling of the view.
void message_log_update(MessageLog *log, const View *view);

// A line of chat. `speaker` may be NULL.
void message_log_say(MessageLog *log, const View *view, const char *speaker, const char *text);
