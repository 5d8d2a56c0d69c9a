#!/usr/bin/env bash
# Makes the bundle for any Linux: the program with Qt and our other libraries, built against Debian 12's glibc.
# Arguments go to CMake.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"
# shellcheck source=packaging/debian_root.sh
source "$root/packaging/debian_root.sh"
# shellcheck source=packaging/downloads.sh
source "$root/packaging/downloads.sh"

# Every desktop has these, and they must be its own, to match its drivers, servers and settings.
desktop_libraries='^(ld-linux.*|lib(c|m|dl|rt|resolv|pthread|stdc\+\+|gcc_s|z|zstd|GL|GLX|EGL|OpenGL|gbm|drm|X11|X11-xcb|'
desktop_libraries+='X(ext|cursor|i|fixes|randr)|xcb|xcb-(shm|render|randr|sync|xfixes|glx)|wayland-.*|fontconfig|freetype|'
desktop_libraries+='harfbuzz|png16|g(lib|object|io|thread)-2.0|dbus-1|udev|pulse|asound|gssapi_krb5))\.so'
plugins=(platforms/libq{xcb,offscreen,wayland-generic,wayland-egl}.so xcbglintegrations/*.so imageformats/libq{svg,gif,jpeg}.so
    iconengines/libqsvgicon.so platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so
    platformthemes/libqxdgdesktopportal.so wayland-shell-integration/libxdg-shell.so wayland-decoration-client/*.so
    wayland-graphics-integration-client/libqt-plugin-wayland-egl.so)

# carry FILE FOLDER copies a library, and then all that it needs and a desktop may lack.
carry() {
    [[ ! -f $2/${1##*/} ]] || return 0
    install -D --mode=644 --target-directory="$2" "$1"
    add_installed_license "$licenses" "$(dpkg-query --search "*/$(basename "$(realpath "$1")")" | sed -n '1s/: .*//p')"
    link_to_bundle "$2/${1##*/}"
}

link_to_bundle() {
    local needed
    for needed in $(patchelf --print-needed "$1"); do
        [[ $needed =~ $desktop_libraries ]] || carry "$(ldd "$1" | awk -v name="$needed" '$1 == name { print $3 }')" "$bundle/lib"
    done
    patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to="${1%/*}" "$bundle/lib")" "$1"
}

need_debian 12 "$@"
install_missing "${build_packages[@]}" patchelf xz-utils qt6-xdgdesktopportal-platformtheme
packages=$build/packages
# In a root, the build folder is another system's.
[[ ! -e /made-for-mazewright-bookworm ]] || build=$build/debian-12
configure "$@"
compile mazewright

name=mazewright-$("$build/mazewright" --version | cut -d ' ' -f 2)-linux-$(uname -m)
bundle=$build/bundle/$name
licenses=$bundle/share/doc/mazewright/licenses
umask 022
rm -rf "$build/bundle"
cmake --install "$build" --prefix "$bundle" --strip >/dev/null
mkdir "$bundle/lib"
start_licenses "$licenses"
copy_fonts "$bundle/share/mazewright"
add_installed_license "$licenses" fonts-dejavu-core
add_installed_license "$licenses" fonts-dosis
link_to_bundle "$bundle/bin/mazewright"
link_to_bundle "$bundle/libexec/mazewright/mazewright-speaker"
for plugin in "${plugins[@]}"; do
    # shellcheck disable=SC2231  # It may be a pattern.
    for file in "$(qtpaths6 --plugin-dir)"/$plugin; do
        carry "$file" "$bundle/lib/plugins/${plugin%/*}"
    done
done
printf '[Paths]\nPrefix=..\nPlugins=lib/plugins\nData=share/mazewright\n' >"$bundle/bin/qt.conf"
sed 's|^Prefix=..|&/..|' "$bundle/bin/qt.conf" >"$bundle/libexec/mazewright/qt.conf"
ln -s bin/mazewright "$bundle/mazewright"

mkdir -p "$packages"
tar --create --owner=0 --group=0 --directory="$build/bundle" "$name" | xz --threads=0 >"$packages/$name.tar.xz"
say "Made $packages/$name.tar.xz."
