#!/usr/bin/env bash
# Fuzzes readers under the address and undefined-behavior sanitizers: run.sh [SECONDS [READER...]]
# What it finds lands in build-fuzz/found. Once mended, make it a case in that reader's test.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source packaging/common.sh

install_missing "${build_packages[@]}" clang-19 libclang-rt-19-dev
cmake --preset fuzz --log-level=WARNING
cmake --build --preset fuzz

seconds=${1:-300}
readers=("${@:2}")
((${#readers[@]} > 0)) || mapfile -t readers < <(build-fuzz/fuzz)

status=0
for reader in "${readers[@]}"; do
    mkdir -p build-fuzz/found "build-fuzz/corpus/$reader"
    MAZEWRIGHT_READER=$reader build-fuzz/fuzz -max_total_time="$seconds" -max_len=16384 -timeout=20 -malloc_limit_mb=300 \
        -verbosity=0 -print_final_stats=1 -artifact_prefix="build-fuzz/found/$reader-" "build-fuzz/corpus/$reader" ||
        status=1
done
exit "$status"
