#!/usr/bin/env bash
# Runs every suite that `make test` has built, and ends with their total.
set -uo pipefail
cd "$(dirname "$0")/.." || exit
tool=web/scripts/tool.sh
passed=0
failed=0

# suite TITLE COMMAND...: the command's last line must be its count. A crash counts as a failure.
suite() {
  echo "== $1"
  shift
  "$@" 2>&1 | tee build/suite.log
  local status=$?
  if [[ $(tail -n 1 build/suite.log) =~ ^([0-9]+)\ passed,\ ([0-9]+)\ failed$ ]]; then
    passed=$((passed + BASH_REMATCH[1]))
    failed=$((failed + BASH_REMATCH[2]))
    [ "$status" = 0 ] || [ "${BASH_REMATCH[2]}" != 0 ] || failed=$((failed + 1))
  else
    failed=$((failed + 1))
  fi
}

playwright() {
  rm -f build/playwright.json
  CHROMIUM=$($tool chromium) || return
  CHROMIUM=$CHROMIUM $tool npx playwright test -c tests/playwright.config.mjs "$@"
  local status=$?
  # shellcheck disable=SC2016 # this is JavaScript
  $tool node -p 'const { expected, unexpected, flaky, skipped } = require("./build/playwright.json").stats;
    `${expected} passed, ${unexpected + flaky + skipped} failed`'
  return $status
}

suite "unit tests, native, under ASan and UBSan" build/unit
suite "unit tests, with the core as collide.c" build/unit-of-two-files
suite "unit tests, as WebAssembly" $tool node build/wasm/unit.cjs
suite "unit tests, as WebAssembly with SIMD128" $tool node build/simd/unit.cjs
suite "100,000 random commands, as WebAssembly" $tool node build/wasm/monkey.cjs
suite "the program, and the page in Chromium" playwright tests/program tests/starters tests/browser
if grep -qsx 'ID=debian' /etc/os-release; then
  $tool firefox >/dev/null && $tool webkit >/dev/null # installs them
  suite "the page in Firefox and WebKit" playwright tests/engines
else
  echo "== not run, because they come from Debian's packages: Firefox and WebKit"
fi

echo "== all suites"
echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
