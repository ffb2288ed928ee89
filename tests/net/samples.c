#include "tests/net/samples.h"

static void fill(void *place, size_t size, Random *random)
{
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)place)[i] = (uint8_t)random_bits(random);
    }
}

// As often small as huge.
static uint32_t sample_number(Random *random)
{
    uint32_t shift = 1 + random_below(random, 31);
    return (uint32_t)random_bits(random) >> shift;
}

static ShipInput sample_input(Random *random)
{
    ShipInput input;
    fill(&input, sizeof(input), random);
    return input;
}

static void sample_frames(Frames *frames, Random *random)
{
    frames->echo.present = true;
    frames->echo.stamp = sample_number(random);
    frames->echo.position = sample_number(random);
    frames->round = random_below(random, 3);
    frames->first_tick = sample_number(random);
    frames->count = random_below(random, FRAMES_PER_BATCH + 1);
    for (uint32_t i = 0; i < frames->count; i++) {
        Frame *frame = &frames->frames[i].frame;
        for (uint32_t seat = 0; seat < MATCH_MAX_SEATS; seat++) {
            frame->piloted[seat] = random_chance(random, 0.7);
            frame->inputs[seat] = frame->piloted[seat] ? sample_input(random) : (ShipInput){0};
        }
        frame->command_count = random_below(random, FRAME_MAX_COMMANDS + 1);
        for (Command *command = frame->commands; command < frame->commands + frame->command_count;
             command++) {
            command->type = random_below(random, COMMAND_TYPE_COUNT);
            command->seat = random_below(random, MATCH_MAX_SEATS);
            command->value = sample_number(random);
        }
        frames->frames[i].hash = sample_number(random);
    }
}

static void sample_inputs(Inputs *inputs, Random *random)
{
    inputs->stamp = sample_number(random);
    inputs->round = random_below(random, 3);
    inputs->confirmed_tick = sample_number(random);
    inputs->input_delay = sample_number(random);
    inputs->first_tick = sample_number(random) - INPUTS_PER_PACKET / 2;
    inputs->count = random_below(random, INPUTS_PER_PACKET + 1);
    for (uint32_t i = 0; i < inputs->count; i++) {
        inputs->inputs[i] = sample_input(random);
    }
}

Message sample_message(MessageType type, Random *random)
{
    static const uint8_t junk[] = "not a zstd frame";
    const Blob blob = {junk, sizeof(junk)};
    const MatchRules rules = rules_for_hosting(random_below(random, MODE_COUNT));
    const uint32_t number = sample_number(random);
    Message message = {.type = type};
    if (type == MESSAGE_HELLO) {
        message.hello = (Hello){PROTOCOL_MAGIC, number, "9.9.9", random_bits(random)};
    } else if (type == MESSAGE_REFUSAL) {
        message.refusal = (Refusal){REFUSAL_WRONG_PASSWORD, "no"};
    } else if (type == MESSAGE_JOIN) {
        message.join = (Join){.name = "Stranger", .ship = "scout/gun=ion_gun"};
        fill(&message.join.token, sizeof(Token), random);
    } else if (type == MESSAGE_CHOICE) {
        message.choice = (PlayerChoice){number % LOBBY_TEAMS, "bomber", true};
    } else if (type == MESSAGE_SAY || type == MESSAGE_CHAT) {
        message.chat = (ChatLine){"Host", "héllo", 0};
    } else if (type == MESSAGE_SNAPSHOT_REQUEST) {
        message.request = (SnapshotRequest){1, number % 2 == 0, number};
    } else if (type == MESSAGE_INPUTS) {
        sample_inputs(&message.inputs, random);
    } else if (type == MESSAGE_FRAMES) {
        sample_frames(&message.frames, random);
    } else if (type == MESSAGE_WELCOME) {
        message.welcome.place = number % MAX_PLAYERS;
    } else if (type == MESSAGE_LOBBY) {
        message.lobby = (Lobby){.game_name = "Game", .rules = rules};
        message.lobby.players[number % MAX_PLAYERS] =
            (LobbyPlayer){true, .name = "A", .seat = NO_SEAT};
    } else if (type == MESSAGE_SHIPS) {
        message.ships = blob;
    } else if (type == MESSAGE_ROUND) {
        message.round = (Round){number, NO_SEAT, random_bits(random), rules, "party", {0, blob}};
    } else if (type == MESSAGE_DEFINITIONS) {
        message.definitions = (DataSet){number, blob};
    } else if (type == MESSAGE_SNAPSHOT) {
        message.snapshot = blob;
    } else if (type == MESSAGE_ROUND_OVER) {
        message.final_tick = number;
    }
    return message;
}

void sample_damage(Bytes *bytes, Random *random)
{
    uint32_t kind = bytes->size > 0 ? random_below(random, 4) : 1;
    if (kind == 0) {
        bytes->size = random_below(random, (uint32_t)bytes->size);
    } else if (kind == 1) {
        size_t extra = 1 + random_below(random, 3000);
        fill(bytes_extend(bytes, extra), extra, random);
    } else if (kind == 2) {
        fill(bytes->data, bytes->size, random);
    } else {
        fill(&bytes->data[random_below(random, (uint32_t)bytes->size)], 1, random);
    }
}
