# For GNU and BSD make. Recipes use exec, so that a signal to make reaches what they run.
RUSTC ?= rustc
OPT = -O
# RUSTC may carry flags, which cargo would take for part of the name.
RUN_CARGO = unset RUSTC; exec cargo

.PHONY: run check test lint bench

# The scripts read N, TIME_LIMIT, BETSY and GRIDFILL from the environment, where make puts its
# command line's settings. Keep the quotes: BSD make runs a recipe that holds no special
# character without a shell, and exec then fails.
run check bench:
	@exec sh "src/scripts/$@.sh" $(RUSTC) $(OPT)

test: check
	$(RUN_CARGO) test

lint:
	$(RUN_CARGO) fmt --check
	$(RUN_CARGO) clippy --all-targets -- -D warnings -D deprecated_in_future
