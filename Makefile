PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/python -m pytest -n auto --maxprocesses 4 --dist worksteal

.PHONY: run site test test-long quick compiled lint lint-web generate bench

run: .venv/runtime  ## Serve on http://127.0.0.1:8000
	exec $(BIN)/python -m longgang serve

site: .venv/runtime node_modules/.package-lock.json  ## The page with no server. Needs Node.js
	$(BIN)/python -m tools.site site $(if $(RULES),--rules "$(RULES)")

test: .venv/development compiled
	$(PYTEST) --ignore tests/web --ignore tests/generated

test-long: .venv/development compiled  ## The page in a browser, and schemathesis
	@if command -v npm >/dev/null; then $(MAKE) -s node_modules/.package-lock.json; fi
	$(PYTEST) tests/generated tests/web

quick: .venv/development compiled  ## `test`, without real servers and the longest properties
	$(PYTEST) --ignore tests/web --ignore tests/generated -m "not slow"

# The tests start many processes. Where Python is told to write no bytecode, each would compile it all.
compiled: .venv/development
	$(BIN)/python -m compileall -q longgang operations schemas scoring service

lint: .venv/development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

lint-web: .venv/development node_modules/.package-lock.json  ## Needs Node.js
	npx --no-install biome ci
	npx --no-install tsc
	npx --no-install openapi-typescript openapi.yaml -o web/api/schema.d.ts --check
	node --test tests/web/steps/

generate: .venv/development node_modules/.package-lock.json  ## The spec, and all that follows from it
	$(BIN)/python -m tools.generate
	npx --no-install openapi-typescript openapi.yaml -o web/api/schema.d.ts

bench: .venv/development  ## The benchmarks that need only Python
	$(BIN)/python -m bench.growth
	$(BIN)/python -m bench.play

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
