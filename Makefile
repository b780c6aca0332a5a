RUSTC ?= rustc
OPT = -O
N = 7
export N BETSY GRIDFILL

.PHONY: run check test lint bench

run check bench:
	@sh src/scripts/$@.sh $(RUSTC) $(OPT)

test: check
	cargo test

lint:
	cargo fmt --check
	cargo clippy --all-targets -- -D warnings
