#!/usr/bin/env bash
# usage: released.sh COMMIT FOLDER TARGET...: builds a release, to be measured beside today's.
set -euo pipefail
cd "$(dirname "$0")/../.."
unset MAKEFLAGS MAKELEVEL
rm -rf "$2" && mkdir -p "$2"
git archive "$1" | tar -x -C "$2"
make -s -j2 -C "$2" "${@:3}"
