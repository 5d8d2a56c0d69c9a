#!/usr/bin/env bash
# Checks the .deb that package.sh made, with the desktop's validators and by using each installed file.
set -euo pipefail
# shellcheck source=packaging/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

install_missing lintian desktop-file-utils appstream shared-mime-info libglib2.0-bin man-db

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
dpkg-deb --fsys-tarfile "$build"/packages/*.deb | tar --extract --strip-components=2
PATH=$scratch/bin:$PATH

# expect WHAT TEXT PART
expect() {
    grep -qwF -- "$3" <<<"$2" && return
    say "$1 lacks '$3'. It is: $2"
    exit 1
}

check_version() {
    local version
    version=$(mazewright --version | cut -d ' ' -f 2)
    expect "The changelog's first line" "$(zcat share/doc/mazewright/changelog.gz | sed -n 1p)" "($version)"
    expect "The newest AppStream release" "$(grep -m 1 '<release ' share/metainfo/*.xml)" "\"$version\""
}

# The project has no home page, which AppStream 1 warns of. Older ones refuse an --override for that finding.
check_metainfo() {
    local report
    report=$(LC_ALL=C.UTF-8 appstreamcli validate --no-net --no-color share/metainfo/*.xml) && return
    [[ $(grep -E '^ *[EW]: ' <<<"$report" | awk '{ print $3 }') == url-homepage-missing ]] && return
    say "$report"
    exit 1
}

expect_type() {
    local found
    found=$(XDG_DATA_HOME=$scratch/share gio info --attributes=standard::content-type "$1" | tail -n 1)
    expect "The type of $1" "$found" "$2"
}

check_file_types() {
    XDG_DATA_HOME=$scratch/share update-mime-database share/mime
    mazewright generate --seed 1 -o made.yaml
    mazewright simulate made.yaml --ticks 60 --record game.mwreplay >/dev/null
    printf 'name: Not a maze\nlevels: [debug, info]\n' >other.yaml
    printf 'format: 2\nlevels: [made.yaml]\n' >tour.yaml
    expect_type tour.yaml application/x-mazewright-level
    expect_type made.yaml application/x-mazewright-level
    expect_type share/mazewright/levels/campaign.yaml application/x-mazewright-level
    expect_type share/mazewright/levels/night-fair.yaml application/x-mazewright-level
    expect_type share/mazewright/levels/deep-water.yaml application/x-mazewright-level
    expect_type game.mwreplay application/x-mazewright-replay
    expect_type other.yaml yaml
}

# Without the WebAssembly toolchain the program builds all the same, but refuses this.
check_web_player() {
    mazewright export share/mazewright/levels/campaign.yaml -o page.html
    expect "The exported page" "$(grep -o -m 1 '"module"' page.html)" module
}

# What Tab offers at the end of "mazewright WORD...".
completions() {
    COMP_WORDS=(mazewright "$@")
    COMP_CWORD=$#
    (set +e; _mazewright mazewright "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}")
}

check_man_page_and_completion() {
    local page commands command section option
    page=$(LC_ALL=C MANWIDTH=200 man --local-file share/man/man6/mazewright.6.gz)
    # shellcheck source=packaging/linux/completion.bash
    source share/bash-completion/completions/mazewright
    commands=$(mazewright --help | sed '1,/^Commands/d' | cut -d ' ' -f 3)
    expect "The list of commands" "$commands" validate
    for command in $commands; do
        expect "Completion" "$(completions '')" "$command"
        section=$(sed -n "/^OPTIONS/,/^COMMANDS/p; /^   mazewright $command /,/^ \{0,3\}[^ ]/p" <<<"$page")
        expect "The man page" "$section" "mazewright $command"
        for option in $(mazewright "$command" --help | grep -oE -- ' --?[a-z][-a-z]*'); do
            expect "The man page on $command" "$section" "$option"
            expect "Completion of $command" "$(completions "$command" -)" "$option"
        done
    done
    expect "Completion of a file" "$(completions validate sha)" share
    expect "Completion of a value" "$(completions play --renderer s)" software
}

desktop-file-validate share/applications/mazewright.desktop
check_metainfo
# Newer lintian repeats what check_metainfo overlooks. Older lintian refuses a tag that it does not know.
repeated=appstream-metadata-validation-failed
suppressed=()
[[ ! -f /usr/share/lintian/tags/a/$repeated.tag ]] || suppressed=(--suppress-tags "$repeated")
lintian --fail-on error,warning "${suppressed[@]}" "$build"/packages/*.deb
check_version
check_file_types
check_web_player
check_man_page_and_completion
say "The packages pass."
