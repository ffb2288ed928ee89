#!/usr/bin/env bash
# Fails if a golden hash differs from the one that an earlier commit gave under the same rules
# version. Outside a Git checkout there is no history to compare with, and it exits with 77.
#
#     check_rules_version.sh ROOT
set -euo pipefail
cd "$1"
readonly file=tests/match/golden_hashes.txt

git ls-files --error-unmatch "$file" >/dev/null 2>&1 || exit 77
{
    for commit in $(git log --reverse --diff-filter=AM --format=%H -- "$file"); do
        git show "$commit:./$file"
    done
    cat "$file"
} | awk '
    $1 == "rules" { version = $2; next }
    (version, $1) in hash && hash[version, $1] != $2 {
        print "The hash of " $1 " has moved under rules version " version "."
        print "Raise RULES_VERSION in src/match/rules_version.h."
        exit 1
    }
    { hash[version, $1] = $2 }'
