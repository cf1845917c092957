# make            build the judge as .venv/bin/judge
# make demo       judge a right and a wrong solution
# make test       run GoogleTest and pytest's quick tests
# make test-slow  run the rest: every lesson, other languages, the browsers, a cluster
# make test-qemu  run the sandbox's tests on Debian's kernel, for x86-64 and AArch64
# make coverage   run all of pytest's tests, and report the lines of Python that they miss
# make verify     check every problem's data and solutions
# make starters   compile every problem's starters in every language
# make lint       run the formatters' checks, the linters, mypy and the import rules
# make format     apply the formatters
# make testdata   write the secret cases under testdata/
# make interop    check packages against problemtools and BAPCtools
# make macos      cross-compile the native parts for macOS
# make bench      measure the ratios in docs/performance.md

PYTHON ?= python3
CMAKE_FLAGS ?=
VERIFY_FLAGS ?=
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
BIN := .venv/bin
PYTEST = $(BIN)/pytest -q -n $(JOBS) --dist worksteal --ignore tests/interop
NPM_INSTALL := npm install --silent --ignore-scripts --no-audit --no-fund --prefix
export PATH := $(CURDIR)/$(BIN):$(PATH)
# With the usual shell, the make of macOS runs simple commands itself and ignores that PATH.
SHELL := /usr/bin/env sh

# Deliberately faulty solutions and fixtures are exempt from the linters.
NATIVE_FILES = $(shell find judge problems solutions primers tests benchmarks -type f \
	\( -name '*.cpp' -o -name '*.hpp' -o -name '*.c' -o -name '*.h' \) \
	| grep -Ev '/(wa|re|ce|tle|mle|ole)_|/fixtures/' | sort)
GO_SOLUTIONS = $(wildcard solutions/*/plain.go primers/solutions/*/plain.go)
RUST_SOLUTIONS = $(wildcard solutions/*/plain.rs primers/solutions/*/plain.rs)

.PHONY: all native demo test test-slow test-qemu coverage verify starters lint format testdata interop macos bench clean

all: $(BIN)/judge native
	@$(BIN)/python -m compileall -q judge

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "The judge needs Python 3.11 or newer: make PYTHON=python3.11")'
	@$(PYTHON) -m venv .venv || { rm -rf .venv; echo "Python's venv module is missing: apt install python3-venv"; exit 1; }

# Installs only the command and its dependencies: the package is used where it stands. An editable
# install would do the same through an import hook, which slows every start.
$(BIN)/judge: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q 'pip>=25.1' babel
	$(BIN)/python -m pip install -q . -C wheel.cmake=false -C wheel.exclude='judge/**'
	@pwd > "$$($(BIN)/python -c 'import site; print(site.getsitepackages()[0])')/checkout.pth"
	@command -v cmake >/dev/null || $(BIN)/python -m pip install -q cmake
	@touch $@

.venv/.group-%: $(BIN)/judge
	$(BIN)/python -m pip install -q --group $*
	@touch $@

native: $(BIN)/judge
	@cmake -S . -B build/release -DBUILD_TESTING=OFF -DPython_EXECUTABLE=$(CURDIR)/$(BIN)/python $(CMAKE_FLAGS) >/dev/null
	@cmake --build build/release --parallel $(JOBS) -- --no-print-directory -s
	@cmake --install build/release --prefix . >/dev/null

# The demo's submissions are not the user's, so they stay out of the real history.
demo: export JUDGE_HOME = $(CURDIR)/build/demo-home
demo: all
	$(BIN)/judge submit n-queens solutions/n-queens/reference.cpp
	$(BIN)/judge submit n-queens solutions/n-queens/wa_only_columns.cpp; test $$? -eq 1

test: all .venv/.group-test
	cmake -S . -B build/test $(CMAKE_FLAGS)
	cmake --build build/test --parallel $(JOBS) --target native_tests
	ctest --test-dir build/test --parallel $(JOBS) --output-on-failure --no-tests=error
	$(PYTEST) -m 'not slow'

# The page's tests of accessibility skip without it.
AXE_VERSION := 4.14.1
AXE := build/axe-core/$(AXE_VERSION)

$(AXE):
	-$(NPM_INSTALL) build/axe-core axe-core@$(AXE_VERSION) && touch $@

test-slow: all .venv/.group-test $(AXE)
	$(PYTEST) -m slow

test-qemu: all
	tests/qemu/run amd64
	tests/qemu/run arm64

coverage: all .venv/.group-test $(AXE)
	$(PYTEST) --cov --cov-report=term-missing:skip-covered

# tests/bank/test_starters.py compiles the other languages' starters far more quickly.
VERIFY = $(BIN)/judge verify --starters python $(VERIFY_FLAGS)

# A problem to a core keeps the cores busier than a case to a core does.
verify: all
	ls problems | JUDGE_JOBS=1 xargs -P $(JOBS) -n 4 $(VERIFY)
	ls primers/problems | JUDGE_JOBS=1 xargs -P $(JOBS) -n 4 $(VERIFY) --bank primers

starters: all .venv/.group-test
	$(PYTEST) tests/conformance/starters.py

# Pinned, because a new release of a linter changes what passes.
BIOME_VERSION := 2.6.11
BIOME := build/biome-$(BIOME_VERSION)/node_modules/.bin/biome

$(BIOME):
	$(NPM_INSTALL) build/biome-$(BIOME_VERSION) @biomejs/biome@$(BIOME_VERSION)

lint: .venv/.group-lint $(BIOME)
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) check --error-on-warnings
	@rustfmt --edition 2021 --check $(RUST_SOLUTIONS)
	@# A solution has no package clause, and gofmt allows that only on standard input.
	@for file in $(GO_SOLUTIONS); do gofmt <$$file | diff -u $$file - || exit 1; done
	@$(BIN)/clang-format --dry-run --Werror $(NATIVE_FILES)
	@printf '%s\n' $(NATIVE_FILES) | JOBS=$(JOBS) tests/tidy.sh

format: .venv/.group-lint $(BIOME)
	$(BIN)/ruff format .
	$(BIOME) check --write --linter-enabled=false
	@rustfmt --edition 2021 $(RUST_SOLUTIONS)
	@for file in $(GO_SOLUTIONS); do text=$$(gofmt <$$file) && printf '%s\n' "$$text" >$$file || exit 1; done
	@$(BIN)/clang-format -i $(NATIVE_FILES)

testdata: all
	$(BIN)/judge generate

# Apart from .venv, since these tools bring many dependencies of their own.
build/interop/installed: pyproject.toml | $(BIN)/judge
	$(BIN)/python -m venv build/interop
	$(BIN)/python -m pip --python build/interop/bin/python install -q --group interop
	@touch $@

interop: all .venv/.group-test build/interop/installed
	INTEROP_BIN=$(CURDIR)/build/interop/bin $(BIN)/pytest -q -rs tests/interop

macos: .venv/.group-macos
	.ci/macos

bench: all .venv/.group-bench
	$(BIN)/python -m benchmarks

clean:
	rm -rf build judge/native/bin .venv
