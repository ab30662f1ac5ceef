# shellcheck shell=bash
# Shared by the set-up scripts: Emscripten, and the Node that comes with it.
# shellcheck source=web/scripts/cache.sh
. "$(dirname "${BASH_SOURCE[0]}")/cache.sh"

EMSCRIPTEN=4.0.9
BINARYEN=121
NODE=20

# Debian's own emcc is 3.1, with a frozen cache and an old SDL port.
recent_emcc() {
  has emcc && [ "$(emcc -dumpversion 2>/dev/null | cut -d. -f1)" -ge 4 ] 2>/dev/null
}

# Debian 12 and Ubuntu 24.04 have Node 18, so apt is no help.
recent_node() {
  has node && has npm && has npx &&
    [ "$(node -v 2>/dev/null | tr -d v | cut -d. -f1)" -ge $NODE ] 2>/dev/null
}

from_emsdk() {
  local missing=()
  has git || missing+=(git)
  has python3 || missing+=(python3)
  has xz || [ "$(uname)" = Darwin ] || missing+=(xz-utils)
  [ ${#missing[@]} = 0 ] || from_apt "${missing[@]}" ca-certificates || return
  say "installing the official emsdk $EMSCRIPTEN into $1"
  git clone -q --depth 1 --branch "$EMSCRIPTEN" https://github.com/emscripten-core/emsdk.git "$1" &&
    "$1/emsdk" install "$EMSCRIPTEN" &&
    "$1/emsdk" activate "$EMSCRIPTEN"
}

conda_toolchain() {
  installed "emscripten-$EMSCRIPTEN" && installed "binaryen-$BINARYEN" && return
  # Once conda has failed and emsdk has served, conda is not asked again.
  ! installed "emsdk-$EMSCRIPTEN" && conda_client >/dev/null || return
  # The Binaryen that comes with that package is too old for it.
  once "emscripten-$EMSCRIPTEN" from_conda_forge "emscripten=$EMSCRIPTEN" &&
    once "binaryen-$BINARYEN" from_conda_forge "binaryen=$BINARYEN" && return
  say "conda-forge could not supply Emscripten, so the official emsdk is tried"
  return 1
}

# Installs Emscripten if need be, and sets TOOLCHAIN_BIN and NODE_BIN to its folders of programs.
# shellcheck disable=SC2034 # emscripten.sh reads TOOLCHAIN_BIN
find_toolchain() {
  if conda_toolchain; then
    TOOLCHAIN_BIN=$CACHE/emscripten-$EMSCRIPTEN/bin
    NODE_BIN=$TOOLCHAIN_BIN
    export EM_BINARYEN_ROOT="$CACHE/binaryen-$BINARYEN"
  else
    once "emsdk-$EMSCRIPTEN" from_emsdk ||
      die "Emscripten could not be installed. Check the network, or put emcc 4 or later on PATH."
    TOOLCHAIN_BIN=$CACHE/emsdk-$EMSCRIPTEN/upstream/emscripten
    local nodes=("$CACHE/emsdk-$EMSCRIPTEN"/node/*/bin)
    NODE_BIN=${nodes[0]}
  fi
}

link_node() { mkdir "$2" && ln -s "$1/node" "$1/npm" "$1/npx" "$2"; }

# Puts the Node of a folder on PATH, if it will do. It goes by links, because conda's folder also
# holds a clang, a Python and an emcc that must not stand in for the system's.
take_node_from() {
  local links
  [ -x "$1/npm" ] && PATH=$1:$PATH recent_node || return
  links=node-$(printf %s "$1" | cksum | cut -d' ' -f1)
  once "$links" link_node "$1" && export PATH="$CACHE/$links:$PATH"
}

take_toolchain_node() {
  # em-config prints the command as a Python list.
  recent_emcc && take_node_from "$(em-config NODE_JS | sed "s|^\['||; s|/node[^/]*$||")" && return
  find_toolchain
  take_node_from "$NODE_BIN" || die "please install Node.js $NODE or later"
}
