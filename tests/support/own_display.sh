#!/usr/bin/env bash
# Runs a command on a fresh virtual display. The server picks its own number, so parallel runs cannot collide.
set -euo pipefail
exec {number}< <(exec Xvfb -displayfd 1 -screen 0 "${SCREEN_SIZE:-1600x1000}x24" -nolisten tcp -noreset 2>/dev/null)
server=$!
trap 'kill "$server"' EXIT
read -r -u "$number" display
env -u WAYLAND_DISPLAY DISPLAY=":$display" QT_QPA_PLATFORM=xcb MAZEWRIGHT_OWN_DISPLAY=1 "$@"
