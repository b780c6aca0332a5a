# For GNU and BSD make. Recipes use exec, so that a signal to make reaches what they run.
RUSTC ?= rustc
OPT = -O
N = 7
# RUSTC may carry flags, which cargo would take for part of the name.
RUN_CARGO = unset RUSTC; exec cargo
# Hands these to the scripts, even from a makefile that includes this one. Each make must expand
# only its own line, since BSD make takes the eval for a variable's name and warns of its blanks.
# $(:UNON_) chooses the line: it is NON_ in BSD make, and empty in GNU make.
GNU_SETTINGS = $(eval export BETSY GRIDFILL TIME_LIMIT)
NON_GNU_SETTINGS = BETSY=$(BETSY:Q) GRIDFILL=$(GRIDFILL:Q) TIME_LIMIT=$(TIME_LIMIT:Q)
SCRIPT_SETTINGS = $($(:UNON_)GNU_SETTINGS)

.PHONY: run check test lint bench

run check bench:
	@exec env N='$(N)' $(SCRIPT_SETTINGS) sh src/scripts/$@.sh $(RUSTC) $(OPT)

test: check
	$(RUN_CARGO) test

lint:
	$(RUN_CARGO) fmt --check
	$(RUN_CARGO) clippy --all-targets -- -D warnings -D deprecated_in_future
