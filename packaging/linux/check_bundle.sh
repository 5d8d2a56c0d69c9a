#!/usr/bin/env bash
# Plays the bundle that package.sh made, with sound, under X11 and Wayland, in Debian roots that have no Qt. Run it as root.
# It leaves a screenshot of each in build/bundle-check.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"
# shellcheck source=packaging/debian_root.sh
source "$root/packaging/debian_root.sh"

shots=$build/bundle-check
if [[ ${1:-} != --inside ]]; then
    mkdir -p "$shots"
    for release in 12 13; do
        make_debian_root "$release" "$cache/desktop-$release"
        in_debian_root "$cache/desktop-$release" "$root" packaging/linux/check_bundle.sh --inside "$release"
    done
    say "The bundle passes."
    exit
fi

# A desktop's base libraries, and the servers to play on.
install_missing libgl1 libegl1 libopengl0 libgbm1 libfontconfig1 libharfbuzz0b libglib2.0-0 libdbus-1-3 libasound2 \
    libgssapi-krb5-2 libxcursor1 libxi6 libxrandr2 libxfixes3 libwayland-cursor0 libwayland-egl1 \
    xvfb xdotool x11-apps weston pulseaudio pulseaudio-utils xz-utils
if installed_packages | grep -E '^(libqt|libsdl2|libyaml-cpp)'; then
    say "The root has libraries that the bundle should bring."
    exit 1
fi

scratch=$(mktemp -d)
export HOME=$scratch XDG_RUNTIME_DIR=$scratch PULSE_SERVER=unix:$scratch/sound DISPLAY=:97 LC_ALL=C.UTF-8
tar --extract --file "$build"/packages/*-linux-*.tar.xz --directory="$scratch" --strip-components=1
# The root keeps the lock file of the last run, whose server was killed.
Xvfb "$DISPLAY" -screen 0 1280x720x24 -nolisten tcp -nolisten local -nolock 2>/dev/null &
pulseaudio -n --exit-idle-time=-1 -L module-null-sink -L "module-native-protocol-unix auth-anonymous=1 socket=$scratch/sound" 2>/dev/null &
sleep 3

# play PLATFORM
play() {
    QT_QPA_PLATFORM=$1 "$scratch/mazewright" play --seed 1 &
    local program=$! loud
    xdotool sleep 4 mousemove 500 300 sleep 0.5 key Return sleep 3 key Left
    loud=$({ timeout 3 parec --device=null.monitor --latency-msec=50 || true; } | tr -d '\0' | wc -c)
    xwd -root -silent -out "$shots/debian-$release-$1.xwd"
    kill "$program"
    wait "$program" || true
    ((loud > 10000)) && return
    say "On Debian $release under $1, the game made no sound."
    exit 1
}

release=$2
play xcb
rm -r "$scratch/.local"
weston --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --width=1280 --height=720 --socket=wayland-0 2>/dev/null &
sleep 3
play wayland
"$scratch/mazewright" export levels/hourglass.yaml -o "$scratch/page.html"
