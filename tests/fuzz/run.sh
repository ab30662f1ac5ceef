#!/usr/bin/env bash
# usage: run.sh SECONDS [PARSER...]    Fuzzes each parser for that long, two at a time.
set -euo pipefail
cd "$(dirname "$0")/../.."
seconds=$1
shift
[ $# -gt 0 ] || set -- tests/fuzz/seeds/*.txt

fuzz() {
  local name count=0 line
  name=$(basename "$2" .txt)
  local work=build/fuzzing/$name
  mkdir -p "$work/corpus"
  while IFS= read -r line; do
    count=$((count + 1))
    printf %s "$line" >"$work/corpus/seed-$count"
  done <"tests/fuzz/seeds/$name.txt"
  # The largest masks and crowds take seconds under the sanitizers, so quick inputs get more turns.
  if PARSER=$name build/fuzzer "$work/corpus" -max_total_time="$1" -max_len=2048 -timeout=60 \
    -entropic_scale_per_exec_time=1 -artifact_prefix="$work/" >"$work/log" 2>&1; then
    echo "$name: nothing found. $(tail -n 1 "$work/log")"
  else
    echo "$name: a finding. See $work/log, and add its input to tests/fuzz/seeds/$name.txt"
    return 1
  fi
}

export -f fuzz
printf '%s\n' "$@" | xargs -P 2 -I NAME bash -c 'fuzz "$@"' fuzz "$seconds" NAME
