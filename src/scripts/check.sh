# make check: finds the cases and counts the verdicts. The arguments are the compiler's command.
set -u
# Names and contents are bytes, in whatever encoding they came.
export LC_ALL=C
. src/scripts/scratch.sh
. src/scripts/names.sh
. src/scripts/judge.sh

passed=0
failed=0
misnamed=

pass() {
    printf 'ok   %s\n' "$1"
    passed=$((passed + 1))
}

fail() {
    printf 'FAIL %s\n' "$1"
    failed=$((failed + 1))
}

# refuse VERDICT: fails, and asks for the hint on names.
refuse() {
    fail "$1"
    misnamed=yes
}

is_readable() {
    cat "$1" >/dev/null
}

# Listing takes the right to read, and the final dot takes the right to enter.
is_readable_folder() {
    ls "$1/." >/dev/null 2>&1
}

# check_input PROGRAM INPUT ANSWERS, which names a file only if there is just one.
check_input() {
    if [ -n "$3" ] && [ ! -f "$3" ]; then
        refuse "$2: more than one expected output, $3"
    elif ! is_readable "$2"; then
        fail "$2: cannot be read"
    elif [ -n "$3" ] && ! is_readable "$3"; then
        fail "$3: cannot be read"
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
    if ! is_readable_folder "$2" || ! real=$(CDPATH='' cd "$2" && pwd -P); then
        fail "$2: cannot be read"
        return
    fi
    case $3 in
        *":${real%/}/"*)
            fail "$2: a link to a folder above it"
            return
            ;;
    esac
    set -- "$1" "$2" "$3:$real/" # only arguments survive the recursion
    index_names "$2"
    # First list the files under their role and key, so that each can look up its partners.
    mkdir -p "$scratch/$2/.input" "$scratch/$2/.answer" || exit 1
    for file in "$2"/* "$2"/.*; do
        classify "$file"
        case $role in
            input | answer) list=$scratch/$2/.$role/$key ;;
            *) continue ;;
        esac
        others=$(cat "$list" 2>/dev/null)
        printf %s "$file${others:+ and $others}" >"$list" || exit 1
    done
    for file in "$2"/* "$2"/.*; do
        classify "$file"
        case $role in
            input) check_input "$1" "$file" "$(cat "$scratch/$2/.answer/$key" 2>/dev/null)" ;;
            answer) [ -f "$scratch/$2/.input/$key" ] || refuse "$file: not part of a case: no input" ;;
            other) refuse "$file: not part of a case" ;;
            broken) refuse "$file: not part of a case: a broken link" ;;
            packed) refuse "$file: not part of a case: unpack it first" ;;
            folder)
                if is_readable_folder "$file" && [ -z "$(ls -A "$file")" ]; then
                    refuse "$file: not part of a case: nothing in it"
                fi
                check_folder "$1" "$file" "$3"
                ;;
        esac
    done
}

# check_testdata COMPILER...
check_testdata() {
    if [ -d testdata ] && ! is_readable_folder testdata; then
        fail "testdata: cannot be read"
        return
    fi
    for program in betsy gridfill; do
        if ! build "$program" "$@"; then
            fail "src/bin/$program.rs: compile error"
            continue
        fi
        before=$((passed + failed))
        if [ -d "testdata/$program" ]; then check_folder "$program" "testdata/$program" ""; fi
        [ $((passed + failed)) -gt "$before" ] || refuse "testdata/$program: no cases"
    done
    for entry in testdata/* testdata/.*; do
        case $entry in testdata/betsy | testdata/gridfill) continue ;; esac
        classify "$entry"
        [ "$role" = litter ] || fail "$entry: belongs to neither program"
    done
}

check_testdata "$@"
if [ -n "$misnamed" ]; then
    echo "A case is two files in one folder, such as NAME.in with NAME.out, whose names differ only in"
    echo "one word: in, inp or input in one, and out, output, ans or answer in the other."
    echo "These also pair, with any number: a.in1 with a.ou1, I.1 with O.1, and 01 with 01.a."
    echo "A name that starts with ._ or .# is passed over. In any other, an ending such as .in, .out"
    echo "or .ans1 decides, input*.txt is always an input, and output*.txt is always an answer."
fi
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
