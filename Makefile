PYTHON ?= python3
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: install demo test test-fast lint bench results

install: .venv/installed

# OpenNMT-py has a line of its own for Python 3.13; pyproject.toml says why.
.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -c constraints.txt -e '.[dev,dictionaries,paper,pretrained,text,train,workflow]'
	$(BIN)/pip install --quiet -c constraints.txt --no-deps OpenNMT-py
	touch $@

demo: install
	$(BIN)/snakemake tables report --cores 2 --configfile examples/demo.yaml --quiet rules
	@cat results/demo/table5.md
	@for language in en fr; do \
		echo; $(BIN)/unparser realise results/demo/data/$$language/test.input.conll \
			-m results/demo/models/tree/$$language/1 | head -n 4; \
	done
	@echo; echo "These models are tiny, so their sentences and scores are poor. The report is results/demo/report.html."

test: install
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile

test-fast: install
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile -m "not slow"

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# TREEBANKS is a folder with en/{train,dev,test}.conllu.
TREEBANKS ?= ../shared/treebanks
bench: install
	$(BIN)/python benchmarks/speed.py $(TREEBANKS)/en

results: install
	$(BIN)/python docs/results/build.py > docs/results.md
