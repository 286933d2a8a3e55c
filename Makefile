PYTHON ?= python3
BIN := .venv/bin
SOURCES := pyproject.toml setup.py $(shell find src -name '*.py' -o -name '*.json')

.PHONY: play test lint bench learning soak pictures clean

play: .venv/installed  ## Open the arcade
	$(BIN)/dotcade

test: .venv/with-test .venv/with-rl  ## Run the tests on the installed build, then on the plain source
	$(BIN)/dotcade --version
	$(BIN)/pytest -q -n auto
	PYTHONPATH=src $(BIN)/pytest -q -n auto

lint: .venv/with-lint .venv/with-test .venv/with-rl
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=src $(BIN)/lint-imports

bench: .venv/with-bench .venv/with-test .venv/with-rl  ## Measure the compiled build beside its peers
	$(BIN)/python -m benchmarks

learning: .venv/with-bench .venv/with-test .venv/with-rl  ## Try the environments with real trainers
	$(BIN)/pip install --quiet --disable-pip-version-check -r benchmarks/trainers.txt
	$(BIN)/python -m benchmarks trainers learning

soak: .venv/with-test  ## Look for faults in long runs
	$(BIN)/python -m benchmarks.soak

pictures: .venv/installed  ## Make the pictures in the README and docs
	PATH="$(CURDIR)/$(BIN):$$PATH" sh docs/pictures/make.sh

clean:
	rm -rf .venv build dist src/*.egg-info

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 14) or sys.exit("Dotcade needs Python 3.14 or later: try make PYTHON=python3.14")'
	$(PYTHON) -m venv .venv

# Not an editable install, which would not be compiled. A stale build folder would be packed too.
.venv/installed: $(SOURCES) | $(BIN)/pip
	@echo "Installing Dotcade into .venv, and compiling it. This takes a minute or two."
	rm -rf build src/*.egg-info
	$(BIN)/pip install --quiet --disable-pip-version-check .
	touch $@

# An extra's packages alone, so that Dotcade is not compiled again.
.PRECIOUS: .venv/with-%
.venv/with-%: pyproject.toml | .venv/installed
	$(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["$*"], sep="\n")' > $@.txt
	$(BIN)/pip install --quiet --disable-pip-version-check -r $@.txt
	touch $@
