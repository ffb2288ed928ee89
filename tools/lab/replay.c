#include <inttypes.h>

#include "replay/playback.h"
#include "replay/verify.h"
#include "sim/tick.h"
#include "tools/lab/command.h"
#include "tools/lab/lab.h"

static void write_info(const RecordingInfo *info, const Kill *kills, uint32_t kill_count)
{
    JsonWriter writer = {0};
    json_begin_object(&writer, NULL, LAYOUT_LINES);
    json_write_text(&writer, "scenario", info->title.scenario);
    json_write_text(&writer, "title", info->title.title);
    json_write_text(&writer, "release", info->title.release);
    json_write_hash(&writer, "fingerprint", info->title.fingerprint);
    json_write_integer(&writer, "seed", (int64_t)info->title.seed);
    json_write_integer(&writer, "time", info->title.time);
    json_write_number(&writer, "first_tick", info->first_tick);
    json_write_number(&writer, "ticks", info->last_tick);
    json_write_integer(&writer, "bytes", (int64_t)info->size);
    json_write_boolean(&writer, "complete", info->complete);
    json_write_text(&writer, "winner", info->winner[0] ? info->winner : NULL);
    json_begin_array(&writer, "kills", LAYOUT_LINES);
    for (uint32_t i = 0; i < kill_count; i++) {
        json_begin_object(&writer, NULL, LAYOUT_ONE_LINE);
        json_write_number(&writer, "tick", kills[i].tick - 1);
        json_write_text(&writer, "ship", kills[i].victim);
        json_write_text(&writer, "by", kills[i].killer[0] ? kills[i].killer : NULL);
        json_end(&writer);
    }
    json_end(&writer);
    json_end(&writer);
    lab_print_json(&writer);
}

static ExitStatus show_info(const char *path, bool json)
{
    Error error;
    Playback *playback = playback_open(path, &error);
    if (!playback) {
        return lab_fail(&error);
    }
    const RecordingInfo *info = playback_info(playback);
    uint32_t kill_count;
    const Kill *kills = playback_kills(playback, &kill_count);
    if (json) {
        write_info(info, kills, kill_count);
    } else {
        printf("%s (%s), seed %" PRIu64 ", made by release %s\n", info->title.title,
               info->title.scenario, info->title.seed, info->title.release);
        printf("%.1f s in %" PRIu64 " bytes%s; %u ship%s destroyed; %s%s\n",
               (info->last_tick - info->first_tick) * TICK_SECONDS, info->size,
               info->complete ? "" : ", cut off", kill_count, kill_count == 1 ? "" : "s",
               info->winner[0] ? info->winner : "no winner", info->winner[0] ? " won" : "");
    }
    playback_close(playback);
    return EXIT_DONE;
}

static ExitStatus verify(const char *path, bool json)
{
    Error error;
    Verification result;
    if (!recording_verify(path, &result, &error)) {
        return lab_fail(&error);
    }
    bool matched = result.agreement == AGREEMENT_MATCH;
    if (json) {
        JsonWriter writer = {0};
        json_begin_object(&writer, NULL, LAYOUT_LINES);
        json_write_text(&writer, "result", AGREEMENT_NAMES[result.agreement]);
        json_write_number(&writer, "ticks", result.ticks);
        json_write_hash(&writer, "hash", result.hash);
        json_write_text(&writer, "reason", matched ? NULL : result.reason.message);
        json_end(&writer);
        lab_print_json(&writer);
    } else if (matched) {
        printf("It runs the same again, to tick %u. Hash %016" PRIx64 ".\n", result.ticks,
               result.hash);
    }
    return matched ? EXIT_DONE : lab_fail(&result.reason);
}

static ExitStatus replay_main(Invocation *invocation)
{
    if (!command_parse(invocation, NULL, 0)) {
        return invocation->status;
    }
    if (text_equal(invocation->operands.items[0], "info")) {
        return show_info(invocation->operands.items[1], invocation->json);
    }
    if (text_equal(invocation->operands.items[0], "verify")) {
        return verify(invocation->operands.items[1], invocation->json);
    }
    return command_misuse(invocation, "expected info or verify, found \"%s\"",
                          invocation->operands.items[0]);
}

const LabCommand REPLAY_COMMAND = {
    .name = "replay",
    .brief = "describe a recording, or check that it runs the same again",
    .synopsis = "info|verify FILE [OPTIONS]",
    .summary = "Describes a recording, or runs its inputs again and compares the hashes.",
    .fewest_operands = 2,
    .most_operands = 2,
    .offers_json = true,
    .ignores_data = true,
    .run = replay_main,
};
