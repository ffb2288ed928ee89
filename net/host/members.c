#include <stdarg.h>
#include <string.h>

#include "net/host/host_state.h"

enum {
    NAME_NUMBER_BYTES = 3 // a space and two digits
};

static const char DEFAULT_PLAYER_NAME[] = "Pilot";

static void tell_guests(Host *host, const ChatLine *line)
{
    for (uint32_t place = 0; place < MAX_PLAYERS; place++) {
        if (host->members[place].linked) {
            bulk_stream_put(&host->members[place].sync.stream,
                            &(Message){.type = MESSAGE_CHAT, .chat = *line});
        }
    }
}

void members_notice(Host *host, bool to_guests, const char *format, ...)
{
    char text[CHAT_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof(text), format, arguments);
    va_end(arguments);
    const ChatLine *line = chat_add(&host->chat, "", text, host->now);
    if (to_guests) {
        tell_guests(host, line);
    }
}

void members_tell(Host *host, uint32_t place, const char *format, ...)
{
    Message message = {.type = MESSAGE_CHAT};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(message.chat.text, sizeof(message.chat.text), format, arguments);
    va_end(arguments);
    if (place == host->lobby.self) {
        chat_add(&host->chat, "", message.chat.text, host->now);
    } else if (host->members[place].linked) {
        bulk_stream_put(&host->members[place].sync.stream, &message);
    }
}

void members_say(Host *host, uint32_t place, const char *text)
{
    if (text[strspn(text, " ")] != '\0') {
        tell_guests(host, chat_add(&host->chat, host->lobby.players[place].name, text, host->now));
    }
}

static bool name_is_taken(const Lobby *lobby, const char *name)
{
    for (uint32_t i = 0; i < MAX_PLAYERS; i++) {
        if (lobby->players[i].present && text_equal(lobby->players[i].name, name)) {
            return true;
        }
    }
    return false;
}

static void make_unique_name(const Lobby *lobby, const char *wish, char name[PLAYER_NAME_SIZE])
{
    char printable[PLAYER_NAME_SIZE];
    text_copy_printable(printable, sizeof(printable), wish);
    const char *trimmed = printable + strspn(printable, " ");
    text_copy(name, PLAYER_NAME_SIZE, *trimmed != '\0' ? trimmed : DEFAULT_PLAYER_NAME);
    char stem[PLAYER_NAME_SIZE - NAME_NUMBER_BYTES];
    text_copy(stem, sizeof(stem), name);
    for (uint32_t number = 2; name_is_taken(lobby, name); number++) {
        text_format(name, PLAYER_NAME_SIZE, "%s %u", stem, number);
    }
}

static uint32_t count_team(const Lobby *lobby, uint32_t team)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < MAX_PLAYERS; i++) {
        count += lobby->players[i].present && lobby->players[i].choice.team == team;
    }
    return count;
}

// An empty place, or else that of whoever has been away the longest, or NO_PLAYER.
static uint32_t find_place(const Host *host)
{
    uint32_t best = NO_PLAYER;
    for (uint32_t i = 0; i < host->lobby.max_players; i++) {
        if (!host->lobby.players[i].present) {
            return i;
        }
        if (host->lobby.players[i].away &&
            (best == NO_PLAYER || host->members[i].away_since < host->members[best].away_since)) {
            best = i;
        }
    }
    return best;
}

uint32_t members_add(Host *host, const char *name)
{
    uint32_t place = find_place(host);
    if (place == NO_PLAYER) {
        return NO_PLAYER;
    }
    members_remove(host, place);
    Lobby *lobby = &host->lobby;
    LobbyPlayer player = {.present = true, .seat = NO_SEAT};
    player.choice.team = count_team(lobby, 1) < count_team(lobby, 0);
    make_unique_name(lobby, name, player.name);
    lobby->players[place] = player;
    host->members[place].token = token_random();
    return place;
}

void members_remove(Host *host, uint32_t place)
{
    ASSERT(!host->members[place].linked);
    host->lobby.players[place] = (LobbyPlayer){0};
    host->members[place] = (Member){0};
    host->lobby_version++;
}

bool members_any_linked(const Host *host)
{
    return lobby_count_players(&host->lobby) > (host->lobby.self != NO_PLAYER);
}

// In a team battle, the first seat is on side 0.
static uint32_t side_of_seat(const Match *match, uint32_t seat)
{
    return match_seat(match, seat)->team != match_seat(match, 0)->team;
}

static uint32_t find_free_seat(const Host *host, uint32_t side)
{
    const Match *match = host->authority->match;
    bool has_sides = match_setup(match)->rules.mode == MODE_TEAM_BATTLE;
    uint32_t on_other_side = NO_SEAT;
    for (uint32_t seat = 0; seat < match_seat_count(match); seat++) {
        if (lobby_name_of_seat(&host->lobby, seat)) {
            continue;
        }
        if (!has_sides || side_of_seat(match, seat) == side) {
            return seat;
        }
        on_other_side = u32_min(on_other_side, seat);
    }
    return on_other_side;
}

static void command_seat(Host *host, const LobbyPlayer *player, CommandType type)
{
    if (host->lobby.playing && player->seat != NO_SEAT) {
        const char *ship = player->choice.ship[0] != '\0' ? player->choice.ship
                                                          : host->assigned_ships[player->seat];
        uint32_t class_index = catalogue_find_class(&host->authority->newest->catalogue, ship);
        host->choices_wait |= class_index == NO_CLASS;
        authority_command(host->authority, (Command){type, player->seat, class_index});
    }
}

