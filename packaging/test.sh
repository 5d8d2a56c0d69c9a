#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests. It needs no display. Arguments go to CMake.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

install_missing "${build_packages[@]}" "${test_packages[@]}"
configure -DMAZEWRIGHT_TESTS=ON "$@"
compile all
ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error
