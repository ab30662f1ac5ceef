#!/usr/bin/env bash
# usage: direct-compiler.sh OUT EMCC_FLAGS...
# Writes OUT, a script that compiles one file as `emcc EMCC_FLAGS` does. emcc takes longer to start
# than clang takes over most files here, so it is asked once for its command, which OUT then runs.
set -euo pipefail
out=$1
shift
emcc=("$(dirname "$0")/emscripten.sh" emcc "$@")
mkdir -p "$(dirname "$out")"
trap 'rm -f "$out".{c,o,spy,words}' EXIT

# emcc puts its wrapper in front of clang. It may build a library first, which is not our command.
echo 'int probe;' >"$out.c"
: >"$out.words"
cat >"$out.spy" <<'SPY'
#!/bin/sh
case "$*" in *"$PROBE.c"*) printf '%s\n' "$@" >"$PROBE.words" ;; esac
exec "$@"
SPY
chmod +x "$out.spy"
PROBE=$out EM_COMPILER_WRAPPER=$(cd "$(dirname "$out")" && pwd)/${out##*/}.spy \
  "${emcc[@]}" -c "$out.c" -o "$out.o"

clang=()
sysroot=
while IFS= read -r word; do
  case $word in
    -c | -o | "$out.c" | "$out.o" | "-o$out.o") continue ;;
    --sysroot=*) sysroot=${word#*=} ;;
  esac
  clang+=("$word")
done <"$out.words"

# emcc itself serves if it told nothing, or if the toolchain has since been deleted.
{
  echo '#!/usr/bin/env bash'
  if [ -n "$sysroot" ]; then
    printf '[ -x %q ] && [ -d %q ] && exec' "${clang[0]}" "$sysroot"
    printf ' %q' "${clang[@]}"
    echo ' "$@"'
  fi
  echo "exec$(printf ' %q' "${emcc[@]}") \"\$@\""
} >"$out"
chmod +x "$out"
