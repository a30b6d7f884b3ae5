PYTHON ?= python3
BIN := .venv/bin
# Many tests start the command, which is slow without bytecode. Three processes keep two cores busy while browsers wait,
# and in the files' own order the long browser tests come early.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder

.PHONY: run test quick transcripts lint format bench runtime

run: .venv/run.stamp
	$(BIN)/spades-tutor serve $(ARGS)

test: .venv/dev.stamp
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/python -m tests.browser.other_browsers
	$(PYTEST) $(ARGS)

quick: .venv/dev.stamp
	$(PYTEST) -m "not slow" $(ARGS)

transcripts: .venv/dev.stamp
	$(BIN)/pytest -k transcripts --snapshot-update

format: .venv/dev.stamp
	$(BIN)/ruff format .
	$(BIN)/djhtml --tabwidth 2 templates

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djhtml --tabwidth 2 --check templates
	$(BIN)/djlint templates
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/spades-tutor check --strict

bench: .venv/bench.stamp
	$(BIN)/python -m benchmarks $(ARGS)

runtime: .venv/run.stamp
	$(BIN)/python -m tools.vendor_runtime

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Spades Tutor needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv

.venv/run.stamp: EXTRAS :=
.venv/dev.stamp: EXTRAS := [dev]
.venv/bench.stamp: EXTRAS := [dev,bench]
.venv/%.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".$(EXTRAS)"
	touch $@
