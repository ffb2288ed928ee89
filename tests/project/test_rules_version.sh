#!/usr/bin/env bash
# Shows that check_rules_version.sh refuses a hash that moves alone, and allows other changes.
set -euo pipefail

checker=$(cd "$(dirname "$0")" && pwd)/check_rules_version.sh
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
cd "$tree"
mkdir -p tests/match

# expect STATUS LINE...
expect() {
    local wanted=$1 status=0
    shift
    printf '%s\n' "$@" >tests/match/golden_hashes.txt
    "$checker" . >/dev/null || status=$?
    ((status == wanted)) || { echo "$*: expected status $wanted, got $status" && exit 1; }
}

commit() {
    git add . && git -c user.name=test -c user.email=test@localhost commit --quiet --message test
}

git init --quiet
expect 77 'rules 1' 'duel aa'
commit
expect 0 'rules 1' 'duel aa' 'melee bb'
expect 0 'rules 2' 'duel cc'
expect 1 'rules 1' 'duel cc'
commit
expect 1 'rules 1' 'duel cc'
