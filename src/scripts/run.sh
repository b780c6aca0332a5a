# make run. The arguments are the compiler's command.
set -eu
. src/scripts/scratch.sh

build betsy "$@"
build gridfill "$@"
cd "$scratch"
printf '%s\n' "$N" >betsy.in
"./betsy$exe"
cat betsy.out
"./gridfill$exe"
