# shellcheck shell=bash
# What the deploy scripts share: the work folder, messages, and arm64 packages from Debian bookworm.
# apt runs on a state folder of its own, so nothing here needs root or changes the host.

repository=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(realpath -m "${TRADEBENCH_WORK:-$repository/target/deploy}")
keyring=/usr/share/keyrings/debian-archive-keyring.gpg
PATH=$PATH:/usr/sbin:/sbin
umask 022

say() { echo "$*" >&2; }

die() {
    say "${0##*/}: $*"
    exit 1
}

# require COMMAND_OR_FILE:PACKAGE...
require() {
    local need missing=()
    for need; do
        [[ $need = /* && -e ${need%:*} ]] || command -v "${need%:*}" >/dev/null || missing+=("${need#*:}")
    done
    ((${#missing[@]} == 0)) || die "some tools are missing. Run: sudo apt install ${missing[*]}"
}

debian_mirror() {
    local mirror=${DEBIAN_MIRROR:-}
    # shellcheck disable=SC2016 # The field is apt's to expand.
    [[ $mirror ]] || mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [[ $mirror ]] || die "apt knows no Debian archive. On Debian, run: sudo apt update." \
        "Elsewhere, set DEBIAN_MIRROR to the address of a Debian mirror."
    echo "$mirror"
}

# debian_sources SUITE...: chooses where the functions below take packages from.
debian_sources() {
    local mirror suite host
    mirror=$(debian_mirror)
    host=$(dpkg --print-architecture)
    mkdir -p "$work"/apt/{lists/partial,archives/partial,empty}
    : >"$work/apt/status"
    for suite; do
        echo "deb [signed-by=$keyring] $mirror $suite main"
    done >"$work/apt/sources.list"
    cat >"$work/apt/config" <<END
Dir::State "$work/apt";
Dir::State::status "$work/apt/status";
Dir::Cache "$work/apt";
Dir::Etc::SourceList "$work/apt/sources.list";
Dir::Etc::SourceParts "$work/apt/empty";
Dir::Etc::PreferencesParts "$work/apt/empty";
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
#clear APT::Architectures;
APT::Architecture "arm64";
APT::Architectures { "arm64"; "$host"; };
APT::Install-Recommends "false";
APT::Sandbox::User "$(id -un)";
Acquire::Languages "none";
END
    debian apt-get -qq update --error-on=any
}

# debian apt-get|apt-cache ARGUMENT...
debian() { "$1" -c "$work/apt/config" "${@:2}"; }

# unpack FOLDER DEB...: unpacks over a merged /usr and runs no maintainer script.
unpack() {
    local root=$1 folder deb
    for folder in bin lib sbin; do
        mkdir -p "$root/usr/$folder"
        ln -sfn "usr/$folder" "$root/$folder"
    done
    for deb in "${@:2}"; do
        dpkg-deb --fsys-tarfile "$deb" | tar -x --keep-directory-symlink -C "$root"
    done
}

# download FOLDER PACKAGE...: exactly these packages.
download() {
    mkdir -p "$1"
    (cd "$1" && debian apt-get -qq download "${@:2}")
}
