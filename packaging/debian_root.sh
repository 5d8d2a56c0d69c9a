# shellcheck shell=bash disable=SC2154  # The variables come from common.sh.
# A Debian release in a folder, for work that needs another release than this machine's. Source common.sh first.

# Roots and built libraries stay here between runs. It can be deleted at any time.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/mazewright

# make_debian_root 12|13 FOLDER [MIRROR] uses again a root that it made there before.
make_debian_root() {
    local suite=trixie folder=$2 mirror=${3:-}
    [[ $1 == 13 ]] || suite=bookworm
    local stamp=$folder/made-for-mazewright-$suite
    if [[ ! -f $stamp ]]; then
        if [[ -e $folder && -n $(ls -A "$folder") ]]; then
            say "$folder is not empty, and is not a finished Debian $1 root of ours. Delete it, or name another folder."
            exit 1
        fi
        install_missing debootstrap debian-archive-keyring
        # shellcheck disable=SC2016  # The format is apt's.
        [[ -n $mirror ]] || mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
        if [[ -z $mirror ]]; then
            say "This machine's apt knows no Debian mirror. Run apt-get update, and try again."
            exit 1
        fi
        mkdir -p "$folder"
        unshare --mount debootstrap --variant=minbase --include=git "$suite" "$folder" "$mirror"
        # Packages must not start their services.
        install /dev/stdin "$folder/usr/sbin/policy-rc.d" <<<$'#!/bin/sh\nexit 101'
        mkdir "$folder/mazewright" "$folder/logs"
        touch "$stamp"
    fi
    cp --remove-destination /etc/hosts /etc/resolv.conf "$folder/etc"
}

# in_debian_root FOLDER SOURCE COMMAND... runs the command there with no locale, in /mazewright, which shows SOURCE.
# Its mounts and processes are in namespaces of its own: nothing outside sees them, and they end with it.
in_debian_root() {
    # shellcheck disable=SC2016  # For the inner shell.
    unshare --mount --pid --kill-child --mount-proc="$1/proc" \
        sh -ec 'mount --rbind /dev "$0/dev"; mount --bind "$1" "$0/mazewright"; shift; exec chroot "$0" "$@"' "$1" "$2" \
        env --ignore-environment --chdir=/mazewright HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin \
        CMAKE_BUILD_PARALLEL_LEVEL="$jobs" "${@:3}"
}

# need_debian 12|13 ARGUMENT... returns on that release. On any other it runs the calling script again in such a root,
# and exits.
need_debian() {
    [[ $(cut -d . -f 1 /etc/debian_version 2>/dev/null) != "$1" ]] || return 0
    local status=0
    if ((EUID != 0)); then
        say "This needs Debian $1, which will be set up in $cache. That takes root."
        exec sudo env XDG_CACHE_HOME="${cache%/*}" "$0" "${@:2}"
    fi
    make_debian_root "$1" "$cache/debian-$1"
    in_debian_root "$cache/debian-$1" "$root" "$(realpath --relative-to="$root" "$0")" "${@:2}" || status=$?
    [[ ! -d $build ]] || chown -R --reference="$root" "$build"
    exit "$status"
}
