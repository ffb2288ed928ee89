#!/usr/bin/env bash
# Joins two network namespaces by a virtual cable, with no default route and no way out, and tries
# discovery, play, a frozen guest and a vanishing host between them.
#
#     tools/bench/net/two_machines.sh BUILD_FOLDER
#
# It needs ip and jq, and either root or unprivileged user namespaces.
set -euo pipefail

if [[ -z ${COBALT_ISOLATED:-} ]]; then
    COBALT_ISOLATED=1 exec unshare --map-root-user --net "$0" "$@"
fi

build=$(realpath "$1")
work=$(mktemp -d)
cd "$work"
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work XDG_STATE_HOME=$work PATH=$PATH:/usr/sbin

clean_up() {
    jobs -p | xargs -r kill -CONT 2>/dev/null || true
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
    rm -rf "$work"
}
trap clean_up EXIT

# This namespace is the host's machine, and the sleeper holds the guest's.
unshare --net sleep 600 &
sleeper=$!
while [[ $(readlink "/proc/$sleeper/ns/net") == "$(readlink /proc/self/ns/net)" ]]; do
    sleep 0.05
done
on_guest=(nsenter --net="/proc/$sleeper/ns/net")

ip link add near type veth peer name far netns "$sleeper"
ip address add 10.77.0.1/24 broadcast + dev near
ip link set near up
ip link set lo up
"${on_guest[@]}" ip address add 10.77.0.2/24 broadcast + dev far
"${on_guest[@]}" ip link set far up
"${on_guest[@]}" ip link set lo up

# check TITLE FILTER FILE...
check() {
    jq -se "$2" "${@:3}" >/dev/null || { echo "FAILED: $1" && cat "${@:3}" ./*.log && exit 1; }
    echo "passed: $1"
}

"$build/cobaltwake-server" --scenario dogfight --name Elsewhere --wait-for 2 --ticks 1200 --json \
    >server.json 2>server.log &
server=$!
"${on_guest[@]}" "$build/cobaltwake-lab" games --json >games.json
check "the other machine's game is found once, with a ping" \
    '.[0].games | length == 1 and .[0].name == "Elsewhere" and .[0].ping_ms >= 0' games.json
"${on_guest[@]}" "$build/cobaltwake-lab" games --bind 127.0.0.1 --json >confined.json
check "a browser bound to loopback finds nothing" '.[0].games == []' confined.json

address=$(jq -r '.games[0].address' games.json)
"${on_guest[@]}" "$build/cobaltwake-lab" bot --join "$address" --name Steady --json \
    >steady.json 2>steady.log &
steady=$!
"${on_guest[@]}" "$build/cobaltwake-lab" bot --join "$address" --name Frozen --json \
    >frozen.json 2>frozen.log &
frozen=$!
sleep 4
kill -STOP "$frozen"
sleep 10
kill -CONT "$frozen"
wait "$server" "$steady" "$frozen"
check "all end on one hash, though one was frozen for 10 s" \
    '(map({ticks, hash}) | unique | length == 1) and all(.repairs // 0 == 0)' \
    server.json steady.json frozen.json

"$build/cobaltwake-server" --scenario dogfight 2>server.log &
"${on_guest[@]}" "$build/cobaltwake-lab" bot --join 10.77.0.1 >/dev/null 2>orphan.log &
orphan=$!
sleep 2
ip link set near down
began=$(date +%s%3N)
wait "$orphan" || true
jq -n --argjson waited $(($(date +%s%3N) - began)) --rawfile log orphan.log '{$waited, $log}' \
    >orphan.json
check "a pulled cable is noticed in $(jq .waited orphan.json) ms" \
    '.[0] | .waited < 3000 and (.log | contains("the host has gone"))' orphan.json
