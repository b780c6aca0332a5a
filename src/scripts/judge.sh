# Sourced by check.sh. Runs one case, and gives its verdict to `pass` or `fail`.
seconds=${TIME_LIMIT:-10}
case $seconds in
    0* | *[!0-9]*)
        printf "TIME_LIMIT is '%s'; expected whole seconds, from 1\n" "$seconds" >&2
        exit 1
        ;;
esac

# run_limited PROGRAM INPUT: runs in $box/cwd, and leaves $box/late if time runs out.
# POSIX has no `timeout`, and `ulimit -t` would miss a program that hangs without spinning.
run_limited() {
    (
        # Stops a runaway writer, in the shells that can: MSYS2's refuses.
        ulimit -f 2048 2>/dev/null
        cd "$box/cwd" && exec "$scratch/$1$exe"
    ) <"$2" >"$box/stdout" 2>"$box/stderr" &
    pid=$!
    (
        waited=0
        # Not `while`: a limit too large for the shell fails every comparison.
        until [ $((waited += 1)) -gt "$seconds" ]; do sleep 1; done
        : >"$box/late"
        kill -9 "$pid"
    ) >/dev/null 2>&1 &
    watchdog=$!
    trap 'kill -9 "$pid" "$watchdog"; clean_up; exit 1' HUP INT TERM
    wait "$pid"
    status=$?
    trap 'clean_up; exit 1' HUP INT TERM
    kill -9 "$watchdog"
    wait "$watchdog"
    return "$status"
} 2>/dev/null

# is_too_large FILE: whether it stands for over 2 MiB, the most that the ulimit above means in any
# shell. Blanks and NULs may be padding, but UTF-16 with CRLF at most quadruples a text.
is_too_large() {
    bytes=$(wc -c <"$1")
    [ $((bytes)) -le 8388608 ] || return 0
    bytes=$(tr -d '\000\t\n\r ' <"$1" | wc -c)
    [ $((bytes)) -gt 2097152 ]
}

# expected_text FILE: the answer in a file, however it was saved. Empty if there is none.
expected_text() {
    od -An -v -tu1 "$1" | awk -v forgiving=1 -f src/scripts/visible.awk
}

# written_text FILE EXPECTED: exactly what a program wrote, but not far past the right length.
# The 2000 spare bytes fold into more lines than short_diff shows, so its mark covers this cut too.
written_text() {
    if [ -f "$1" ]; then
        od -An -v -tu1 -N $((${#2} + 2000)) "$1" | awk -f src/scripts/visible.awk
    else
        printf '%s\n' '\ (no file)'
    fi
}

# diff_lines TEXT: folded, so that no difference is cut off, and with no unseen blank at an edge.
diff_lines() {
    printf '%s\n' "$1" | fold -w 100 | sed -e 's/^ /\\x20/' -e 's/ $/\\x20/'
}

# short_diff EXPECTED_TEXT WRITTEN_TEXT: the first four lines that differ on each side.
# Fails if it cuts the written side.
short_diff() {
    diff_lines "$1" >"$box/expected"
    diff_lines "$2" >"$box/written"
    (cd "$box" && diff -U 0 expected written) | awk '
        NR <= 2 { print $1, $2; next } # the headers, less their times
        /^@/ { hunk = $0 "\n"; next }
        { side = substr($0, 1, 1) }
        ++count[side] <= 4 { print hunk $0; hunk = "" }
        count[side] == 5 { print side " [the rest is cut]" }
        END { exit (count["+"] > 4) }'
}

# excerpt LABEL: prints the lines of standard input that excerpt.awk picks. A NUL would make grep
# call the report binary, and a backspace, CR or escape could overwrite it, so each shows as "?".
excerpt() {
    tr '\000\b\r\033' '????' >"$box/stream"
    awk -v label="$1" -f src/scripts/excerpt.awk "$box/stream" "$box/stream"
}

# judge PROGRAM INPUT EXPECTED_TEXT MODE, where MODE is "files" or "stdio".
judge() {
    name="$2 ($4)"
    box=$scratch/case.$((passed + failed))
    mkdir -p "$box/cwd" || exit 1
    input=$2
    output=$box/stdout
    if [ "$4" = files ]; then
        cp "$input" "$box/cwd/$1.in" || exit 1
        input=/dev/null
        output=$box/cwd/$1.out
    fi
    run_limited "$1" "$input"
    status=$?
    written=$(written_text "$output" "$3")
    if [ "$4" = files ]; then rm -f "$box/cwd/$1.in" "$output" 2>/dev/null; fi
    left=$(ls -A "$box/cwd" | paste -s -d ' ' -)

    if [ -e "$box/late" ]; then
        fail "$name: time-out after $seconds s"
    elif [ "$status" -gt 128 ] && [ "$(kill -l "$status" 2>/dev/null)" = XFSZ ]; then
        fail "$name: output limit, stopped after writing over 1 MiB"
    elif [ "$status" -ne 0 ]; then
        fail "$name: crash, exit status $status"
    elif [ "$written" != "$3" ]; then
        fail "$name: wrong answer"
    elif [ -s "$box/stderr" ] || { [ "$4" = files ] && [ -s "$box/stdout" ]; }; then
        fail "$name: stray output"
    elif [ -n "$left" ]; then
        fail "$name: stray file $left"
    else
        pass "$name"
        return
    fi
    # Each source has its own cap. Together they stay under 60 lines and 12 KB.
    {
        if ! short_diff "$3" "$written" || [ "$4" = files ]; then
            excerpt "standard output" <"$box/stdout"
        fi
        excerpt "standard error" <"$box/stderr"
        printf %s "$left" | excerpt "files left behind"
    } | sed 's/^/     /'
}
