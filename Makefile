# `make` sets up, builds and solves one puzzle of each kind. `make test` runs the tests.
PYTHON ?= python3
BIN := .venv/bin
WAYS ?= wheel sdist git
PIP := bin/python -m pip install --quiet --disable-pip-version-check --no-compile --constraint requirements.lock
INSTALL := .venv/$(PIP)
SOLVE := $(BIN)/python scripts/solve.py
PROJECT = $$($(BIN)/python -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]$(1))')
# pip leaves the bytecode to the first import. Where that may not write it, every job would compile polars again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: all setup build test test-browsers test-slurm test-install test-lowest lint bench wheels lock

all: build
	$(SOLVE) ladder cold warm
	$(SOLVE) wordle crate=BYBBY opsin=YBGBB
	$(SOLVE) grid cat/ore/dgs --min-length 6
	$(SOLVE) chain snow service 5 --hints b,r,c --limit 1
	$(SOLVE) hive examples/hive.txt --hint
	$(SOLVE) bee tachkem --min-length 7
	$(SOLVE) boxed rme/wcl/tgk/api --limit 1
	$(SOLVE) ladder katt hund --lexicon sv

build: setup
	$(SOLVE) build --brief --workspace .

test: setup .venv/test node_modules
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

# It needs firefox-esr, geckodriver, webkit2gtk-driver and xvfb.
test-browsers: setup .venv/test
	$(INSTALL) selenium
	PUZZLEMILL_TEST_BROWSERS=1 SE_OFFLINE=true xvfb-run -a $(BIN)/python -m pytest tests/web/test_other_browsers.py

# Slurm's plugin questions the cluster whenever Snakemake starts, so it gets an environment of its own.
test-slurm: setup .venv/test
	test -x build/slurm/bin/python || $(PYTHON) -m venv build/slurm
	build/slurm/$(PIP) '.[slurm]'
	PUZZLEMILL_TEST_SLURM=build/slurm $(BIN)/python -m pytest tests/pipeline/test_slurm.py

# Each way of installing compiles the kernels and builds everything again. .ci/run tries the wheel.
test-install: setup .venv/test
	PUZZLEMILL_TEST_INSTALL='$(WAYS)' $(BIN)/python -m pytest tests/test_install.py

# The oldest release of each dependency that pyproject.toml allows.
test-lowest: setup
	test -x build/lowest/bin/python || $(PYTHON) -m venv build/lowest
	build/lowest/bin/python -m pip install --quiet httpx hypothesis pytest \
		$$(echo $(call PROJECT,["dependencies"]) | sed 's/>=/==/g')
	PYTHONPATH="$$PWD/src" build/lowest/bin/python -m pytest tests/text tests/pipeline/test_tables.py tests/web/test_api.py

lint: setup .venv/test .venv/lint node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/snakefmt --check Snakefile rules src/puzzlemill/workspace/short.smk
	npm run --silent lint

bench: build .venv/bench
	$(BIN)/python benchmarks/queries.py
	$(BIN)/python benchmarks/pipeline.py
	$(BIN)/python benchmarks/collection.py
	$(BIN)/python benchmarks/books.py
	$(BIN)/python benchmarks/scale.py
	$(BIN)/python benchmarks/server.py

# Wheels for this machine's system, in wheelhouse/. On Linux it needs Docker or Podman.
wheels: .venv/installed
	$(INSTALL) cibuildwheel
	$(BIN)/cibuildwheel

# A stale compiled kernel would silently win over its edited source. Kernels share .pxd and .h files, so an edit to any of
# those compiles them all again. Bytecode is most of a query's start-up.
setup: .venv/installed
	@for kernel in $$(find src -name kernel.py); do for source in $$kernel $$(find src -name '*.pxd' -o -name '*.h'); do \
		[ -n "$$(find "$$(dirname $$kernel)" -maxdepth 1 -name 'kernel.*.so' -newer $$source)" ] \
			|| $(BIN)/python setup.py --quiet build_ext --inplace --force || exit 1; \
	done; done
	@$(BIN)/python -m compileall -q -j0 src

# The kernels compile while the libraries are fetched, and the largest get their bytecode.
.venv/installed: pyproject.toml setup.py requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "puzzlemill needs Python 3.11 or later: make PYTHON=...")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(INSTALL) --upgrade pip
	$(INSTALL) setuptools cython $(call PROJECT,["dependencies"]) && $(BIN)/python -c 'import polars, snakemake.cli' & \
		$(INSTALL) --no-deps --build-constraint requirements.lock --editable .; status=$$?; wait $$! && exit $$status
	@touch $@

# Only the extra's own packages: installing `.[lint]` would compile the kernels again.
.venv/test .venv/lint .venv/bench: .venv/%: .venv/installed
	$(INSTALL) $(call PROJECT,["optional-dependencies"]["$*"])
	@touch $@

# The page's linter and axe-core. Without npm, the tests that need them skip.
node_modules: package.json
	! command -v npm >/dev/null || { npm install --silent --no-audit --no-fund && touch $@; }

# Resolved on the oldest supported Python, so that every pin installs on all of them.
lock:
	rm -rf build/lock
	python3.11 -m venv build/lock
	build/lock/bin/python -m pip install --quiet --upgrade setuptools cython '.[test,lint,bench]'
	echo '# Names and versions, resolved on Python 3.11 by `make lock`.' > requirements.lock
	build/lock/bin/python -m pip list --format freeze --exclude pip --exclude puzzlemill >> requirements.lock
