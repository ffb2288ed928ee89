#!/usr/bin/env bash
# Shows that check_layers.sh refuses each kind of forbidden include, and allows the others.
set -euo pipefail

checker=$(dirname "$0")/check_layers.sh
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

# expect FOLDER INCLUDE [OBJECTION], in a file called $name or file.c
expect() {
    local output status=0
    rm -rf "${tree:?}"/*
    mkdir -p "$tree/src/core" "$tree/$1"
    printf '// A file.\n#include %s\n' "$2" >"$tree/$1/${name:-file.c}"
    output=$("$checker" "$tree") || status=$?
    if (($# == 2 && status == 0)) || [[ $# == 3 && $status == 1 && $output == *"$3"* ]]; then
        return
    fi
    echo "$2 in $1: expected \"${3:-}\", got status $status and \"$output\""
    exit 1
}

expect src/sim '"collision/space.h"'
expect src/sim '"sim/world.h"'
name=posix_files.c expect src/core/system '<sys/stat.h>'
expect src/sim '<stdatomic.h>'
expect src/content '<cjson/cJSON.h>'
expect net '<enet/enet.h>'
expect src/render '<glad/gl.h>'
expect src/app '<SDL.h>'
expect tools/lab '"net/session.h"'
expect src/game '"net/session.h"'
expect src/input '"game/settings.h"'

expect src/core '"sim/world.h"' 'src/core/file.c:2: includes sim/world.h, but core may not use sim'
expect src/sim '"ai/pilots.h"' 'sim may not use ai'
expect ai '"src/match/match.h"' 'ai may not use match'
expect src/view '"content/loader.h"' 'view may not use content'
expect src/render '"net/session.h"' 'render may not use net'
expect src/game '<SDL.h>' 'game uses no SDL'
expect src/game '"render/renderer.h"' 'game may not use render'
expect src/game '"input/bindings.h"' 'game may not use input'
expect src/input '"ui/hud/hud.h"' 'input may not use ui'
expect src/sim '"../match/match.h"' 'from the top'
expect src/sim '"tests/support/test.h"' 'only tests'
expect tools/lab '<cjson/cJSON.h>' 'only content uses cJSON'
expect src/app '<enet/enet.h>' 'only net uses ENet'
expect src/ui '<glad/gl.h>' 'only render uses OpenGL'
expect src/app '<SDL_opengl.h>' 'only render uses OpenGL'
expect tools/server '<SDL2/SDL.h>' 'server uses no SDL'
expect tools/lab '"render/canvas/canvas.h"' 'lab may not use render'
expect src/content '<sys/stat.h>' 'only a few files may depend on the operating system'
expect net '<pthread.h>' 'operating system'
expect tools/lab '<strings.h>' 'operating system'
expect src/ui '<linux/input.h>' 'operating system'
expect src/extras '<stdio.h>' 'no rank'
