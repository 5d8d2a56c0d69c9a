#!/usr/bin/env bash
# Runs a command under a fresh Wayland compositor. Run this through own_display.sh: Weston draws on that display,
# because its own headless backend has no keyboard, and so never gives a window the focus.
set -euo pipefail
folder=$(mktemp -d)
HOME=$folder XDG_RUNTIME_DIR=$folder weston --no-config --backend=x11-backend.so --use-pixman --width=1600 \
    --height=1000 --idle-time=0 --socket=wayland >"$folder/log" 2>&1 &
compositor=$!
trap 'kill "$compositor" 2>/dev/null && wait "$compositor"; rm -rf "$folder"' EXIT
until [[ -S $folder/wayland ]]; do
    if ! kill -0 "$compositor" 2>/dev/null; then
        cat "$folder/log" >&2
        exit 1
    fi
    sleep 0.05
done
env -u DISPLAY WAYLAND_DISPLAY="$folder/wayland" QT_QPA_PLATFORM=wayland "$@"
