# Needs Python 3.11+, Node 20+ and make. Every target sets up what else it needs.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
# Container images often set this. Each test worker and subprocess would then compile all it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test test-thorough check lint test-browsers test-lab train bench pictures

play: .venv/.base
	$(BIN)/euchre3 serve --port $(PORT)

# Browser tests often wait, so three workers keep two cores busy. Short files come last, to even out.
test: lint chromium
	$(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder

check: lint
	$(BIN)/pytest -n 2 --dist worksteal --ignore tests/browser

test-thorough: lint
	$(BIN)/pytest -n auto --dist worksteal --ignore tests/browser --thorough

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/codespell
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python -m euchre3.site.node
	npm run --silent lint

test-browsers: .venv/.dev .venv/.browsers
	$(if $(DISPLAY),,xvfb-run -a) $(BIN)/pytest tests/other_browsers/test_whole_game.py

test-lab: .venv/.dev .venv/.lab
	$(BIN)/pytest tests/training/*.py

train: .venv/.lab
	$(BIN)/python -m euchre3.lab.train

bench: chromium
	$(BIN)/python -m benchmarks.engine
	$(BIN)/python -m benchmarks.page

pictures: chromium
	$(BIN)/python -m tests.browser.pictures

.PHONY: chromium
chromium: .venv/.dev
	$(BIN)/python -m tests.browser.chromium

# pip is the last thing that venv makes, so an environment without it was left half made.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: try make PYTHON=python3.11")'
	@$(PYTHON) -m venv --clear .venv || { echo "Python couldn't set up .venv. On Debian or Ubuntu," \
		"install the package python3-venv. Then run make again." >&2; exit 1; }

.venv/.base: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

# One stamp for each extra of pyproject.toml.
.venv/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
