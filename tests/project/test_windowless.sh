#!/usr/bin/env bash
# Checks that programs load neither SDL nor OpenGL.
#
#     test_windowless.sh PROGRAM...
set -euo pipefail

for program in "$@"; do
    libraries=$(readelf --dynamic "$program")
    if grep -E 'NEEDED.*lib(SDL|GL|OpenGL|EGL|X11)' <<<"$libraries"; then
        echo "$program needs a window system"
        exit 1
    fi
done
