# For GNU and BSD make. Recipes use exec, so that a signal to make reaches what they run.
RUSTC ?= rustc
OPT = -O
# RUSTC may carry flags, which cargo would take for part of the name.
RUN_CARGO = unset RUSTC; exec cargo

.PHONY: run check test lint bench

# The scripts read N, TIME_LIMIT, BETSY and GRIDFILL from the environment, where make puts its
# command line's settings. Under -j, MAKEFLAGS and MFLAGS name a jobserver that rustc cannot
# reach, and it would warn.
run check bench:
	@unset MAKEFLAGS MFLAGS; exec sh src/scripts/$@.sh $(RUSTC) $(OPT)

test: check
	$(RUN_CARGO) test

lint:
	$(RUN_CARGO) fmt --check
	$(RUN_CARGO) clippy --all-targets -- -D warnings -D deprecated_in_future
