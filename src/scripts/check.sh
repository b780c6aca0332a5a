# make check: finds the cases and counts the verdicts. The arguments are the compiler's command.
set -u
# Names and contents are bytes, in whatever encoding they came.
export LC_ALL=C
. src/scripts/scratch.sh
. src/scripts/judge.sh

passed=0
failed=0

pass() {
    printf 'ok   %s\n' "$1"
    passed=$((passed + 1))
}

fail() {
    printf 'FAIL %s\n' "$1"
    failed=$((failed + 1))
}

# kind PATH: prints input, answer, litter or other. What might hold a case is never litter.
kind() {
    lower=$(printf %s "${1##*/}" | tr '[:upper:]' '[:lower:]')
    if [ ! -e "$1" ] && [ ! -L "$1" ]; then
        echo litter # a glob that matched nothing
    elif [ -f "$1" ]; then
        case $lower in
            ._*) echo litter ;; # macOS writes ._1.in beside 1.in
            *.in) echo input ;;
            *.out | *.ans) echo answer ;;
            # Notes
            readme* | licen[cs]e* | copying | notes | notes.txt) echo litter ;;
            *.md | *.rst | *.pdf | *.htm | *.html | *.desc | *.hint) echo litter ;;
            # Judges' settings
            *.yaml | *.yml | *.toml | *.ini | *.cfg | *.conf) echo litter ;;
            info | info.json | config.json | problem.json | problem.xml) echo litter ;;
            # What archivers, file managers and editors leave
            .* | thumbs.db | pax_global_header | *zone.identifier) echo litter ;;
            *) echo other ;;
        esac
    else
        case $lower in
            . | .. | __macosx | .git | .svn | .idea | .vscode) echo litter ;;
            *) echo other ;;
        esac
    fi
}

# check_input PROGRAM INPUT
check_input() {
    answers=0
    names=
    for candidate in "${2%.*}".[Oo][Uu][Tt] "${2%.*}".[Aa][Nn][Ss]; do
        if [ -f "$candidate" ]; then
            answers=$((answers + 1))
            names=${names:+$names and }$candidate
        fi
    done
    if [ "$answers" -gt 1 ]; then
        fail "$2: more than one expected output, $names"
    elif [ "$answers" -eq 0 ] || ! expected=$(expected_text "$names") || [ -z "$expected" ]; then
        fail "$2: no expected output"
    else
        judge "$1" "$2" "$expected" stdio
        if [ "$1" = betsy ]; then judge "$1" "$2" "$expected" files; fi
    fi
}

has_input() {
    for candidate in "${1%.*}".[Ii][Nn]; do
        if [ -f "$candidate" ]; then return 0; fi
    done
    return 1
}

# check_folder PROGRAM
check_folder() {
    before=$((passed + failed))
    for file in "testdata/$1"/* "testdata/$1"/.*; do
        case $(kind "$file") in
            litter) continue ;;
            input) check_input "$1" "$file"; continue ;;
            answer) if has_input "$file"; then continue; fi ;;
        esac
        fail "$file: not part of a NAME.in, NAME.out pair"
    done
    if [ $((passed + failed)) -eq "$before" ]; then fail "testdata/$1: no cases"; fi
}

for program in betsy gridfill; do
    if build "$program" "$@"; then
        check_folder "$program"
    else
        fail "src/bin/$program.rs: compile error"
    fi
done
for entry in testdata/* testdata/.*; do
    case $entry in
        testdata/betsy | testdata/gridfill) ;;
        *) [ "$(kind "$entry")" = litter ] || fail "$entry: belongs to neither program" ;;
    esac
done

echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
