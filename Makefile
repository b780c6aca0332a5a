# For GNU and BSD make. Both hand variables from their command line on to the scripts.
RUSTC ?= rustc
OPT = -O
N = 7
# RUSTC may carry flags, which cargo would take for part of the name.
RUN_CARGO = unset RUSTC; cargo

.PHONY: run check test lint bench

run check bench:
	@N='$(N)' sh src/scripts/$@.sh $(RUSTC) $(OPT)

test: check
	$(RUN_CARGO) test

lint:
	$(RUN_CARGO) fmt --check
	$(RUN_CARGO) clippy --all-targets -- -D warnings
