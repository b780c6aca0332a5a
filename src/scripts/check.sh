# make check. The arguments are the compiler's command.
set -u
. src/scripts/scratch.sh

seconds=${TIME_LIMIT:-10}
case $seconds in
    0* | *[!0-9]*) echo "TIME_LIMIT is '$seconds'; expected whole seconds, from 1" >&2; exit 1 ;;
esac
passed=0
failed=0

fail() {
    printf 'FAIL %s\n' "$1"
    failed=$((failed + 1))
}

# run_limited PROGRAM INPUT: runs in $box/cwd, and leaves $box/late if time runs out.
# POSIX has no `timeout`, and `ulimit -t` would miss a program that hangs without spinning.
run_limited() {
    (cd "$box/cwd" && ulimit -f 2048 && exec "$scratch/$1") <"$2" >"$box/stdout" 2>"$box/stderr" &
    pid=$!
    (
        waited=0
        while [ "$waited" -lt "$seconds" ]; do
            sleep 1
            waited=$((waited + 1))
        done
        : >"$box/late"
        kill -9 "$pid"
    ) >/dev/null 2>&1 &
    watchdog=$!
    trap 'kill -9 "$pid" "$watchdog"; exit 1' HUP INT TERM
    wait "$pid"
    status=$?
    trap 'exit 1' HUP INT TERM
    kill -9 "$watchdog"
    wait "$watchdog"
    return "$status"
} 2>/dev/null

# judge PROGRAM STEM MODE, where MODE is "files" or "stdio".
judge() {
    name="$2.in ($3)"
    box=$scratch/case.$((passed + failed))
    mkdir -p "$box/cwd" || exit 1
    input=$2.in
    output=$box/stdout
    if [ "$3" = files ]; then
        cp "$input" "$box/cwd/$1.in" || exit 1
        input=/dev/null
        output=$box/cwd/$1.out
    fi
    run_limited "$1" "$input"
    status=$?
    diff -u "$2.out" "$output" >"$box/diff" 2>&1
    differs=$?

    if [ -e "$box/late" ]; then
        fail "$name: time-out after $seconds s"
    elif [ "$status" -ne 0 ]; then
        fail "$name: crash, exit status $status"
    elif [ "$differs" -ne 0 ]; then
        fail "$name: wrong answer"
    elif [ -s "$box/stderr" ] || { [ "$3" = files ] && [ -s "$box/stdout" ]; }; then
        fail "$name: stray output"
    else
        printf 'ok   %s\n' "$name"
        passed=$((passed + 1))
        return
    fi
    cat "$box/diff" "$box/stderr" | awk '{ print "     " substr($0, 1, 200) } NR == 20 { exit }'
}

# check_folder PROGRAM
check_folder() {
    for file in "testdata/$1"/*; do
        stem=${file%.*}
        if [ ! -e "$file" ]; then
            fail "$file: no cases"
        elif [ "$file" = "$stem.out" ] && [ -f "$stem.in" ]; then
            continue
        elif [ "$file" != "$stem.in" ]; then
            fail "$file: not part of a NAME.in, NAME.out pair"
        elif [ ! -s "$stem.out" ]; then
            fail "$file: no expected output"
        else
            judge "$1" "$stem" stdio
            if [ "$1" = betsy ]; then judge "$1" "$stem" files; fi
        fi
    done
}

for program in betsy gridfill; do
    if build "$program" "$@"; then
        check_folder "$program"
    else
        fail "src/bin/$program.rs: compile error"
    fi
done
for entry in testdata/*; do
    case $entry in
        testdata/betsy | testdata/gridfill) ;;
        *) fail "$entry: belongs to neither program" ;;
    esac
done

echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
