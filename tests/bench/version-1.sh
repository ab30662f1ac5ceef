#!/usr/bin/env bash
# Builds version 1.0's page and program into build/version-1/, to be measured beside today's.
set -euo pipefail
cd "$(dirname "$0")/../.."
unset MAKEFLAGS MAKELEVEL
rm -rf build/version-1 && mkdir -p build/version-1
git archive 58746b2 | tar -x -C build/version-1
make -s -j2 -C build/version-1 page native
