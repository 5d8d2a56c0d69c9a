#!/usr/bin/env bash
# Installs what is missing, builds build/mazewright and starts it with the arguments given.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

install_missing "${build_packages[@]}"
# Standard output is the program's alone, so that its JSON can be piped.
{
    # shellcheck disable=SC2119  # The arguments are for the program, not for CMake.
    configure
    compile mazewright
} >&2
exec "$build/mazewright" "$@"
