# make check: finds the cases and counts the verdicts. The arguments are the compiler's command.
set -u
# Names and contents are bytes, in whatever encoding they came.
export LC_ALL=C
. src/scripts/scratch.sh
. src/scripts/judge.sh
passed=0 failed=0 misnamed=

pass() { printf 'ok   %s\n' "$1"; passed=$((passed + 1)); }
fail() { printf 'FAIL %s\n' "$1"; failed=$((failed + 1)); }
refuse() { fail "$1"; misnamed=yes; }
set_lower() { case $1 in *[A-Z]*) lower=$(printf %s "$1" | tr A-Z a-z) ;; *) lower=$1 ;; esac; }

# apply_rule FOLDER: the key is `name` with = for the last word that gives it a partner there.
apply_rule() {
    rest=$name
    while [ -n "$rest" ]; do
        word=${rest##*[!A-Za-z]} suffix=${name#"$rest"}
        prefix=${rest%"$word"}; rest=${prefix%?}
        set_lower "$word"
        case $lower in
            in | inp | input) role=input partners='out output ans answer' ;;
            out | output | ans | answer) role=answer partners='in inp input' ;;
            *) continue ;;
        esac
        key="$prefix=$suffix"
        for word in $partners; do ls "$1" | grep -Fqixe "$prefix$word$suffix" && return; done
    done
}

# classify PATH: sets `role` to input, answer, folder, litter or other. A case's files share `key`.
classify() {
    role=other name=${1##*/} number=${1##*[!0-9]}
    set_lower "$name"
    # macOS's ._1.in and Emacs's lock .#1.in are only named like cases.
    case $lower in ._* | .\#* | __macosx) role=litter; return ;; .*) role=litter ;; esac
    if [ -d "$1" ] && [ "$role" = other ]; then role=folder; fi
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
        *) [ "$role" = litter ] || apply_rule "${1%/*}" ;;
    esac
}

# check_input PROGRAM INPUT ANSWERS, which names a file only if there is just one.
check_input() {
    if [ -n "$3" ] && [ ! -f "$3" ]; then
        refuse "$2: more than one expected output, $3"
    elif [ -n "$3" ] && is_too_large "$3"; then
        fail "$3: too large for any program here to match: over 2 MiB"
    elif [ -z "$3" ] || ! expected=$(expected_text "$3") || [ -z "$expected" ]; then
        refuse "$2: no expected output"
    else
        judge "$1" "$2" "$expected" stdio
        if [ "$1" = betsy ]; then judge "$1" "$2" "$expected" files; fi
    fi
}

# check_folder PROGRAM FOLDER ABOVE, where ABOVE lists the real paths of the folders that led here.
check_folder() {
    real=$(CDPATH='' cd "$2" && pwd -P) || { fail "$2: cannot be read"; return; }
    case $3 in *":${real%/}/"*) fail "$2: a link to a folder above it"; return ;; esac
    set -- "$1" "$2" "$3:$real/" # only arguments survive the recursion
    # First list the files under their role and key, so that each can look up its partners.
    mkdir -p "$scratch/$2/.input" "$scratch/$2/.answer" || exit 1
    for file in "$2"/* "$2"/.*; do
        classify "$file"
        case $role in input | answer) list=$scratch/$2/.$role/$key ;; *) continue ;; esac
        others=$(cat "$list" 2>/dev/null)
        printf %s "$file${others:+ and $others}" >"$list" || exit 1
    done
    for file in "$2"/* "$2"/.*; do
        classify "$file"
        case $role in
            input) check_input "$1" "$file" "$(cat "$scratch/$2/.answer/$key" 2>/dev/null)" ;;
            answer) [ -f "$scratch/$2/.input/$key" ] || refuse "$file: not part of a case: no input" ;;
            other) refuse "$file: not part of a case" ;;
            folder) [ -n "$(ls -A "$file")" ] || refuse "$file: not part of a case: nothing in it"
                check_folder "$1" "$file" "$3" ;;
        esac
    done
}

for program in betsy gridfill; do
    build "$program" "$@" || { fail "src/bin/$program.rs: compile error"; continue; }
    before=$((passed + failed))
    if [ -d "testdata/$program" ]; then check_folder "$program" "testdata/$program" ""; fi
    [ $((passed + failed)) -gt "$before" ] || refuse "testdata/$program: no cases"
done
for entry in testdata/* testdata/.*; do
    case $entry in testdata/betsy | testdata/gridfill) continue ;; esac
    classify "$entry"
    [ "$role" = litter ] || fail "$entry: belongs to neither program"
done

[ -z "$misnamed" ] || echo "A case is two files in one folder, such as NAME.in with NAME.out, whose names differ
only in one word: in, inp or input in one, and out, output, ans or answer in the other. I.1 pairs with O.1."
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
