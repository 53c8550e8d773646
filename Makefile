# Each target sets up .venv first. Pass options as: make gallery ARGS='--handouts'
PYTHON ?= python3
BIN := .venv/bin
FROGVIZ := $(BIN)/frogviz
NODE_MODULES := .ci/node/node_modules
PORT ?= 8000
SHOWCASE := gallery/showcase
SCREENSHOT ?= chromium --headless --hide-scrollbars --force-prefers-reduced-motion

.PHONY: gallery maker showcase messages test test-all lint bench

gallery: .venv/base
	$(FROGVIZ) gallery $(ARGS)

maker: .venv/base
	$(FROGVIZ) gallery -o build/site --maker $(ARGS)
	@echo "The maker is at http://127.0.0.1:$(PORT)/make/ (Ctrl-C stops it)."
	@$(BIN)/python -m http.server --bind 127.0.0.1 --directory build/site $(PORT) >/dev/null

showcase: .venv/test
	$(FROGVIZ) animate swap 3 -o $(SHOWCASE)/swap-3.gif
	$(FROGVIZ) animate stack 7 target 3 top 5 --with-diagram -o $(SHOWCASE)/queen.gif
	$(FROGVIZ) draw gapped 12 -o $(SHOWCASE)/gapped-12.svg
	$(FROGVIZ) draw gapped 13 --view why --size wide -o $(SHOWCASE)/gapped-13-why.svg
	$(FROGVIZ) draw swap 3 --columns 2 -o $(SHOWCASE)/swap-3.svg
	$(FROGVIZ) draw swap 3 --view goal -o $(SHOWCASE)/swap-3-goal.svg
	$(FROGVIZ) draw swap 3 --view map --width 900 -o $(SHOWCASE)/swap-3-map.svg
	$(FROGVIZ) draw swap 4 --view crossings -o $(SHOWCASE)/swap-4-crossings.svg
	$(FROGVIZ) draw star 3x2 -o $(SHOWCASE)/star-3x2-tree.svg
	$(FROGVIZ) compare "gapped 4..20" -o $(SHOWCASE)/gapped-4-20.svg
	$(FROGVIZ) draw swap 3 --view goal --colours blue,gold --lang fr -o $(SHOWCASE)/blue-gold.svg
	$(FROGVIZ) gallery -o build/showcase --pads 12 --teams 3 --maker
	$(BIN)/python benchmarks/maker.py build/showcase $(SHOWCASE)/maker.png
	$(SCREENSHOT) --window-size=1000,460 --screenshot=$(SHOWCASE)/site.png build/showcase/index.html
	$(SCREENSHOT) --window-size=760,460 --screenshot=$(SHOWCASE)/game.png build/showcase/gapped-12/game.html
	$(FROGVIZ) worksheet swap 3 --level junior --parts rules -o build/junior.pdf
	$(FROGVIZ) worksheet swap 3 --level senior --parts proof -o build/senior.pdf
	for level in junior senior; do $(BIN)/pypdfium2 render build/$$level.pdf -o $(SHOWCASE) --prefix sheet-$$level- --pages 1 --scale 0.8 --grayscale --format png; done

messages: .venv/test
	$(BIN)/python -m tests.support.messages

test: .venv/test
	$(BIN)/pytest -n auto -m "not slow" $(ARGS)

test-all: .venv/test $(NODE_MODULES)
	$(BIN)/pytest -n auto $(ARGS)

lint: .venv/lint $(NODE_MODULES)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(NODE_MODULES)/.bin/eslint --config .ci/node/eslint.config.js frogviz
	$(NODE_MODULES)/.bin/tsc --project .ci/node

bench: .venv/test
	$(BIN)/python benchmarks/run.py $(ARGS)

.venv/base: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/test .venv/lint: .venv/%: .venv/base
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[$*]"
	touch $@

$(NODE_MODULES): .ci/node/package-lock.json
	cd .ci/node && npm ci --silent
	touch $@
