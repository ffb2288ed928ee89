#!/usr/bin/env bash
# Checks that each folder includes only the folders and libraries that it may, and that only a few
# files include the operating system's headers. Prints each include that breaks the rules.
#
#     check_layers.sh ROOT
set -euo pipefail
shopt -s extglob
cd "$1"

# A folder may include itself and any folder of a lower rank.
declare -rA rank=(
    [core]=1 [collision]=2 [sim]=3 [ai]=4 [match]=5
    [content]=6 [view]=6
    [net]=7 [replay]=7 [render]=7 [audio]=7
    [game]=8 [input]=9 [ui]=10 [console]=10 [app]=11 [server]=11 [lab]=11
)
readonly windowless=' game console server lab '
readonly windowed=' render audio input ui app '

# The files that docs/building.md lists. A header in <> is the system's unless it is one of these.
readonly system_files='src/core/@(clock.c|thread.h|system/@(posix|windows)_*)|'\
'net/wire/@(address.c|interfaces_*.c)|src/app/sanitizer.c'
readonly standard_headers='@(assert|ctype|errno|float|inttypes|limits|locale|math|std*|string).h'
readonly library_headers='@(cglm|cjson|enet|glad|GL)/*|SDL*|@(sodium|stb_*|xxhash|zstd).h'
readonly compiler_headers='*intrin.h|arm_neon.h'
status=0

# Prints why a folder may not include a header, or nothing if it may.
objection() {
    local folder=$1 header=${2#src/}
    header=${header#tools/}
    local owner=${header%%/*}
    case $header in
    ../* | */../*) echo "includes name their folder from the top" ;;
    tests/*) echo "only tests use the tests' code" ;;
    *cJSON*) [[ $folder == content ]] || echo "only content uses cJSON" ;;
    enet/*) [[ $folder == net ]] || echo "only net uses ENet" ;;
    glad/* | GL/* | *SDL_opengl*) [[ $folder == render ]] || echo "only render uses OpenGL" ;;
    SDL*) [[ $windowed == *" $folder "* ]] || echo "$folder uses no SDL" ;;
    */*)
        if [[ $owner == "$folder" || -z ${rank[$owner]:-} ]]; then
            return
        fi
        if ((rank[$owner] >= rank[$folder])) ||
            [[ $windowless == *" $folder "* && $windowed == *" $owner "* ]]; then
            echo "$folder may not use $owner"
        fi
        ;;
    esac
}

check_folder() {
    local path=$1 folder=${1##*/} place bracket header reason
    if [[ -z ${rank[$folder]:-} ]]; then
        echo "$path: this folder has no rank in check_layers.sh"
        status=1
        return
    fi
    local -A reasons=()
    while read -r place bracket header; do
        # Each header is judged once, since that starts a process.
        reason=${reasons[$header]-$(objection "$folder" "$header")}
        reasons[$header]=$reason
        if [[ $bracket == '<' && ${place%:*} != @($system_files) &&
            $header != @($standard_headers|$library_headers|$compiler_headers) ]]; then
            reason=${reason:-only a few files may depend on the operating system}
        fi
        if [[ -n $reason ]]; then
            echo "$place: includes $header, but $reason"
            status=1
        fi
    done < <(grep -rn --include='*.[ch]' '^\s*#\s*include' "$path" |
        sed -E 's/^([^:]+:[0-9]+):[^<"]*([<"])([^>"]+).*/\1 \2 \3/')
}

[[ -d src/core ]] || { echo "$1 is not the top of the project" && exit 2; }
for path in src/* ai net tools/console tools/server tools/lab; do
    if [[ -d $path ]]; then
        check_folder "$path"
    fi
done
exit "$status"
