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

# package_static SYSTEM FOLDER [CMAKE OPTION...] builds static libraries in FOLDER/libraries and the
# three programs in FOLDER/game, and leaves their packages in FOLDER.
package_static() {
    local output=$2 prefix=$2/libraries
    "$root/packaging/libraries" "$1" "$prefix"
    shift 2
    export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH=
    configure "$output/game" -DCOBALT_STB_FOLDER="$prefix/include/stb" \
        -DCOBALT_LIBRARY_LICENCES="$prefix/licences" "$@"
    build "$output/game" --target cobaltwake cobaltwake-server cobaltwake-lab
    rm -f "$output"/cobaltwake-*
    cpack --config "$output/game/CPackConfig.cmake" -B "$output" >&2
    rm -r "$output/_CPack_Packages"
    ls "$output"/cobaltwake-*
}
