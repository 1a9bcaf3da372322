PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
NODE := widgets/web/node_modules
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

.PHONY: run site site-with-zip scripts quick test test-all lint types windows-types layers bench

run: $(VENV)/.installed
	$(BIN)/jeux $(ARGS)

site: $(VENV)/.installed
	$(BIN)/jeux site -o site $(ARGS)

site-with-zip: site
	rm -f site/jeux-de-classe.zip
	cd site && $(abspath $(BIN))/python -m zipfile --create jeux-de-classe.zip *

scripts: $(VENV)/.tools
	$(BIN)/python -m widgets.jupyter.bundling

quick: lint types layers
	$(PYTEST) --ignore tests/browser --ignore tests/platforms --ignore tests/server --ignore tests/site -m 'not slow'

test: $(VENV)/.browser
	$(MAKE) --jobs 2 lint types windows-types layers
	$(PYTEST) $(EXTENT)

test-all: $(VENV)/.proxy $(VENV)/.platforms
	$(MAKE) test EXTENT=--all

lint: $(VENV)/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	npm run --silent --prefix widgets/web lint
	$(BIN)/check-jsonschema --quiet --builtin-schema github-workflows .github/workflows/*.yml
	$(BIN)/check-jsonschema --quiet --builtin-schema gitlab-ci .gitlab-ci.yml

types: $(VENV)/.tools
	$(BIN)/mypy
	npm run --silent --prefix widgets/web types

windows-types: $(VENV)/.tools
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32

layers: $(VENV)/.tools
	$(BIN)/lint-imports

BENCH ?= peers tables ladder hex classroom strain taps together fuzz site

bench: $(VENV)/.peers
	for name in $(BENCH); do $(BIN)/python -m tests.benchmarks.$$name $(ARGS) || exit; done

$(VENV)/.installed: pyproject.toml binder/constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Il faut Python 3.11 ou plus récent.")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --constraint binder/constraints.txt --editable .
	touch $@

$(NODE)/.installed: widgets/web/package.json
	npm install --silent --no-audit --no-fund --no-package-lock --ignore-scripts --prefix widgets/web
	touch $@

$(VENV)/.tools: $(VENV)/.installed $(NODE)/.installed
	$(BIN)/python -m pip install --quiet --constraint binder/constraints.txt --editable '.[dev]'
	$(BIN)/python -m compileall -q -x node_modules jeux widgets
	touch $@

$(VENV)/.peers: $(VENV)/.tools
	$(BIN)/python -m pip install --quiet --constraint binder/constraints.txt --editable '.[peers]'
	touch $@

# JupyterHub's proxy, for the test of the hub.
$(VENV)/.proxy: $(VENV)/.installed
	npm install --silent --no-audit --no-fund --prefix $(VENV)/proxy configurable-http-proxy@5.3.0
	touch $@

# Never real files, so the search for browsers and for Wine runs each time.
$(VENV)/.browser: $(VENV)/.tools
	$(BIN)/python -m tests.browser.chromium

$(VENV)/.platforms: $(VENV)/.tools
	$(BIN)/python -m tests.platforms.tools
