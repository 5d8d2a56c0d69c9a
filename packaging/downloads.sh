# shellcheck shell=bash
# What both downloads carry beside the program and its libraries: our typefaces, and the licenses of all of it.

# copy_fonts FOLDER
copy_fonts() {
    install -D --mode=644 --target-directory="$1/fonts" /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono}.ttf
}

# start_licenses FOLDER
start_licenses() {
    # Debian's copyright files point to these texts.
    install -D --mode=644 --target-directory="$1/common-licenses" /usr/share/common-licenses/*
    cat >"$1/README.txt" <<END
Mazewright comes with the libraries and typefaces below. Each has a file here with its authors and its license.
Where one names /usr/share/common-licenses, see the folder common-licenses.

Qt is used under the GNU LGPL 3. Its files are separate from the program, and you may replace them.

Each was built from the Debian source package of that name and version, unchanged. To get the source, run
"apt-get source NAME=VERSION" on Debian $(cut -d . -f 1 /etc/debian_version), or look it up in Debian's snapshot archive.

END
}

# add_license FOLDER NAME VERSION FILE
add_license() {
    [[ ! -f $1/$2.txt ]] || return 0
    install --mode=644 "$4" "$1/$2.txt"
    echo "$2 $3" >>"$1/README.txt"
}

# add_installed_license FOLDER PACKAGE
add_installed_license() {
    local name version
    read -r name version < <(dpkg-query --show --showformat='${source:Package} ${source:Version}\n' "$2")
    add_license "$1" "$name" "$version" "/usr/share/doc/${2%:*}/copyright"
}
