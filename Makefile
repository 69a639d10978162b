ifeq ($(OS),Windows_NT)
$(error Spades needs Linux or macOS. On Windows, run it in WSL)
endif

PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/python -m pytest
SPREAD := -n logical --maxprocesses 4 --dist worksteal
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e

.PHONY: run stack test test-slow lint bench

run: .venv/has-site  ## Serve the site on SQLite, at PORT (8000)
	@exec $(BIN)/spades run

stack: .venv/has-site  ## The same on a private Postgres, Redis and Celery workers
	@exec $(BIN)/spades stack

test: .venv/has-dev  ## All but the slowest tests; ARGS="tests/rules -x -n0" narrows it
	$(PYTEST) $(SPREAD) -m "not (thorough or slow or stack or wheel)" $(ARGS)

# One Chromium keeps two cores busy. The servers' tests mostly wait, and a file's share a stack.
test-slow: .venv/has-dev  ## Most of the browser tests, training, fuzzing, and real servers with their faults
	$(PYTEST) $(SPREAD) -m "thorough and not (slow or stack)" $(ARGS)
	$(PYTEST) -m slow $(ARGS)
	$(PYTEST) -n 2 --dist loadfile -m stack $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint templates --lint --rules .ci/djlint_rules.yaml
	$(BIN)/djlint templates --lint --rules .ci/djlint_rules.yaml --extension jinja --profile jinja
	$(BIN)/python .ci/lint_assets.py
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

bench: .venv/has-bench  ## 250 tables for two minutes; see docs/benchmarks.md
	$(BIN)/python -m benchmarks.load $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Spades needs Python 3.11 or newer. Name one, as in: make run PYTHON=python3.11")'
	@$(PYTHON) -c 'import platform, sys; sys.exit(sys.version_info >= (3, 14) and \
		(sys.platform, platform.machine()) == ("darwin", "x86_64") and \
		"On an Intel Mac, numba needs Python 3.11 to 3.13. Name one, as in: make run PYTHON=python3.13")'
	$(PYTHON) -m venv .venv

.venv/has-site: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing the site's packages in .venv"
	@$(INSTALL) .
	@touch $@

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing the site's packages, and those for $*, in .venv"
	@$(INSTALL) '.[$*]'
	@touch .venv/has-site $@
