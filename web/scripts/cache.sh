# shellcheck shell=bash
# Shared by the set-up scripts: where tools live, and how one is installed safely.

CACHE=${COLLIDE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/collision-playground}

say() { echo "setup: $*" >&2; }
die() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }
installed() { [ -e "$CACHE/$1.done" ]; }

# once NAME COMMAND...: runs COMMAND with an empty place for $CACHE/NAME as its last argument.
# The stamp is written last, so an interrupted install is thrown away and done again. The lock is a
# link that holds a process id, so that jobs side by side take turns and a dead one holds nobody up.
# Where a failure is caught, bash ignores `set -e`, so COMMAND must then stop by itself.
once() {
  local name=$1 lock=$CACHE/$1.lock holder status=0
  shift
  installed "$name" && return
  mkdir -p "$CACHE"
  [ -w "$CACHE" ] || die "cannot write to $CACHE; set COLLIDE_CACHE to another folder"
  until ln -s $$ "$lock" 2>/dev/null; do
    sleep 1
    holder=$(readlink "$lock") || continue
    kill -0 "$holder" 2>/dev/null || [ "$(readlink "$lock")" != "$holder" ] || rm -f "$lock"
  done
  if ! installed "$name"; then
    rm -rf "${CACHE:?}/$name"
    "$@" "$CACHE/$name" >&2
    status=$?
    if [ $status = 0 ]; then touch "$CACHE/$name.done"; else rm -rf "${CACHE:?}/$name"; fi
  fi
  rm -f "$lock"
  return $status
}

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# from_conda_forge PACKAGE PREFIX
from_conda_forge() {
  say "installing $1 from conda-forge into $2"
  "$(conda_client)" create -y -q -p "$2" --override-channels -c conda-forge "$1"
}

# from_apt PACKAGE...: installs system-wide, through sudo unless this is root.
from_apt() {
  has apt-get || die "please install: $*"
  say "installing $* with apt-get"
  local sudo=()
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq >&2 || return
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}
