#!/usr/bin/env bash
# Makes the Windows build and tries it under Wine, beside this machine's own build/mazewright.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

if [[ ${1:-} != --on-own-display ]]; then
    install_missing wine wine64 xvfb unzip
    "$root/packaging/windows.sh" --tests
    exec "$root/tests/support/own_display.sh" "${BASH_SOURCE[0]}" --on-own-display
fi

scratch=$(mktemp -d)
# Wine takes the home folder for Documents.
export HOME=$scratch WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT
cd "$scratch"
wineboot --init
ln -s "$root" "$WINEPREFIX/dosdevices/s:"
home=$WINEPREFIX/drive_c/users/$(id -un)
installed=$home/AppData/Local/Programs/Mazewright
shortcut="$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Mazewright.lnk"

# must WHAT COMMAND...
must() {
    "${@:2}" && return
    say "Under Wine, this does not hold: $1"
    exit 1
}

windows() {
    wine "$installed/mazewright.com" "$@"
}

knows_replays() {
    wine reg query 'HKCU\Software\Classes\.mwreplay' >/dev/null
}

# For a command that writes the file "out".
same_file() {
    "$build/mazewright" "$@" -o out.yaml --force >/dev/null
    mv out.yaml linux.yaml
    windows "$@" -o out.yaml >/dev/null
    must "$* writes the same as on Linux" cmp out.yaml linux.yaml
    rm out.yaml
}

same_output() {
    must "$* prints the same as on Linux" cmp <("$build/mazewright" "$@") <(windows "$@")
}

check_engine_suites() {
    unzip -q "$build"/mazewright-*-win64.zip
    mv mazewright-*-win64 portable
    cp "$build"/windows/tests/{engine_tests.exe,Qt6Test.dll} portable
    cp "$build/windows/tests/qoffscreen.dll" portable/platforms
    must "the engine's suites pass" wine portable/engine_tests.exe
}

check_same_games() {
    local file seed
    cp -r "$root/levels" "$root/tests/engine/formats/replays" .
    for file in replays/*; do
        same_output replay "$file"
    done
    same_output validate levels/*.yaml --json
    same_output analyze levels/deep-water.yaml --games 20 --json
    for seed in 1 2 3 20270131; do
        same_file generate --seed "$seed"
        same_file generate --seed "$seed" --varied
        same_file prove levels/hourglass.yaml --seed "$seed"
    done
}

wine "$build"/mazewright-*-win64.exe /S
must "there is a Start menu entry" test -f "$shortcut"
must "replays have their type" knows_replays
status=0
windows validate missing.yaml >/dev/null 2>&1 || status=$?
must "a command returns its exit code" test "$status" = 2
check_same_games
check_engine_suites

windows generate -o "$installed/mine.yaml" >/dev/null
wine "$installed/uninstall.exe" /S
wineserver --wait
must "only the user's own file is left" test "$(ls -A "$installed")" = mine.yaml
must "the Start menu entry is gone" test ! -e "$shortcut"
must "the file type is gone" eval '! knows_replays'
say "The Windows build passes under Wine."
