PYTHON ?= python3
TOOLS = ruff==0.17.8 mypy==1.19.1

.PHONY: test lint bench

test:
	$(PYTHON) -m unittest

lint: .lint/installed
	.lint/bin/ruff check kayip tests
	.lint/bin/ruff format --check kayip tests
	.lint/bin/mypy kayip

.lint/installed: Makefile
	$(PYTHON) -m venv .lint
	.lint/bin/pip install --quiet --disable-pip-version-check $(TOOLS)
	touch $@

bench:
	$(PYTHON) -m tests.benchmark $(if $(LISTING),"$(LISTING)")
