#include "net/lobby.h"
#include "sim/loadout.h"

#include <string.h>

uint32_t lobby_count_players(const Lobby *lobby)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < MAX_PLAYERS; i++) {
        count += lobby->players[i].present && !lobby->players[i].away;
    }
    return count;
}

const char *lobby_name_of_seat(const Lobby *lobby, uint32_t seat)
{
    for (uint32_t i = 0; i < MAX_PLAYERS && seat != NO_SEAT; i++) {
        if (lobby->players[i].present && lobby->players[i].seat == seat) {
            return lobby->players[i].name;
        }
    }
    return NULL;
}

void lobby_describe_addresses(const Lobby *lobby, char text[LOBBY_ADDRESSES_TEXT_SIZE])
{
    size_t used = 0;
    text[0] = '\0';
    for (uint32_t i = 0; i < lobby->address_count; i++) {
        text_format(text + used, LOBBY_ADDRESSES_TEXT_SIZE - used, "%s%s", i > 0 ? " or " : "",
                    lobby->addresses[i]);
        used = strlen(text);
    }
    if (lobby->unlisted_address_count > 0) {
        text_format(text + used, LOBBY_ADDRESSES_TEXT_SIZE - used,
                    ", and %u more of this machine's addresses", lobby->unlisted_address_count);
    }
}

const LobbyShip *lobby_find_ship(const Lobby *lobby, const char *name)
{
    char model[NAME_SIZE];
    loadout_model(name, model);
    for (uint32_t i = 0; i < lobby->ships.count; i++) {
        if (text_equal(lobby->ships.items[i].name, model)) {
            return &lobby->ships.items[i];
        }
    }
    return NULL;
}

const ChatLine *chat_add(ChatLog *log, const char *speaker, const char *text, double time)
{
    ChatLine *line = &log->lines[log->count++ % CHAT_LINES];
    text_copy_printable(line->speaker, sizeof(line->speaker), speaker);
    text_copy_printable(line->text, sizeof(line->text), text);
    line->time = time;
    return line;
}

const ChatLine *chat_read_next(const ChatLog *log, uint32_t *read)
{
    *read = u32_max(*read, log->count - u32_min(log->count, CHAT_LINES));
    return *read < log->count ? &log->lines[(*read)++ % CHAT_LINES] : NULL;
}
