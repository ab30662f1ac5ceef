# shellcheck shell=bash
# Shared by the set-up scripts: where tools live, and how one is installed safely.

CACHE=${COLLIDE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/collision-playground}

say() { echo "setup: $*" >&2; }
die() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }
installed() { [ -e "$CACHE/$1.done" ]; }

# once NAME COMMAND...: runs COMMAND with an empty place for $CACHE/NAME as its last argument.
# The stamp is written last, so an interrupted install is thrown away and done again.
once() {
  local name=$1
  shift
  installed "$name" && return
  rm -rf "${CACHE:?}/$name"
  mkdir -p "$CACHE"
  "$@" "$CACHE/$name" >&2
  touch "$CACHE/$name.done"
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
  "${sudo[@]}" apt-get update -qq >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}
