# shellcheck shell=bash
# Adds Debian's packages to an image's files without running anything of theirs, which needs no arm64 machine.

work=${work:?}

# add_package STAGE RELEASE PACKAGE: with all that it needs and STAGE's dpkg database lacks.
add_package() {
    local database=$1/var/lib/dpkg debs=$1.debs files=$1.files deb name
    mkdir -p "$debs/partial" "$files/etc"
    debian_sources "$2"
    debian apt-get -qq -o Dir::State::status="$database/status" -o Dir::Cache::Archives="$debs" \
        --download-only --no-remove --no-upgrade install "$3" >&2 || die "$3 could not be fetched from Debian $2"
    for deb in "$debs"/*.deb; do
        # The base may have it all already.
        [[ -e $deb ]] || return 0
        name=$(dpkg-deb --field "$deb" Package)
        [[ $(dpkg-query --admindir="$database" --show --showformat='${db:Status-Status}' "$name" 2>/dev/null) != installed ]] ||
            die "$3 needs a newer $name than the base has. Download the latest base."
        unpack "$files" "$deb"
        [[ $(dpkg-deb --field "$deb" Multi-Arch) != same ]] || name+=:arm64
        dpkg-deb --fsys-tarfile "$deb" | tar -t | sed 's|^\./$|/.|; s|^\./|/|; s|/$||' >"$database/info/$name.list"
        { dpkg-deb --field "$deb" && printf 'Status: install ok installed\n\n'; } >>"$database/status"
    done
    cp -a "$files"/{etc,usr} "$1"
}
