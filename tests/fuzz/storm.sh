#!/usr/bin/env bash
# A long storm of random input through the window, under the sanitizers: storm.sh [SEED [EVENTS]]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/common.sh

install_missing "${build_packages[@]}" "${test_packages[@]}"
cmake --preset sanitize --log-level=WARNING
cmake --build --preset sanitize --parallel "$jobs" --target window_tests

export STORM_SEED=${1:-1} STORM_EVENTS=${2:-100000} QTEST_FUNCTION_TIMEOUT=36000000
export LSAN_OPTIONS=suppressions=$root/tests/support/leaks.txt
# Mesa's driver is unloaded before the check, so its globals count as leaks and no suppression can name them.
[[ ! -v STORM_OPENGL ]] || LSAN_OPTIONS=detect_leaks=0
exec tests/support/own_display.sh build-sanitize/tests/window_tests storm_test -maxwarnings 0 -nocrashhandler
