# shellcheck shell=bash
# Completion for mazewright. Commands and options are read from the program's own --help.

_mazewright_offer() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@")
}

_mazewright_offer_files() {
    compopt -o filenames 2>/dev/null
    _mazewright_offer -f -- "$1"
}

_mazewright() {
    local program=${1/#\~\//$HOME/} word=$2 previous=$3 help commands='' options value
    # Bash splits --option=value into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    COMPREPLY=()

    help=$("$program" --help 2>/dev/null) || return
    commands=$(awk '/^  [a-z]/ { print $1 }' <<<"$help")
    if ((COMP_CWORD > 1)); then
        grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands" && help=$("$program" "${COMP_WORDS[1]}" --help)
        commands=''
    fi
    # A line for each option, such as "-o --output <OUT>".
    options=$(awk -F '  +' '/^  -/ { sub(/,/, "", $2); print $2 }' <<<"$help")
    value=$(awk -v name="$previous" '($1 == name || $2 == name) && $NF ~ /^</ { print $NF }' <<<"$options")

    if [[ $previous == --renderer ]]; then
        _mazewright_offer -W 'auto opengl software' -- "$word"
    elif [[ $value == '<OUT'* || $value == '<REPLAY>' ]]; then
        _mazewright_offer_files "$word"
    elif [[ -n $value ]]; then
        return
    elif [[ $word == -* || ${help%%$'\n'*} != *FILE* ]]; then
        _mazewright_offer -W "$(grep -oE -- '-[-a-z]+' <<<"$options")" -- "$word"
    else
        _mazewright_offer -W "$commands" -- "$word"
        ((${#COMPREPLY[@]} > 0)) || _mazewright_offer_files "$word"
    fi
}

complete -F _mazewright mazewright
