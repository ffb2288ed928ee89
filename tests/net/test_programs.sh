#!/usr/bin/env bash
# Runs the real server and real bots against each other, on loopback alone.
#
#     test_programs.sh BUILD_FOLDER
set -euo pipefail

build=$(realpath "$1")
work=$(mktemp -d)
cd "$work"
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work XDG_STATE_HOME=$work

clean_up() {
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
    rm -rf "$work"
}
trap clean_up EXIT

fail() {
    echo "failed: $1" >&2
    tail -n 20 ./*.log >&2
    exit 1
}

# await TEXT FILE
await() {
    for _ in $(seq 1200); do
        if grep -qE "$1" "$2"; then
            return
        fi
        sleep 0.05
    done
    fail "\"$1\" never came in $2"
}

# Sets $server and $port, trying other ports while they are in use.
start_server() {
    for _ in $(seq 20); do
        port=$((20000 + RANDOM % 4000))
        : >server.log
        "$build/cobaltwake-server" --bind 127.0.0.1 --port "$port" --discovery-port 24001 --json \
            "$@" >server.json 2>server.log &
        server=$!
        await 'listening|cobaltwake-server:' server.log
        if grep -q listening server.log; then
            return
        fi
    done
    fail "the server did not start"
}

# start_bot NAME [OPTION...] sets $bot.
start_bot() {
    : >"$1.log"
    "$build/cobaltwake-lab" bot --join "127.0.0.1:$port" --bind 127.0.0.1 --json --name "$@" \
        >"$1.json" 2>"$1.log" &
    bot=$!
}

# expect_status STATUS PROCESS
expect_status() {
    local status=0
    wait "$2" || status=$?
    ((status == $1)) || fail "exit status $status, not $1"
}

expect_one_ending() {
    jq -se 'map({ticks, hash}) | unique | length == 1' "$@" >/dev/null ||
        fail "the endings differ: $(jq -c '{ticks, hash}' "$@")"
}

sixteen_bots_end_on_the_servers_hash() {
    start_server --scenario dogfight --mode team-battle --wait-for 16 --ticks 120 --record all.cwrec
    local bots=()
    for number in $(seq 16); do
        start_bot "bot$number"
        bots+=("$bot")
    done
    for process in "${bots[@]}" "$server"; do
        expect_status 0 "$process"
    done
    "$build/cobaltwake-lab" replay verify all.cwrec --json >replay.json 2>replay.log ||
        fail "the server's recording does not run the same again"
    expect_one_ending server.json bot*.json replay.json
    jq -se 'length == 16 and all(.ticks == 120 and .repairs == 0 and .bytes_received > 0)' \
        bot*.json >/dev/null || fail "a bot needed a repair, or missed ticks"
}

refusals_say_why_and_sigterm_ends_cleanly() {
    start_server --scenario dogfight --password secret --max-players 1
    start_bot guesser --password guess
    expect_status 1 "$bot"
    await 'wrong password' guesser.log

    start_bot crasher --password secret
    await 'crasher joined' crasher.log
    kill -KILL "$bot"
    wait "$bot" 2>/dev/null || true
    start_bot crasher --password secret
    local player=$bot
    await 'crasher rejoined' server.log

    start_bot extra --password secret
    expect_status 1 "$bot"
    await 'full' extra.log

    kill -TERM "$server"
    expect_status 0 "$server"
    expect_status 0 "$player"
    expect_one_ending server.json crasher.json
    await 'crasher left' server.log
}

server_goes_on_to_the_next_round() {
    start_server --scenario dogfight --mode free-for-all --time-limit 1 --wait-for 1
    start_bot stayer --stay
    await 'Round 2 begins' server.log
    kill -TERM "$server"
    expect_status 0 "$server"
    expect_status 0 "$bot"
    expect_one_ending server.json stayer.json
}

saved_ship_reaches_a_guest_in_flight() {
    mkdir -p mod/ships
    start_server --scenario dogfight --data mod --validate
    start_bot tester
    await 'tester joined' tester.log
    echo '{ "extends": "scout", "flight": { "top_speed": 300 } }' >mod/ships/scout.json
    await 'The data was reloaded' server.log
    start_bot latecomer
    await 'latecomer joined' tester.log
    kill -TERM "$server"
    wait
    expect_one_ending server.json tester.json latecomer.json
}

bad_command_lines_are_usage_errors() {
    for options in '' '--scenario dogfight --mode tag' \
        '--scenario dogfight --wait-for 3 --max-players 2'; do
        # shellcheck disable=SC2086 # the options are several words
        "$build/cobaltwake-server" --bind 127.0.0.1 $options 2>usage.log &
        expect_status 2 $!
    done
    "$build/cobaltwake-lab" bot 2>usage.log &
    expect_status 2 $!
}

bad_command_lines_are_usage_errors
sixteen_bots_end_on_the_servers_hash
refusals_say_why_and_sigterm_ends_cleanly
server_goes_on_to_the_next_round
saved_ship_reaches_a_guest_in_flight
