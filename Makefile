PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test check drill bench preview pins

run: $(VENV)/.installed
	@$(BIN)/kostky run

test: $(VENV)/.installed-dev
	$(BIN)/pytest -q -n auto --dist worksteal

check: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

drill: $(VENV)/.installed-dev
	$(BIN)/python -m tools.drill $(ARGS)

bench: $(VENV)/.installed-dev
	$(BIN)/python -m tools.bench $(ARGS)

preview: $(VENV)/.installed-dev
	$(BIN)/python -m tools.preview $(ARGS)

# Moves every pin to the newest version that pyproject.toml allows.
# No NumPy has wheels for both Python 3.11 and 3.15, so its pin spares the newer one.
pins:
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/python -m pip install --quiet ".[dev,postgres]"
	build/pins/bin/python -m pip list --format=freeze \
		--exclude kostky --exclude pip --exclude setuptools \
		| sed '/^numpy==/s/$$/; python_version < "3.15"/' > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
	"Kostky needs Python 3.11 or newer. Name one, as in: make run PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Kostky's libraries into $(VENV) ..."
	@$(INSTALL) -e .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Kostky's libraries and test tools into $(VENV) ..."
	@$(INSTALL) -e ".[dev,postgres]"
	@touch $@ $(VENV)/.installed
