# Sourced from the project's root. Each run builds and works in a new folder of its own,
# so it sees no stale binary or output and touches none of the user's files.
scratch=$PWD/target/scratch.$$
rm -rf "$scratch" && mkdir -p "$scratch" || exit 1
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT PIPE TERM

# build PROGRAM COMPILER...: the binary is $scratch/PROGRAM$exe, since Windows adds .exe.
build() {
    program=$1
    shift
    "$@" "src/bin/$program.rs" -o "$scratch/$program" || return
    if [ -f "$scratch/$program.exe" ]; then exe=.exe; else exe=; fi
}