// True if the player's choice has changed.
static bool choose_ship(Host *host, uint32_t place, const char *wish)
{
    char *ship = host->lobby.players[place].choice.ship;
    char granted[NAME_SIZE];
    Error error;
    if (!ship_choices_grant(host, wish, granted, &error)) {
        members_tell(host, place, "%s", error.message);
        // A ship that is refused leaves the last choice, unless it is the last choice.
        if (granted[0] == '\0' && !text_equal(wish, ship)) {
            return false;
        }
    }
    bool changed = !text_equal(ship, granted);
    text_copy(ship, NAME_SIZE, granted);
    return changed;
}

static void take_seat(Host *host, LobbyPlayer *player)
{
    player->seat = find_free_seat(host, player->choice.team);
    command_seat(host, player, COMMAND_JOIN);
}

void members_send_lobby(Host *host, Member *member)
{
    BulkStream *stream = &member->sync.stream;
    if (member->ships_version != host->ships_version) {
        member->ships_version = host->ships_version;
        protocol_write_ships(&host->lobby.ships, &host->scratch);
        bulk_stream_put(stream,
                        &(Message){.type = MESSAGE_SHIPS, .ships = blob_of(&host->scratch)});
    }
    member->lobby_version = host->lobby_version;
    bulk_stream_put(stream, &(Message){.type = MESSAGE_LOBBY, .lobby = host->lobby});
}

void members_attach(Host *host, uint32_t place, uint32_t link, bool returning)
{
    LobbyPlayer *player = &host->lobby.players[place];
    Member *member = &host->members[place];
    *member = (Member){
        .linked = true,
        .token = member->token,
        .sync = {.link = link},
        .last_kept_up = host->now,
    };
    player->away = false;
    BulkStream *stream = &member->sync.stream;
    bulk_stream_put(stream, &(Message){.type = MESSAGE_WELCOME, .welcome = {place, member->token}});
    if (returning) {
        command_seat(host, player, COMMAND_RETURN);
    } else {
        choose_ship(host, place, host->links[link].join.ship);
        if (host->lobby.playing) {
            take_seat(host, player);
            host->next_choice_time = host->now; // so that the ship is there before the seat flies
        }
    }
    host->lobby_version++;
    members_send_lobby(host, member);
    if (host->lobby.playing) {
        guest_sync_follow(&member->sync, &host->history, player->seat);
    }
    members_notice(host, true, "%s %s", player->name, returning ? "rejoined" : "joined");
}

void members_detach(Host *host, uint32_t place, const char *what)
{
    LobbyPlayer *player = &host->lobby.players[place];
    Member *member = &host->members[place];
    bulk_stream_free(&member->sync.stream);
    *member = (Member){.token = member->token, .away_since = host->now};
    player->away = true;
    player->struggling = false;
    host->lobby_version++;
    command_seat(host, player, COMMAND_LEAVE);
    members_notice(host, true, "%s %s", player->name, what);
    if (!host->lobby.playing) {
        members_remove(host, place);
    }
}

void members_seat_all(Host *host)
{
    Lobby *lobby = &host->lobby;
    const Match *match = host->authority->match;
    for (uint32_t seat = 0; seat < match_seat_count(match); seat++) {
        text_copy(host->assigned_ships[seat], NAME_SIZE,
                  scenario_entry_class(match_entry_of(match, match_seat(match, seat)->slot)));
    }
    for (uint32_t place = 0; place < MAX_PLAYERS; place++) {
        lobby->players[place].seat = NO_SEAT;
        if (lobby->players[place].away) {
            members_remove(host, place);
        }
    }
    for (uint32_t place = 0; place < MAX_PLAYERS; place++) {
        LobbyPlayer *player = &lobby->players[place];
        Member *member = &host->members[place];
        if (player->present) {
            take_seat(host, player);
            player->choice.ready = false;
        }
        if (member->linked) {
            member->inputs = (InputQueue){0};
            guest_sync_follow(&member->sync, &host->history, player->seat);
        }
    }
}

static void choose_team(Host *host, uint32_t place, uint32_t team)
{
    PlayerChoice *choice = &host->lobby.players[place].choice;
    if (team >= LOBBY_TEAMS || team == choice->team) {
        return;
    }
    if (count_team(&host->lobby, team) < MAX_PLAYERS / LOBBY_TEAMS) {
        choice->team = team;
    } else {
        members_tell(host, place, "That team is full, with %d players", MAX_PLAYERS / LOBBY_TEAMS);
    }
}

void members_choose(Host *host, uint32_t place, const PlayerChoice *choice)
{
    Lobby *lobby = &host->lobby;
    LobbyPlayer *player = &lobby->players[place];
    player->choice.ready = choice->ready;
    choose_team(host, place, choice->team);
    if (choose_ship(host, place, choice->ship)) {
        command_seat(host, player, COMMAND_CHOOSE_SHIP);
    }
    host->lobby_version++;
}

void members_repeat_choices(Host *host)
{
    for (uint32_t place = 0; place < MAX_PLAYERS; place++) {
        if (host->lobby.players[place].present) {
            command_seat(host, &host->lobby.players[place], COMMAND_CHOOSE_SHIP);
        }
    }
}

void members_check_choices(Host *host)
{
    for (uint32_t place = 0; place < MAX_PLAYERS; place++) {
        LobbyPlayer *player = &host->lobby.players[place];
        if (player->present && choose_ship(host, place, player->choice.ship)) {
            command_seat(host, player, COMMAND_CHOOSE_SHIP);
        }
    }
}
