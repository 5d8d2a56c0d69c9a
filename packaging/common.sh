# shellcheck shell=bash disable=SC2034  # The variables are for the scripts that source this file.
# What run.sh, test.sh and CI share: the packages, and how build/ is made.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# Debian's names. "a|b" is a package that differs between releases.
build_packages=(g++ cmake ninja-build pkgconf qt6-base-dev qt6-qpa-plugins qt6-wayland qt6-multimedia-dev
    libqt6opengl6-dev 'qt6-svg-dev|libqt6svg6-dev' 'qt6-svg-plugins|libqt6svg6 (<< 6.7)' libgl-dev libyaml-cpp-dev
    zlib1g-dev libsdl2-dev fonts-dejavu-core fonts-dosis libgif-dev libxkbcommon-x11-dev libwayland-dev
    # These compile the player of exported web pages.
    clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libclang-rt-19-dev-wasm32)
test_packages=(xvfb xauth xdotool x11-xkb-utils openbox weston dbus libgl1-mesa-dri pulseaudio pulseaudio-utils locales
    pipewire pipewire-pulse wireplumber tiled shared-mime-info)

say() {
    printf '%s\n' "$*" >&2
}

# One a line, with the names that installed packages stand in for.
installed_packages() {
    dpkg-query --show --showformat='${db:Status-Status} ${Package},${Provides}\n' |
        sed -n 's/^installed //p' | tr ',' '\n' | awk 'NF { print $1 }'
}

# is_met NEED INSTALLED. Asking apt instead would add seconds to every start.
is_met() {
    local name relation version
    while IFS=' ()' read -r name relation version; do
        grep -qxF "$name" <<<"$2" || continue
        [[ -n $relation ]] || return 0
        dpkg --compare-versions "$(dpkg-query --show --showformat='${Version}\n' "$name" | sed -n 1p)" \
            "$relation" "$version" && return 0
    done <<<"${1//|/$'\n'}"
    return 1
}

install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        say "This is not Debian or Ubuntu, so nothing will be installed."
        say "If the build fails, install your system's equivalents of: ${*%%|*}"
        return
    fi

    local installed package missing=() as_root=()
    installed=$(installed_packages)
    for package in "$@"; do
        is_met "$package" "$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    say "These packages are missing, and will be installed with apt-get: ${missing[*]%%|*}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "That needs root, and there is no sudo here. Install them as root, then run this again."
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update >&2 || say "Some package lists could not be updated. Trying with those at hand."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get satisfy --yes --no-install-recommends --no-remove "${missing[@]}" >&2
}

# Arguments go to CMake. A build folder that is already there keeps its generator and build type.
configure() {
    if [[ -f $build/CMakeCache.txt ]]; then
        cmake -S "$root" -B "$build" --log-level=WARNING "$@"
    else
        cmake -S "$root" -B "$build" --preset release --log-level=WARNING "$@"
    fi
}

compile() {
    # Qt's tools warn in a locale that is not UTF-8.
    LC_ALL=C.UTF-8 cmake --build "$build" --parallel "$jobs" --target "$1"
}
