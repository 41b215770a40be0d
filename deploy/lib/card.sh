# shellcheck shell=bash
# Reading and changing the partitions of the card image $card without mounting them, so with no root.

card=${card:?}
export MTOOLS_SKIP_CHECK=1

# One line for each partition: its first sector, its sectors and its type.
partitions() {
    sfdisk --quiet --dump "$card" 2>/dev/null |
        sed -nE 's/.* : start= *([0-9]+), size= *([0-9]+), type=([0-9A-Fa-f-]+).*/\1 \2 \3/p'
}

# offset NUMBER: where a partition starts, in bytes.
offset() { echo $(($(partitions | sed -n "$1s/ .*//p") * 512)); }

# probe NUMBER TAG
probe() { blkid --probe --offset "$(offset "$1")" --match-tag "$2" --output value "$card" || true; }

# in_boot MTOOL ARGUMENT...
in_boot() { "$1" -i "$card@@$(offset 1)" "${@:2}"; }

root_volume() { echo "$card?offset=$(offset 2)"; }

# in_root COMMAND: what debugfs says to it.
in_root() { debugfs -R "$1" "$(root_volume)" 2>/dev/null; }

root_has() { [[ $(in_root "stat \"$1\"") ]]; }

# take_from_root STAGE FILE...: copies those that exist below STAGE, with their owners and modes.
take_from_root() {
    local file
    for file in "${@:2}"; do
        mkdir -p "$1${file%/*}"
        ! root_has "$file" || in_root "dump -p \"$file\" \"$1$file\""
    done
}

# The debugfs commands that lay the folder STAGE over the root. Folders that exist stay as they are.
overlay_commands() {
    local kind mode user group path
    find "$1" -mindepth 1 -printf '%y %m %U %G /%P\n' | while read -r kind mode user group path; do
        if root_has "$path"; then
            [[ $kind != d ]] || continue
            echo "rm \"$path\""
        fi
        echo "cd \"${path%/*}/\""
        case $kind in
            d) echo "mkdir \"${path##*/}\"" && mode=$((8#40000 + 8#$mode)) ;;
            l) echo "symlink \"${path##*/}\" \"$(readlink "$1$path")\"" && mode=$((8#120777)) ;;
            *) echo "write \"$1$path\" \"${path##*/}\"" && mode=$((8#100000 + 8#$mode)) ;;
        esac
        printf 'set_inode_field "%s" %s\n' "$path" "mode $mode" "$path" "uid $user" "$path" "gid $group"
    done
}

# lay_over_root STAGE
lay_over_root() {
    local complaints
    overlay_commands "$1" >"$1.commands"
    # debugfs exits 0 whatever goes wrong, and its first line is its version.
    complaints=$(debugfs -w -f "$1.commands" "$(root_volume)" 2>&1 >/dev/null | sed 1d)
    [[ -z $complaints ]] || die "the root partition could not be changed: $(head -n 3 <<<"$complaints")"
}

root_is_sound() { e2fsck -fn "$(root_volume)" >/dev/null 2>&1; }
