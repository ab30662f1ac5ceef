#!/usr/bin/env bash
# Installs the benchmark's native peers from Debian, and prints where pygame's two libraries are.
set -euo pipefail
# shellcheck source=web/scripts/cache.sh
. "$(dirname "$0")/../../web/scripts/cache.sh"

packages=(g++ python3-pygame python-pygame-doc python3-shapely libpython3-dev libbox2d-dev libchipmunk-dev libsdl2-dev)
has dpkg || die "the benchmark's peers are Debian packages: ${packages[*]}"
for package in "${packages[@]}"; do
  if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
    from_apt "${packages[@]}"
    break
  fi
done

/usr/bin/python3 -c 'import sysconfig; print(sysconfig.get_config_var("INSTSONAME"))'
dpkg -L python3-pygame | grep '/mask\..*\.so$'
