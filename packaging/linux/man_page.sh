#!/usr/bin/env bash
# Prints the man page of the program given. Its commands and options are read from the program's own --help.
set -euo pipefail
program=$1
export LC_ALL=C.UTF-8

# Turns one --help into roff, less the options that every command shares.
# Each line of text starts with \&, or roff would take one that starts with a dot, as in ".gif", for a macro.
roff_of_help() {
    "$program" "$@" --help | sed 's/\\/\\e/g; s/-/\\-/g; s/\x27/\\(aq/g' | awk -F '  +' '
        NR == 1 { sub(/^Usage: /, ""); sub(/ $/, ""); print ".SS " $0 }
        NR == 2 { print "\\&" $0 }
        /\\-\\-(help|version) / { next }
        /^  \\-/ { sub(/</, "\\fI", $2); sub(/>/, "", $2); print ".TP\n\\fB" $2 "\\fR\n\\&" $3 }
        /^   / { print "\\&" $2 }'
}

cat <<END
.TH MAZEWRIGHT 6 "" "$("$program" --version)"
.SH NAME
mazewright \- a maze-chase arcade game and its level studio
.SH SYNOPSIS
.B mazewright
.RI [ COMMAND "] [" options "] [" FILE ]
.SH DESCRIPTION
Play two built-in campaigns, or draw a maze and play it at once.
.I FILE
is a level, a campaign, a level card, a text file with a share code in it, or a replay.
A window opens only for
.BR play ,
.B edit
or no command; the rest need no display.
.SH OPTIONS
Every command takes these.
.TP
.B \-h, \-\-help
Show the command's options.
.TP
.B \-v, \-\-version
Show the version.
.SH COMMANDS
END
roff_of_help
for command in $("$program" --help | awk '/^  [a-z]/ { print $1 }'); do
    roff_of_help "$command"
done
cat <<'END'
.SH EXIT STATUS
.TP
.B 0
Done. Warnings and lost games count as done.
.TP
.B 1
The level has errors, the replay diverges, or the round is not proven.
.TP
.B 2
A file could not be read or written, or the command was mistyped.
.SH EXAMPLES
.nf
mazewright generate \-o maze.yaml
mazewright edit maze.yaml
mazewright render maze.yaml \-o card.png
.fi
.SH FILES
These are under the prefix of the installation, such as
.IR /usr .
.TP
.I share/doc/mazewright/README.md
The start of the manual.
.TP
.I share/mazewright/levels
The built-in levels, to copy and change.
.TP
.I share/mazewright/level.schema.json
A JSON Schema of level files, for text editors.
END
