#!/usr/bin/env bash
# Tries the README's two commands on the last commit, in a Debian that has nothing installed.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=packaging/debian_root.sh
source "$root/packaging/debian_root.sh"

usage() {
    say "Usage, as root: $0 [--mirror URL] [--packages | --set-up-only] 12|13 FOLDER
Makes a Debian root in FOLDER, or uses again one that it made there. Logs go to FOLDER/logs.
  --mirror URL   Where Debian comes from. By default, where this machine's apt gets it.
  --packages     Also make and check the packages, and install the .deb.
  --set-up-only  Stop when the root has the packages that the commands would install."
    exit 2
}

mirror='' extent=commands
while [[ ${1:-} == -* ]]; do
    case $1 in
    --mirror) mirror=${2:-} && shift ;;
    --packages | --set-up-only) extent=${1#--} ;;
    *) usage ;;
    esac
    shift || usage
done
(($# == 2 && EUID == 0)) || usage
[[ $1 == 12 || $1 == 13 ]] || usage
folder=$(realpath --canonicalize-missing "$2")
test_log=mazewright/build/Testing/Temporary/LastTest.log

# The root has a clone of its own.
inside() {
    in_debian_root "$folder" "$folder/mazewright" "$@"
}

# step NAME COMMAND... fails if the command does, or if the compiler, CMake or Qt warns.
step() {
    local log=$folder/logs/$1.log
    local warning=':[0-9]+: [Ww]arning|(ld|cc1plus|ninja): warning|CMake.* Warning|Auto(Moc|Rcc).* warning|^QWARN|^qt\.|Detected locale'
    # Tests take the sound server away, and press keys that must do nothing.
    local provoked='pa_context_connect\(\) failed|SoundOutputTest.*Connection terminated|Keyboard event not accepted'
    say "== $1"
    rm -f "$folder/$test_log"
    inside "${@:2}" 2>&1 | tee "$log"
    # CTest shows only the output of tests that fail.
    [[ ! -f $folder/$test_log ]] || cat "$folder/$test_log" >>"$log"
    if grep -E "$warning" "$log" | grep -vE "$provoked" >&2; then
        say "The step '$1' gave the warnings above. See $log."
        # Or the next run would pass by not compiling those files again.
        ! grep -qE ':[0-9]+: warning' "$log" || inside cmake --build build --target clean
        exit 1
    fi
}

make_debian_root "$1" "$folder" "$mirror"
git -C "$root" bundle create --quiet "$folder/tmp/mazewright.bundle" HEAD
inside sh -ec 'git init --quiet; git fetch --quiet /tmp/mazewright.bundle; git checkout --quiet --force FETCH_HEAD'

if [[ $extent == set-up-only ]]; then
    # shellcheck disable=SC2016
    step set-up bash -ec 'source packaging/common.sh; install_missing "${build_packages[@]}" "${test_packages[@]}"'
    exit
fi

step run packaging/run.sh validate levels/campaign.yaml
step test packaging/test.sh
inside localedef --inputfile=en_US --charmap=UTF-8 en_US.UTF-8
step run-with-locale LANG=en_US.UTF-8 packaging/run.sh validate levels/campaign.yaml
step test-with-locale LANG=en_US.UTF-8 packaging/test.sh
if [[ $extent == packages ]]; then
    step package packaging/package.sh --no-bundle
    step check packaging/check.sh
    step install DEBIAN_FRONTEND=noninteractive sh -ec 'apt-get install --yes --reinstall --no-install-recommends ./build/packages/*.deb
        mazewright validate /usr/share/mazewright/levels/campaign.yaml'
fi
say "Debian $1 passes."
