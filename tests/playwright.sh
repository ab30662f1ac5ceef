#!/usr/bin/env bash
# usage: playwright.sh ARGS...    Runs specs on what is already built. ARGS go to `playwright test`.
set -euo pipefail
cd "$(dirname "$0")/.."
tool=web/scripts/tool.sh
CHROMIUM=$($tool headless)
export CHROMIUM
exec $tool node node_modules/@playwright/test/cli.js test -c tests/playwright.config.mjs "$@"
