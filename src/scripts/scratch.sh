# Sourced from the project's root. Each run builds and works in a new folder of its own,
# so it sees no stale binary or output and touches none of the user's files.
scratch=$PWD/target/scratch.$$

# A signal's trap must call this too: an `exit` inside the EXIT trap would cut that one short.
clean_up() {
    trap '' HUP INT PIPE TERM # so that a second Ctrl-C does not end rm
    rm -rf "$scratch"
}
trap clean_up EXIT
trap 'clean_up; exit 1' HUP INT PIPE TERM
rm -rf "$scratch" && mkdir -p "$scratch" || exit 1

# build PROGRAM COMPILER...: the binary is $scratch/PROGRAM$exe, since Windows adds .exe.
build() {
    program=$1
    shift
    "$@" "src/bin/$program.rs" -o "$scratch/$program" || return
    if [ -f "$scratch/$program.exe" ]; then exe=.exe; else exe=; fi
}

# write_betsy_in: for make run and make bench. An empty N is left for betsy to refuse.
write_betsy_in() {
    printf '%s\n' "${N-7}" >"$scratch/betsy.in"
}
