#!/usr/bin/env bash
# Plays an hour of a battle whose losses are made good every half minute, and prints the resident
# memory of each program as it goes. It uses the programs in $COBALT_BUILD, or build/.
#
#     tools/bench/hour.sh lab SHIPS     the lab alone, as fast as it can
#     tools/bench/hour.sh lan SHIPS     a recording server and two bots on loopback, in real time
set -euo pipefail
source "$(dirname "$0")/../common.bash"
readonly programs=${COBALT_BUILD:-$root/build}
readonly ticks=$((3600 * 60)) port=24891 seconds_a_sample=60

if [[ ! ${1:-} =~ ^(lab|lan)$ || ! ${2:-} =~ ^[1-9][0-9]+$ ]]; then
    echo "Usage: tools/bench/hour.sh lab|lan SHIPS" >&2
    exit 2
fi

scratch=$(mktemp -d)
export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_STATE_HOME=$scratch
pids=()
trap 'kill "${pids[@]}" 2>/dev/null || true; rm -rf "$scratch"' EXIT

# write_scenario SHIPS. The density is bench-tick's.
write_scenario() {
    local radius wing
    radius=$(awk -v ships="$1" 'BEGIN { print 3000 * (ships / 1000) ^ (1 / 3) }')
    wing="\"pilot\": \"regular\", \"count\": $(($1 / 2)), \"scatter\": $radius, \"group\": \"wave\""
    cat >"$scratch/hour.json" <<JSON
{
  "time_limit": 7200,
  "ships": [
    { "id": "scout", "class": "scout", "team": "blue", $wing },
    { "id": "raider", "class": "raider", "team": "red", $wing }
  ],
  "triggers": [
    { "arrive": "wave" },
    { "delay": 30, "repeat": true, "arrive": "wave" }
  ]
}
JSON
}

# start PROGRAM [ARGUMENT...]
start() {
    "$programs/$1" "${@:2}" --json >"$scratch/result-${#pids[@]}.json" &
    pids+=("$!")
}

# megabytes PID FIELD
megabytes() {
    awk -v field="$2:" '$1 == field { printf "%.1f", $2 / 1024 }' "/proc/$1/status" 2>/dev/null
}

write_scenario "$2"
if [[ $1 == lab ]]; then
    start cobaltwake-lab run "$scratch/hour.json" --ticks "$ticks"
else
    start cobaltwake-server --scenario "$scratch/hour.json" --ticks "$ticks" --wait-for 2 \
        --bind 127.0.0.1 --port "$port" --record "$scratch/hour.cwrec"
    sleep 2
    for name in first second; do
        start cobaltwake-lab bot --join "127.0.0.1:$port" --bind 127.0.0.1 --name "$name"
    done
fi

echo "Seconds, then megabytes now (and at most) for each program"
while sleep "$seconds_a_sample" && [[ -e /proc/${pids[0]} ]]; do
    line=$SECONDS
    for pid in "${pids[@]}"; do
        line+="  $(megabytes "$pid" VmRSS || true) ($(megabytes "$pid" VmHWM || true))"
    done
    echo "$line"
done
for pid in "${pids[@]}"; do
    wait "$pid"
done
grep -hE '"(ticks|hash|repairs)"' "$scratch"/result-*.json
