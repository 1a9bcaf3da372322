PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

.PHONY: run test lint types layers unit browser bench

run: $(VENV)/.installed
	$(BIN)/jeux $(ARGS)

test: lint types layers $(VENV)/.browser $(VENV)/.proxy
	$(PYTEST)

lint: $(VENV)/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

types: $(VENV)/.tools
	$(BIN)/mypy

layers: $(VENV)/.tools
	$(BIN)/lint-imports

unit: $(VENV)/.tools
	$(PYTEST) --ignore tests/browser

browser: $(VENV)/.browser $(VENV)/.proxy
	$(PYTEST) tests/browser

BENCH ?= peers tables ladder hex classroom taps

bench: $(VENV)/.peers
	for name in $(BENCH); do $(BIN)/python -m tests.benchmarks.$$name $(ARGS) || exit; done

$(VENV)/.installed: pyproject.toml binder/constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Il faut Python 3.11 ou plus récent.")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --constraint binder/constraints.txt --editable .
	touch $@

$(VENV)/.tools: $(VENV)/.installed
	$(BIN)/python -m pip install --quiet --constraint binder/constraints.txt --editable '.[dev]'
	$(BIN)/python -m compileall -q jeux widgets
	touch $@

$(VENV)/.peers: $(VENV)/.tools
	$(BIN)/python -m pip install --quiet --constraint binder/constraints.txt --editable '.[peers]'
	touch $@

# JupyterHub's proxy, for the test of the hub.
$(VENV)/.proxy: $(VENV)/.installed
	npm install --silent --no-audit --no-fund --prefix $(VENV)/proxy configurable-http-proxy@5.3.0
	touch $@

# Never a real file, so the search for a browser runs each time.
$(VENV)/.browser: $(VENV)/.tools
	$(BIN)/python -m tests.browser.chromium
