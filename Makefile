PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e

.PHONY: run stack test lint bench

run: .venv/has-site  ## Serve the site on SQLite, at PORT (8000)
	@exec $(BIN)/spades run

stack: .venv/has-site  ## The same on a private Postgres, Redis and Celery workers
	@exec $(BIN)/spades stack

test: .venv/has-dev  ## Every test; ARGS="tests/rules -x" narrows it
	$(BIN)/python -m pytest $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

bench: .venv/has-bench  ## 150 tables for two minutes; see docs/benchmarks.md
	$(BIN)/python -m benchmarks.load $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Spades needs Python 3.11 or newer. Name one, as in: make run PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/has-site: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing the site's packages in .venv"
	@$(INSTALL) .
	@touch $@

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing the site's packages, and those for $*, in .venv"
	@$(INSTALL) '.[$*]'
	@touch .venv/has-site $@
