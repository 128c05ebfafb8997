PYTHON ?= python3
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: install demo test lint bench results

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -c constraints.txt -e '.[dev,paper,pretrained,workflow]'
	touch $@

demo: install
	$(BIN)/snakemake tables report --cores 2 --configfile examples/demo.yaml --quiet rules
	@cat results/demo/table5.md
	@for language in en fr; do \
		echo; $(BIN)/unparser realise results/demo/data/$$language/test.input.conll \
			-m results/demo/models/tree/$$language/1 | head -n 4; \
	done
	@echo; echo "These are sample scores. The report is results/demo/report.html."

test: install
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# TREEBANKS is a folder with en/{train,dev,test}.conllu, and DELEX a delex model of English.
# Without that model, a stand-in is trained once.
TREEBANKS ?= ../shared/treebanks
DELEX ?= $(wildcard results/models/delex/en/1)
bench: install
	$(BIN)/python benchmarks/speed.py $(TREEBANKS)/en $(if $(DELEX),--delex $(DELEX))

results: install
	$(BIN)/python docs/results/build.py > docs/results.md
