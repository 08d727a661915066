# Each target sets up what it needs in .venv. PINS names a file of versions to hold to.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(if $(PINS),PIP_CONSTRAINT=$(PINS)) $(BIN)/python -m pip install --quiet
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve site check test lint format outputs answers records benchmark waits picture

serve: .venv/has-docs
	$(BIN)/mkdocs serve

site: .venv/has-docs
	$(BIN)/mkdocs build --strict

# The quick check, to run before each commit.
check: lint
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --quiet --numprocesses auto tests/core tests/storage $(ARGS)

# There is a test process for each core, so NumPy's own threads would only collide.
test: .venv/has-dev node_modules
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --dist worksteal $(ARGS)

lint: .venv/has-dev node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=docs $(BIN)/lint-imports
	npm run --silent lint

format: .venv/has-dev node_modules
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npm run --silent format

outputs: .venv/has-dev
	PYTHONPATH=docs $(BIN)/python -m _tooling.outputs $(ARGS)

answers: .venv/has-dev
	PYTHONPATH=docs $(BIN)/python -m _tooling.answers $(ARGS)

records: .venv/has-dev
	PYTHONPATH=docs $(BIN)/python -m _experiments --refresh $(ARGS)

benchmark: .venv/has-benchmark
	$(BIN)/nntour benchmark $(or $(ARGS),--full)

waits: .venv/has-dev node_modules
	PYTHONPATH=docs $(BIN)/python -m _tooling.waits $(ARGS)

picture: .venv/has-docs
	PYTHONPATH=docs $(BIN)/python -c "from nntour.plots.pictures import save_gif; \
	from _scenes.perceptron import learning; \
	save_gif(learning(), '.github/picture.gif')"

# An environment made by uv has no pip.
.venv/has-%: pyproject.toml $(PINS) | $(BIN)/python
	$(if $(filter benchmark torch,$*),@echo "On Linux PyTorch brings gigabytes of CUDA. docs/install.md has a way round.")
	@$(BIN)/python -m pip --version >/dev/null 2>&1 || $(BIN)/python -m ensurepip
	$(INSTALL) --editable ".[$*]"
	touch $@

$(BIN)/python:
	$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 14) and 'Python 3.14 or newer is needed: make PYTHON=python3.14 ...')"
	$(PYTHON) -m venv .venv

# Without npm, the tests that need it skip and say so.
node_modules: package.json
	if command -v npm >/dev/null; then npm install --silent --no-audit --no-fund && touch $@; fi
