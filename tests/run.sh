#!/usr/bin/env bash
# Runs every suite that `make test` has built, and ends with the time of each and their total.
set -uo pipefail
cd "$(dirname "$0")/.." || exit
tool=web/scripts/tool.sh
logs=build/suites
rm -rf $logs && mkdir -p $logs
passed=0
failed=0
titles=()
times=()

# timed NUMBER COMMAND...: prints and keeps the output, and keeps the status and the seconds.
timed() {
  local log=$logs/$1 start=$SECONDS
  shift
  "$@" 2>&1 | tee "$log.log"
  echo "$? $((SECONDS - start))" >"$log.end"
}

# count NUMBER: the suite's last line must be its count. A crash counts as a failure.
count() {
  local status=1 seconds=0 good=0 bad=1
  read -r status seconds <"$logs/$1.end"
  if [[ $(tail -n 1 "$logs/$1.log") =~ ^([0-9]+)\ passed,\ ([0-9]+)\ failed$ ]]; then
    good=${BASH_REMATCH[1]}
    bad=${BASH_REMATCH[2]}
    [ "$status" = 0 ] || [ "$bad" != 0 ] || bad=1
  fi
  passed=$((passed + good))
  failed=$((failed + bad))
  times+=("$(printf '%5d s %4d passed %3d failed  %s' "$seconds" "$good" "$bad" "${titles[$1]}")")
}

# suite TITLE COMMAND...: for one that uses every core.
suite() {
  local number=${#titles[@]}
  titles+=("$1")
  echo "== $1"
  timed "$number" "${@:2}"
  count "$number"
}

# beside TITLE COMMAND...: for one that uses a single core. It runs while the next ones start.
beside() {
  titles+=("$1")
  (
    trap - INT # or it would not hear Ctrl+C
    timed $((${#titles[@]} - 1)) "${@:2}" >/dev/null
  ) &
}

beside "unit tests, native, under ASan and UBSan" build/unit
beside "unit tests, with the core as collide.c" build/unit-of-two-files
beside "unit tests, as WebAssembly" $tool node build/wasm/unit.cjs
beside "unit tests, as WebAssembly with SIMD128" $tool node build/simd/unit.cjs
beside "100,000 random commands, as WebAssembly" $tool node build/wasm/monkey.cjs
echo "running ${#titles[@]} suites side by side"
wait
for number in "${!titles[@]}"; do
  echo "== ${titles[$number]}"
  cat "$logs/$number.log"
  count "$number"
done

debian=$(grep -sx 'ID=debian' /etc/os-release)
if [ "$debian" ]; then # These install what is missing, since tests side by side cannot share apt.
  for name in pygame sdl2-config clang mingw firefox webkit; do $tool $name --version >/dev/null; done
fi

suite "the program, the release and the starter games" tests/playwright.sh tests/program/ tests/starters/
suite "the page in Chromium" tests/playwright.sh tests/browser/
if [ "$debian" ]; then
  suite "the page in Firefox and WebKit" tests/playwright.sh --workers=2 tests/engines/
else
  echo "== not run, because they come from Debian's packages: Firefox and WebKit"
fi

echo "== all suites, in $SECONDS s"
printf '%s\n' "${times[@]}"
echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
