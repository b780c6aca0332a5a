RUSTC ?= rustc
OPT = -O
N = 7
export N BETSY GRIDFILL
# RUSTC may carry flags, which cargo would take for part of the name.
unexport RUSTC

.PHONY: run check test lint bench

run check bench:
	@sh src/scripts/$@.sh $(RUSTC) $(OPT)

test: check
	cargo test

lint:
	cargo fmt --check
	cargo clippy --all-targets -- -D warnings
