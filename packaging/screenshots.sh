#!/usr/bin/env bash
# Retakes every picture in docs/images from the real program, on a display and in a home folder of its own.
# Usage: packaging/screenshots.sh [SCENE...]. It needs ImageMagick, and a run of packaging/test.sh with chromium installed.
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
    local home
    home=$(mktemp -dp "$scratch")
    mkdir -p "$home/.config/mazewright"
    printf '[hints]\nshown=false\n' >"$home/.config/mazewright/editor.ini"
    xdotool mousemove 900 10
    env -u XDG_CONFIG_HOME -u XDG_DATA_HOME HOME="$home" LC_ALL=C.UTF-8 \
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

press() {
    xdotool key --delay 300 "$@"
}

# X Y of a tile, in a maze of 21 x 21 that is fitted to the canvas.
point() {
    xdotool mousemove $((281 + 25 * $1)) $((152 + 25 * $2)) sleep 0.15
}

# From one tile to another, or with one tile a click.
drag() {
    point "$1" "$2"
    xdotool mousedown 1
    point "${3:-$1}" "${4:-$2}"
    xdotool mouseup 1 sleep 0.15
}

scene_game() {
    start play --seed 3
    xdotool key Return sleep 3
    steer Left 3 Up 2 Right 2
    take game -resize 75%
}

scene_levels() {
    start
    press Down Down Down Down Down Down Return
    sleep 3
    take levels -resize 66%
}

scene_editor() {
    start edit "$root/levels/hourglass.yaml"
    take editor
}

scene_heat_map() {
    start edit "$root/levels/switchyard.yaml"
    press ctrl+7 shift+h shift+h
    sleep 25
    take heat-map
}

# The steps of docs/first-maze.md. It fails unless they still give the file that the page shows.
scene_first_maze() {
    local canvas=(-crop 690x640+190+58)
    start edit
    press ctrl+n
    xdotool sleep 1 type Crossroads
    press shift+Tab Right Right Right Tab Tab 2 1 Tab 2 1 Return
    sleep 1
    press ctrl+g m 4 p
    xdotool keydown shift
    drag 1 1 19 19
    drag 4 4 16 16
    xdotool keyup shift
    press l
    drag 1 10 6 10
    drag 8 1 8 7
    drag 8 13 8 19
    xdotool mousemove 900 10
    take first-maze-corridors "${canvas[@]}"
    press h
    drag 10 10
    press b s
    drag 10 16
    press 1
    drag 10 15
    press u
    drag 10 13
    press 5
    drag 0 10
    press 3
    drag 1 1
    drag 1 19
    press ctrl+d ctrl+g
    xdotool mousemove 900 10
    take first-maze "${canvas[@]}"
    press ctrl+s
    xdotool sleep 1.5 type "$scratch/crossroads.yaml"
    press Return
    sleep 1
    # shellcheck disable=SC2016
    diff <(sed -n '/^```yaml/,/^```$/{/^```/!p}' "$root/docs/first-maze.md") "$scratch/crossroads.yaml"
}

scene_lens() {
    start play --seed 3
    xdotool key Return sleep 3 key l sleep 0.5 key Down Return sleep 1.5
    steer Left 3 Up 2 Right 3.4
    take lens
    xdotool key shift+l
    take four-boards
}

# An exported page, opened as the browser tests open it on a phone.
scene_phone() {
    (cd "$root/tests/web" && node --input-type=module - "$scratch/phone.png") <<'END'
import { builtIn, exportPage, launch, phone } from './support.js';
const browser = await launch();
const page = await browser.newPage({ ...phone, deviceScaleFactor: 1 });
await page.goto(`file://${exportPage(builtIn('carousel'))}`);
await page.waitForTimeout(3000);
await page.keyboard.press('Enter');
await page.waitForTimeout(5000);
await page.screenshot({ path: process.argv[2] });
await browser.close();
END
    pictures+=("phone -resize 75%")
}

scenes=("$@")
((${#scenes[@]} > 0)) || mapfile -t scenes < <(compgen -A function scene_ | cut -d_ -f2-)
pictures=()
for scene in "${scenes[@]}"; do
    program=
    "scene_$scene"
    [[ -n $program ]] || continue
    kill "$program"
    wait "$program" || true
done
for picture in "${pictures[@]}"; do
    read -ra words <<<"$picture"
    convert "$scratch/${words[0]}.png" "${words[@]:1}" +repage -strip +dither -colors 160 -quality 90 "$root/docs/images/${words[0]}.png"
done
# Not through convert, which would strip the level out.
(($# > 0)) || "$build/mazewright" render "$root/levels/pocket-watch.yaml" -o "$root/docs/images/level-card.png" --tile 14
(($# > 0)) || "$build/mazewright" export "$root/levels/hourglass.yaml" -o "$root/docs/images/proof.gif" --from 4 --to 9 --tile 12
