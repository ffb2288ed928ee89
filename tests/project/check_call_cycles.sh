#!/usr/bin/env bash
# Fails if the files of a static library call one another in a circle, and names those files.
#
#     check_call_cycles.sh LIBRARY...
set -euo pipefail

# Each line for tsort is a file and another whose function it uses.
nm --print-file-name --portability "$@" | awk '
    $3 == "T" { owner[$2] = $1 }
    $3 == "U" { users[++count] = $1; used[count] = $2 }
    END { for (i = 1; i <= count; i++) if (used[i] in owner) print users[i], owner[used[i]] }' |
    tsort >/dev/null
