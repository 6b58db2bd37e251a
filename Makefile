PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready
RESULTS ?= results/gods_unchained

.PHONY: sweep app report test quick lint bench cluster

sweep: $(READY)
	@$(BIN)/deckodds sweep $(ARGS)

app: $(READY)
	@$(BIN)/deckodds app $(ARGS)

report: $(READY)
	@$(BIN)/deckodds report $(RESULTS) $(ARGS)

# Three processes even on two cores, since the cluster tests spend much of their time waiting.
test: $(READY)
	$(BIN)/pytest -q -rs --numprocesses=3 --dist=worksteal $(ARGS)

# All but the tests marked slow, and those that play each game's cards: name such a folder in ARGS to run it.
READERS := eternal hearthstone magic phrase_reader pokemon yugioh
quick: $(READY)
	$(BIN)/pytest -q --numprocesses=auto --dist=worksteal -m 'not slow' $(READERS:%=--ignore=tests/cards/%) $(ARGS)

lint: $(READY) node_modules/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc

bench: $(READY)
	@$(BIN)/pip install --quiet --constraint constraints.txt icepool
	@$(BIN)/python -m benchmarks $(ARGS)

cluster: $(READY)
	@$(BIN)/deckodds cluster $(ARGS)

# Bytecode is compiled on all cores and only where it is used, which pip would not do. Without it, commands only start slower.
$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "deckodds needs Python 3.11 or newer: name one with PYTHON=python3.11")'
	@echo "Setting up .venv and compiling the simulator (once; it takes a minute or two)" >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --no-compile --constraint constraints.txt --editable '.[dev]'
	@$(BIN)/python -m compileall -qq -j 0 -x '/(tests|mypyc?|pip|setuptools)/' deckodds pipeline .venv/lib || true
	@$(BIN)/python -c 'from pipeline.engines.simulate import warm_up; from pipeline.report.bundle import chart_runtime; warm_up(play=True); chart_runtime()'
	@touch $@

# Only make lint needs Node.
node_modules/ready: package.json
	@command -v npm >/dev/null || { echo "make lint checks the JavaScript too: install Node.js 18 or newer, with npm" >&2; exit 1; }
	@npm install --silent --no-audit --no-fund --ignore-scripts
	@touch $@
