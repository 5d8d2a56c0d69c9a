#!/usr/bin/env bash
# Makes the Windows zip and installer in build. The first run builds Qt, and takes about half an hour on two cores.
# --tests also builds the engine's suites, for windows/check.sh.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=packaging/debian_root.sh
source "$root/packaging/debian_root.sh"
# shellcheck source=packaging/downloads.sh
source "$root/packaging/downloads.sh"
# shellcheck source=packaging/windows/libraries.sh
source "$root/packaging/windows/libraries.sh"

# Debian 12's MinGW is too old for Qt.
need_debian 13 "$@"
export LC_ALL=C.UTF-8
install_missing g++ g++-mingw-w64-x86-64-posix libz-mingw-w64-dev cmake ninja-build dpkg-dev nsis qt6-base-dev \
    qt6-base-dev-tools qt6-shadertools-dev qt6-shader-baker libeigen3-dev icoutils librsvg2-bin fonts-dejavu-core fonts-dejavu-mono fonts-dosis \
    clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libclang-rt-19-dev-wasm32
build_libraries

downloads=$build
build=$build/windows
configure -DCMAKE_TOOLCHAIN_FILE="$toolchain"
compile mazewright
compile mazewright_console
if [[ ${1:-} == --tests ]]; then
    compile engine_tests
    cp "$libraries"/{bin/Qt6Test.dll,plugins/platforms/qoffscreen.dll} "$build/tests"
fi

# What package.cmake adds to the program.
extras=$build/extras
rm -rf "$extras"
mkdir -p "$extras"
for library in libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1; do
    x86_64-w64-mingw32-strip "$(x86_64-w64-mingw32-g++-posix -print-file-name=$library.dll)" -o "$extras/$library.dll"
done
copy_fonts "$extras"
start_licenses "$extras/licenses"
for package in gcc-mingw-w64-base mingw-w64-common libz-mingw-w64 fonts-dejavu-core fonts-dosis; do
    add_installed_license "$extras/licenses" "$package"
done
for record in "$libraries"/sources/*; do
    [[ $record == *shadertools ]] || add_license "$extras/licenses" "${record##*/}" "$(<"$record/version")" "$record/copyright"
done

cpack --config "$build/CPackConfig.cmake"
mv "$build"/packages/mazewright-*-win64*.{zip,exe} "$downloads"
