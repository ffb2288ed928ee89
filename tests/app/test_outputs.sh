#!/usr/bin/env bash
# Each output option of each program refuses to write over a file that the program reads.
#
#     test_outputs.sh BUILD_FOLDER
set -euo pipefail
lab=$1/cobaltwake-lab
server=$1/cobaltwake-server
game=$1/cobaltwake
work=$1/test-work/outputs
rm -rf "$work"
mkdir -p "$work/cobaltwake/mods/ships"
cd "$work"
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work XDG_STATE_HOME=$work

mod=cobaltwake/mods/ships/mine.json
echo '{"extends": "scout"}' >$mod
echo '{"extends": "dogfight"}' >in.json
echo '{}' >cobaltwake/settings.json
ln -s in.json soft
ln in.json hard
"$lab" run in.json --ticks 2 --record battle >/dev/null

# The game adds each refusal to its log.
snapshot() {
    find . -type f ! -name cobaltwake.log -exec cksum {} + | sort
}
before=$(snapshot)

# refuses TEXT COMMAND...
refuses() {
    local message status=0
    message=$("${@:2}" 2>&1) || status=$?
    if [[ $status != 1 || $message != *"would write over $1"* || $(snapshot) != "$before" ]]; then
        echo "${*:2} exited with $status: $message"
        exit 1
    fi
}

refuses 'the scenario file' "$lab" run in.json --ticks 2 --record new --events hard
refuses 'the scenario file' "$lab" run in.json --ticks 2 --record soft
refuses --events "$lab" run in.json --ticks 2 --events new --record ./new
refuses 'the ship file' "$lab" matrix scout raider --svg $mod
refuses 'the ship file' "$lab" sweep mine scout --key cost --from 1 --to 2 --svg $mod
refuses 'the scenario file' "$server" --bind 127.0.0.1 --scenario in.json --ticks 2 --record hard
refuses --replay "$game" --ticks 2 --replay battle --trace battle
refuses --replay "$game" --ticks 2 --replay battle --screenshot ./battle
refuses 'your settings' "$game" --ticks 2 --record cobaltwake/settings.json
