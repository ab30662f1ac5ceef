#!/usr/bin/env bash
# Finds or installs Emscripten and SDL's source, then runs its arguments with them.
# usage: emscripten.sh emcc ARGS...
set -euo pipefail
# shellcheck source=web/scripts/toolchain.sh
. "$(dirname "$0")/toolchain.sh"

SDL=2.32.4
SDL_SHA256=d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277
KEYRING=/usr/share/keyrings/debian-archive-keyring.gpg

debian_mirror() {
  # shellcheck disable=SC2016 # $(REPO_URI) is apt's placeholder, not the shell's
  apt-get "$@" indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

# Uses apt with lists of its own, so it needs no root and changes nothing on the system.
sdl_from_debian() (
  say "fetching the source of SDL $SDL from Debian into $1"
  mkdir -p "$1/apt/lists/partial" "$1/apt/none"
  cd "$1/apt"
  own=(-o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
  mirror=$(debian_mirror)
  if [ -z "$mirror" ]; then
    apt-get "${own[@]}" update -qq || say "apt could not reach all of its sources"
    mirror=$(debian_mirror "${own[@]}")
  fi
  [ -n "$mirror" ] || die "apt knows no Debian mirror"
  echo "deb-src [signed-by=$KEYRING] $mirror trixie main" >sources.list
  own+=(-o "Dir::Etc::sourcelist=$PWD/sources.list" -o "Dir::Etc::sourceparts=$PWD/none")
  apt-get "${own[@]}" update -qq
  apt-get "${own[@]}" source -qq --download-only libsdl2
  tarball=libsdl2_$SDL+dfsg.orig.tar.gz
  echo "$SDL_SHA256  $tarball" | sha256sum --check --quiet
  # The rest of the tarball holds dangling links, which break the port's copy.
  tar -C "$1" --strip-components=1 -xf "$tarball" "SDL2-$SDL"/{src,include,LICENSE.txt}
  cd .. && rm -rf apt
)

if ! recent_emcc; then
  find_toolchain
  export PATH="$TOOLCHAIN_BIN:$PATH"
fi

# Elsewhere than on Debian, the port downloads SDL by itself.
if grep -qsx 'ID=debian' /etc/os-release; then
  once "sdl-$SDL" sdl_from_debian
  export EMCC_LOCAL_PORTS="sdl2=$CACHE/sdl-$SDL"
fi

# emcc announces the local port on every call.
exec "$@" 2> >(grep -v '^ports:WARNING: .*local port' >&2)
