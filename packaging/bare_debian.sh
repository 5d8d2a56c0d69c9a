#!/usr/bin/env bash
# Tries the README's two commands on the last commit, in a Debian that has nothing installed.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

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
case $1 in
12) suite=bookworm ;;
13) suite=trixie ;;
*) usage ;;
esac
folder=$(realpath --canonicalize-missing "$2")
stamp=$folder/made-for-mazewright-$suite
test_log=mazewright/build/Testing/Temporary/LastTest.log

make_root() {
    if [[ -e $folder && -n $(ls -A "$folder") ]]; then
        say "$folder is not empty, and is not a finished Debian $1 root of this script's. Name another folder."
        exit 1
    fi
    # shellcheck disable=SC2016  # The format is apt's.
    [[ -n $mirror ]] || mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    if [[ -z $mirror ]]; then
        say "This machine's apt knows no Debian mirror. Run apt-get update, or name one with --mirror."
        exit 1
    fi
    install_missing debootstrap debian-archive-keyring
    unshare --mount debootstrap --variant=minbase --include=git "$suite" "$folder" "$mirror"
    # Packages must not start their services.
    install /dev/stdin "$folder/usr/sbin/policy-rc.d" <<<$'#!/bin/sh\nexit 101'
    mkdir "$folder/mazewright" "$folder/logs"
    touch "$stamp"
}

# Runs a command in the root's clone, with no locale. Its mounts and processes are in namespaces of its own: nothing
# outside sees them, and they end with it.
inside() {
    # shellcheck disable=SC2016  # For the inner shell.
    unshare --mount --pid --kill-child --mount-proc="$folder/proc" \
        sh -ec 'mount --rbind /dev "$0/dev"; exec chroot "$0" "$@"' "$folder" \
        env --ignore-environment --chdir=/mazewright HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin \
        CMAKE_BUILD_PARALLEL_LEVEL="$jobs" "$@"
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

[[ -f $stamp ]] || make_root "$1"
cp --remove-destination /etc/hosts /etc/resolv.conf "$folder/etc"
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
    step package packaging/package.sh
    step check packaging/check.sh
    step install DEBIAN_FRONTEND=noninteractive sh -ec 'apt-get install --yes --reinstall --no-install-recommends ./build/packages/*.deb
        mazewright validate /usr/share/mazewright/levels/campaign.yaml'
fi
say "Debian $1 passes."
