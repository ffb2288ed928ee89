#!/usr/bin/env bash
# Checks that no folder of the game's source is a heap, and that no two headers define one type.
#
#     check_names.sh ROOT
set -euo pipefail
cd "$1"
readonly most_modules=25 # a module is a .c file, a .h file or a pair of them

faults=$(
    find src ai net -name '*.[ch]' | sed 's/\.[ch]$//' | sort -u | sed 's|/[^/]*$||' | sort | uniq -c |
        awk -v most=$most_modules '$1 > most { print $2 " has " $1 " modules; give it subfolders" }'
    grep -rhE --include='*.h' '^\} \w+;' src ai net | tr -d '} ;' | sort | uniq -d |
        sed 's/$/ is defined in two headers/'
)
[[ -z $faults ]] || { echo "$faults" && exit 1; }
