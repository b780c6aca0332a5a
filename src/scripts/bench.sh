# make bench. The arguments are the compiler's command.
set -eu
. src/scripts/scratch.sh

fail() {
    printf 'make bench: %s\n' "$1" >&2
    exit 1
}

# answer PROGRAM FILE: runs a binary in the scratch folder and prints its answer.
answer() (
    cd "$scratch" && rm -f betsy.out && "./$2$exe" </dev/null || exit 1
    if [ "$1" = betsy ]; then cat betsy.out; fi
)

# bench PROGRAM OTHER, where OTHER is a path or empty.
bench() {
    ours=$(answer "$1" "$1")
    commands=./$1$exe
    if [ -n "$2" ]; then
        if [ ! -f "$2" ] || [ ! -x "$2" ]; then fail "$2 is not an executable file"; fi
        cp -- "$2" "$scratch/other-$1$exe"
        theirs=$(answer "$1" "other-$1") || fail "$2 failed or left no answer"
        [ "$theirs" = "$ours" ] || fail "$2 answers '$theirs'; expected $ours"
        commands="$commands ./other-$1$exe"
    fi
    # Unquoted, to give hyperfine one command or two.
    (cd "$scratch" && hyperfine --shell=none --warmup 2 $commands)
}

command -v hyperfine >/dev/null ||
    fail "hyperfine is missing: install it with apt, brew or 'cargo install hyperfine'"
build betsy "$@"
build gridfill "$@"
write_betsy_in
bench betsy "${BETSY:-}"
bench gridfill "${GRIDFILL:-}"
