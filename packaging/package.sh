#!/usr/bin/env bash
# Installs what is missing, and makes in build/packages a .deb for this system and a bundle for any Linux.
# --no-bundle leaves the bundle out. Other arguments go to CMake.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

bundle=$root/packaging/linux/bundle.sh
if [[ ${1:-} == --no-bundle ]]; then
    bundle=true
    shift
fi

install_missing "${build_packages[@]}" dpkg-dev file
configure "$@"
compile mazewright

rm -rf "$build/packages"
# Folders in a package take their modes from the mask.
umask 022
cpack --config "$build/CPackConfig.cmake"
"$bundle"
