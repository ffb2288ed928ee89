#!/usr/bin/env bash
# Runs tools/install on pretend systems, whose only commands are stand-ins that keep a log.
set -euo pipefail

installer=$(cd "$(dirname "$0")/../.." && pwd)/tools/install
system=$(mktemp -d)
trap 'rm -rf "$system"' EXIT

stand_in() {
    printf '#!%s\n%s\n' "$BASH" "$2" >"$system/$1"
    chmod +x "$system/$1"
}

# new_debian USER_ID [MISSING_PACKAGE]
new_debian() {
    rm -f "$system"/*
    ln -s "$(command -v env)" "$system/env"
    stand_in id "echo $1"
    stand_in dpkg-query "[[ \${*: -1} != '${2:-}' ]] && echo 'install ok installed'"
    stand_in apt-get 'echo "ran apt-get $*"'
    stand_in sudo 'echo "ran sudo"; "$@"'
}

# expect BEHAVIOUR STATUS PATTERN [ABSENT_TEXT]
expect() {
    local output status=0
    output=$(PATH=$system "$BASH" "$installer" game test 2>&1) || status=$?
    # shellcheck disable=SC2053 # the pattern is meant as one
    if [[ $status != "$2" || $output != $3 || (-n ${4:-} && $output == *"$4"*) ]]; then
        printf '%s: failed with status %s and this output:\n%s\n' "$1" "$status" "$output"
        exit 1
    fi
}

new_debian 1000
expect "a complete system is left alone" 0 ''

new_debian 0 libenet-dev
expect "root installs only what is missing, without sudo" 0 \
    'Missing packages: libenet-dev*update*install --no-install-recommends libenet-dev' 'sudo'

new_debian 1000 xvfb
expect "a user installs through sudo" 0 '*ran sudo*ran apt-get*install*xvfb'

rm "$system/sudo"
expect "with no sudo it says what root should run" 1 '*apt-get install xvfb' 'ran apt-get'

new_debian 0 cmake
stand_in apt-get 'exit 100'
expect "a failed install is an error" 1 '*could not install: cmake'

rm "$system/apt-get" "$system/dpkg-query"
expect "another system gets a list" 0 '*no apt*ENet*SDL2*cmocka*' 'Bullet'

stand_in pacman 'echo "ran pacman"'
expect "Arch gets its command, which is not run" 0 '*sudo pacman -S --needed gcc*enet*sdl2_mixer*' 'ran'

mv "$system/pacman" "$system/dnf"
expect "Fedora's names are quoted for the shell" 0 "*sudo dnf install gcc*'pkgconfig(sdl2)'*" 'pacman'
