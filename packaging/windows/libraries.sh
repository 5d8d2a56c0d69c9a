# shellcheck shell=bash disable=SC2154  # The variables come from common.sh and debian_root.sh.
# Builds Qt and our other libraries for Windows, from Debian 13's source packages. Each is built once, and then kept.

export MAZEWRIGHT_WINDOWS_LIBRARIES=$cache/windows/libraries
libraries=$MAZEWRIGHT_WINDOWS_LIBRARIES
toolchain=$root/packaging/windows/toolchain.cmake

# apt with Debian's source packages as its only list, kept apart so that the system's lists stay as they are.
source_apt() {
    local folder=$cache/windows/apt mirror
    # shellcheck disable=SC2016  # The format is apt's.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    mkdir -p "$folder/lists/partial"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$folder/sources.list"
    apt-get --quiet -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$folder/lists" -o Dir::Cache="$folder" -o APT::Sandbox::User=root "$@"
}

# library PACKAGE COMMAND... runs the command in the package's source, and keeps its version and its licenses.
library() {
    local record=$libraries/sources/$1 work=$cache/windows/work/$1
    [[ ! -f $record/version ]] || return 0
    say "Building $1 for Windows."
    if [[ ! -d $work/source ]]; then
        mkdir -p "$work"
        source_apt update
        (cd "$work" && source_apt source --download-only "$1" && dpkg-source --extract ./*.dsc source)
    fi
    (cd "$work/source" && "${@:2}")
    mkdir -p "$record"
    cp "$work/source/debian/copyright" "$record"
    dpkg-parsechangelog --file "$work/source/debian/changelog" --show-field Version >"$record/version"
    rm -rf "$work"
}

with_cmake() {
    cmake -S . -B ../build -G Ninja --log-level=WARNING --toolchain "$toolchain" -DCMAKE_INSTALL_PREFIX="$libraries" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' "$@"
    cmake --build ../build --parallel "$jobs"
    cmake --install ../build
}

qt_module() {
    with_cmake -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF "$@"
}

# Its makefile builds only for the machine that it runs on.
giflib() {
    x86_64-w64-mingw32-gcc-posix -O2 -c {d,e}gif_lib.c gifalloc.c gif_err.c gif_hash.c openbsd-reallocarray.c
    mkdir -p "$libraries"/{lib,include}
    x86_64-w64-mingw32-ar rcs "$libraries/lib/libgif.a" ./*.o
    cp gif_lib.h "$libraries/include"
}

build_libraries() {
    # Debian strips Wintab from the source, so there are no tablet events. Gui does not compile without direct2d.
    library qt6-base qt_module \
        -DFEATURE_{tabletevent,stack_clash_protection,sql,xml,dbus,printsupport,pkg_config,jpeg,vulkan,schannel}=OFF
    library qt6-svg qt_module
    # Multimedia will not configure without it. None of it is shipped.
    library qt6-shadertools qt_module -DCMAKE_CXX_FLAGS_RELEASE=-DNDEBUG
    # It compiles spatial audio even so, with Eigen, and then leaves it out.
    library qt6-multimedia qt_module -DFEATURE_{spatialaudio,ffmpeg}=OFF
    library yaml-cpp with_cmake -DYAML_CPP_BUILD_{TESTS,TOOLS,CONTRIB}=OFF
    library giflib giflib
    library libsdl2 with_cmake -DSDL_{STATIC,TEST,RENDER,VULKAN,OPENGLES}=OFF
}
