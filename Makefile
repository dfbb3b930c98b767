PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint lint-web generate bench

run: .venv/runtime  ## Serve on http://127.0.0.1:8000
	exec $(BIN)/python -m longgang serve

test: .venv/development
	$(BIN)/python -m pytest

lint: .venv/development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

lint-web: node_modules/.package-lock.json  ## Needs Node.js
	npx --no-install biome ci
	npx --no-install tsc

generate: .venv/development  ## Rewrite the spec, the Postman collection and the docs' rule tables
	$(BIN)/python -m tools.generate

bench: .venv/development  ## The benchmarks that need only Python
	$(BIN)/python -m bench.engine
	$(BIN)/python -m bench.match

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("longgang needs Python 3.11 or later: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/runtime: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt
	@touch $@

.venv/development: requirements.txt requirements-dev.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
