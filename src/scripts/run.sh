# make run. The arguments are the compiler's command.
set -eu
. src/scripts/scratch.sh

build betsy "$@"
build gridfill "$@"
write_betsy_in
cd "$scratch"
"./betsy$exe"
cat betsy.out
"./gridfill$exe"
