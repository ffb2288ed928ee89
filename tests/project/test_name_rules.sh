#!/usr/bin/env bash
# Shows that check_names.sh and check_call_cycles.sh each refuse what they are meant to.
#
#     test_name_rules.sh C_COMPILER
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
cd "$tree"

# refuses OBJECTION COMMAND...
refuses() {
    local output
    if output=$("${@:2}" 2>&1) || [[ $output != *"$1"* ]]; then
        echo "expected \"$1\", got \"$output\"" && exit 1
    fi
}

mkdir src ai net
touch ai/module{1..25}.{c,h}
printf 'typedef struct Hull {\n} Hull;\n' >src/first.h
"$here/check_names.sh" .
touch ai/module26.c
refuses 'ai has 26 modules' "$here/check_names.sh" .
cp src/first.h net/second.h
refuses 'Hull is defined in two headers' "$here/check_names.sh" .

echo 'void pong(void); void ping(void) { pong(); }' >ping.c
echo 'void ping(void); void pong(void) { ping(); }' >pong.c
echo 'void pong(void) {}' >end.c
"$1" -c ping.c pong.c end.c
ar rc line.a ping.o end.o
ar rc circle.a ping.o pong.o
"$here/check_call_cycles.sh" line.a
refuses 'ping.o' "$here/check_call_cycles.sh" circle.a
