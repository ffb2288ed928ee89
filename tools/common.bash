# What the scripts in tools/ and .ci/ share. They source it.
# shellcheck shell=bash

root=$(cd "${BASH_SOURCE[0]%/*}/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)
readonly root cores

# configure FOLDER [CMAKE OPTION...]. A new folder gets Ninja; an old one keeps its generator.
configure() {
    local folder=$1 generator=()
    shift
    if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$folder" --log-level=WARNING "${generator[@]}" "$@" >&2
}

# build FOLDER [CMAKE OPTION...]
build() {
    cmake --build "$@" --parallel "$cores" >&2
}
