#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests. It needs no display. Arguments go to CMake.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

install_missing "${build_packages[@]}" "${test_packages[@]}"
if command -v chromium >/dev/null; then
    command -v npm >/dev/null || install_missing nodejs npm
    # Nothing is fetched while the pinned versions are there.
    npm --prefix "$root/tests/web" ls >/dev/null 2>&1 || npm --prefix "$root/tests/web" ci --ignore-scripts --no-audit --no-fund
else
    say "Skipping the tests of the web page: chromium is not installed."
fi
configure -DMAZEWRIGHT_TESTS=ON "$@"
compile all
ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error
