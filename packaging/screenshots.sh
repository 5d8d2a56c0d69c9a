#!/usr/bin/env bash
# Retakes every picture in docs/images from the real program, on a display and in a home folder of its own.
# Usage: packaging/screenshots.sh [SCENE...]. It needs the test packages, ImageMagick and build/mazewright.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

if [[ ${1:-} != --on-own-display ]]; then
    SCREEN_SIZE=1280x720 exec "$root/tests/support/own_display.sh" "${BASH_SOURCE[0]}" --on-own-display "$@"
fi
shift

scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; wait; rm -rf "$scratch"' EXIT
cat >"$scratch/openbox.xml" <<<'<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
<application type="normal"><decor>no</decor><maximized>yes</maximized></application></applications></openbox_config>'
HOME=$scratch openbox --config-file "$scratch/openbox.xml" 2>/dev/null &

start() {
    env -u XDG_CONFIG_HOME -u XDG_DATA_HOME HOME="$(mktemp -dp "$scratch")" LC_ALL=C.UTF-8 \
        "$build/mazewright" "$@" --renderer software &
    program=$!
    xdotool search --sync --onlyvisible --pid "$program" >/dev/null
    sleep 1
}

# KEY SECONDS, any number of times.
steer() {
    while (($# > 0)); do
        xdotool keydown "$1" sleep "$2" keyup "$1"
        shift 2
    done
}

# Arguments after the name go to ImageMagick.
take() {
    sleep 0.3
    import -window root "$scratch/$1.png"
    pictures+=("$*")
}

scene_lens() {
    start play --seed 3
    xdotool sleep 3 key l
    steer Left 3 Up 2 Right 3.4
    take lens
    xdotool key shift+l
    take four-boards
}

scenes=("$@")
((${#scenes[@]} > 0)) || mapfile -t scenes < <(compgen -A function scene_ | cut -d_ -f2-)
pictures=()
for scene in "${scenes[@]}"; do
    "scene_$scene"
    kill "$program"
    wait "$program" || true
done
for picture in "${pictures[@]}"; do
    read -ra words <<<"$picture"
    convert "$scratch/${words[0]}.png" "${words[@]:1}" +repage -strip +dither -colors 255 "$root/docs/images/${words[0]}.png"
done
# Not through convert, which would strip the level out.
(($# > 0)) || "$build/mazewright" render "$root/levels/lantern-court.yaml" -o "$root/docs/images/level-card.png" --tile 16
