#!/usr/bin/env bash
# Builds and tests against a Qt in another prefix, in build-other-qt. Further arguments go to CMake.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

if [[ ! -f ${1:-}/lib/cmake/Qt6/Qt6Config.cmake ]]; then
    say "Usage: $0 PREFIX [CMAKE OPTION...], where PREFIX has lib/cmake/Qt6. To get the newest Qt:"
    say "    micromamba create -p PREFIX -c conda-forge qt6-main qt6-multimedia"
    exit 2
fi
libraries=$(cd "$1/lib" && pwd)
shift
build=$root/build-other-qt

install_missing "${build_packages[@]}" "${test_packages[@]}"
# Only Qt comes from the prefix. That Qt may need newer libraries than the system's, such as libstdc++, which lie beside it.
cmake -S "$root" --preset release -B "$build" --log-level=WARNING -DMAZEWRIGHT_WERROR=ON \
    -DQt6_DIR="$libraries/cmake/Qt6" -DCMAKE_EXE_LINKER_FLAGS="-L$libraries -Wl,-rpath,$libraries" "$@"
compile all
ctest --test-dir "$build" --parallel "$jobs" --output-on-failure --no-tests=error
