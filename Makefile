# Needs only Python 3.11+ and make. Where uv is missing, it is installed into .tools.
# The system's own Python comes first, if it is new enough: one that pyenv built is not optimised, and is far slower.
PYTHON ?= $(shell /usr/bin/python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo /usr/bin/)python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
BIN := .venv/bin
# One more than the cores, since the tests that start servers spend much of their time waiting.
WORKERS ?= $(shell expr $$(getconf _NPROCESSORS_ONLN) + 1)
# Without stored bytecode, every command compiles all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-services test-all lint lint-js schema examples install

run: install
	@$(BIN)/quantum serve $(ARGS)

test: install
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal -m "not services"

# Needs PostgreSQL, Redis, Dovecot, nginx, three browsers and Node; .ci/run lists the packages.
# A file's tests share a browser, and some build on each other's work, so each file stays in one process.
test-services: install
	$(BIN)/pytest -q -n auto --dist loadfile -m services
	TEST_DATABASE=postgresql $(BIN)/pytest -q -n auto --dist worksteal -m "django_database and not services"

test-all: test test-services

lint: export QUANTUM_DATA_DIR = $(CURDIR)/.tools/lint-data
lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/quantum makemigrations --check --dry-run
	$(BIN)/quantum spectacular --validate --fail-on-warn | diff -q - openapi.yaml || (echo "Run: make schema"; false)

# Needs Node and npm.
lint-js:
	npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	npx eslint --max-warnings 0 .
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true npx redocly lint --format summary openapi.yaml

schema: export QUANTUM_DATA_DIR = $(CURDIR)/.tools/lint-data
schema: install
	$(BIN)/quantum spectacular --validate --fail-on-warn --file openapi.yaml

examples: install
	$(BIN)/python -m tests.games.api.record_examples
	$(MAKE) schema

install: | $(UV)
	@$(UV) sync --quiet --locked --python $(PYTHON)

.tools/bin/uv:
	python3 -m venv .tools
	.tools/bin/pip install --quiet uv
