#!/usr/bin/env bash
# Installs what is missing, builds the program and makes a tarball in build/packages; on Debian and Ubuntu, a .deb too.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

install_missing "${build_packages[@]}" dpkg-dev file
configure "$@"
compile mazewright

generators=TGZ
if command -v dpkg-shlibdeps >/dev/null; then
    generators+=';DEB'
fi
rm -rf "$build/packages"
# Folders in a package take their modes from the mask.
umask 022
cpack --config "$build/CPackConfig.cmake" -G "$generators"
