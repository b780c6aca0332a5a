# Sourced by check.sh. Tells from a file's name what it is, and which case it belongs to.

# set_lower TEXT: sets `lower`. A process is slow to start, so only a text with capitals gets one.
set_lower() {
    case $1 in
        *[A-Z]*) lower=$(printf %s "$1" | tr A-Z a-z) ;;
        *) lower=$1 ;;
    esac
}

is_number() {
    case $1 in '' | *[!0-9]*) return 1 ;; esac
}

# index_names FOLDER: notes its names in lower case, so that a look-up need not read the folder.
index_names() {
    mkdir -p "$scratch/$1/.names" || exit 1
    for file in "$1"/*; do
        set_lower "${file##*/}"
        : >"$scratch/$1/.names/$lower"
    done
}

# find_pairing_word FOLDER: finds the word in which `name` differs from its partner's name. That
# word sets `role`, and `key` is the name with = in its place. Of several such words, it takes
# the last that gives a partner in FOLDER's index, or else the first.
find_pairing_word() {
    rest=$name
    while [ -n "$rest" ]; do
        word=${rest##*[!A-Za-z]}
        prefix=${rest%"$word"}
        suffix=${name#"$rest"}
        rest=${prefix%?}
        set_lower "$word"
        case $lower in
            in | inp | input) role=input partners='out output ans answer' ;;
            out | output | ans | answer) role=answer partners='in inp input' ;;
            *) continue ;;
        esac
        key="$prefix=$suffix"
        set_lower "$prefix/$suffix" # both at once: no name holds a slash
        for word in $partners; do
            if [ -e "$scratch/$1/.names/${lower%/*}$word${lower#*/}" ]; then return; fi
        done
    done
}

# classify PATH: sets `role` to input, answer, folder, broken (a link), litter, packed or other.
# A case's files share `key`. ._1.in and .#1.in are litter at once. Any other hidden name starts as
# litter, but for a file the first form that fits in the long list overrides that: so .1.in is an
# input, as is readme.in. Only what is still `other` meets the last list and the one-word rule: so
# .a.inp and license.in.1 are litter.
classify() {
    role=other
    name=${1##*/}
    number=${1##*[!0-9]}
    set_lower "$name"
    case $lower in
        # macOS's ._1.in and Emacs's lock .#1.in are only named like cases.
        ._* | .\#* | __macosx)
            role=litter
            return
            ;;
        .*) role=litter ;;
    esac
    if [ -d "$1" ] && [ "$role" = other ]; then role=folder; fi
    if [ ! -e "$1" ] && [ "$role" = other ]; then role=broken; fi
    if [ ! -e "$1" ] && [ ! -L "$1" ]; then role=litter; fi # a glob that matched nothing
    [ -f "$1" ] || return
    case $lower in *.txt) name=${name%.*}.txt ;; esac
    # These forms come first, whatever other words a name holds. A final 1 stands for any number.
    case ${lower%"$number"}${number:+1} in
        *.in | *.in1) role=input key="${name%.*}.=$number" ;;
        *.out | *.ans | *.ou1 | *.out1 | *.ans1) role=answer key="${name%.*}.=$number" ;;
        input*.txt) role=input key="=${name#?????}" ;;
        output*.txt) role=answer key="=${name#??????}" ;;
        i.1) role=input key=$number ;;
        o.1) role=answer key=$number ;;
        # Polygon's 01 and 01.a, whose key keeps them apart from I.01 and O.01
        1) role=input key=$lower.a ;;
        [0-9]*.a) if is_number "${lower%.a}"; then role=answer key=$lower; fi ;;
        # Notes and pictures
        readme* | licen[cs]e* | copying | notes | notes.txt | *.desc | *.hint) role=litter ;;
        *.md | *.rst | *.pdf | *.htm | *.html | *.eps | *.svg) role=litter ;;
        *.png | *.jpg | *.jpeg | *.gif | *.bmp | *.webp | *.tif | *.tiff) role=litter ;;
        # Judges' settings
        *.yaml | *.yml | *.toml | *.ini | *.cfg | *.conf) role=litter ;;
        info | info.json | config.json | data.json | problem.json | problem.xml) role=litter ;;
        # What editors, archivers and file managers leave
        *~ | \#*\# | \~\$* | *.bak | *.orig | *.save | *.sw[op]) role=litter ;;
        thumbs.db | pax_global_header | *zone.identifier) role=litter ;;
    esac
    [ "$role" = other ] || return
    case $lower in
        # Not .z, which may be the last of a series: betsy.in.a to betsy.in.z.
        *.gz | *.gzip | *.bz2 | *.xz | *.zst | *.zstd | *.br) role=packed ;;
        *.lz | *.lz4 | *.lzma | *.lzo) role=packed ;;
        *.zip | *.7z | *.rar | *.tar | *.tgz | *.tbz2 | *.txz) role=packed ;;
        *) find_pairing_word "${1%/*}" ;;
    esac
}
