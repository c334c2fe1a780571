PYTHON ?= python3
TOOLS = ruff==0.17.8 mypy==1.19.1
MODEL = $(patsubst %,kayip/%.py,generator subscribers network losses training slopes demo)

.PHONY: test test-first-half test-second-half lint bench

# Two halves at once, each with a core of its own. They are split by a file's initial,
# so that they take as long, and the tests that measure every epoch share one half.
INITIALS = dflmsv

test:
	@$(MAKE) --no-print-directory --jobs 2 --keep-going test-first-half test-second-half

test-first-half:
	$(PYTHON) -m unittest discover --pattern 'test_[$(INITIALS)]*.py'

test-second-half:
	$(PYTHON) -m unittest discover --pattern 'test_[!$(INITIALS)]*.py'

lint: .lint/installed
	.lint/bin/ruff check kayip tests
	.lint/bin/ruff check --select E501 --line-length 72 $(MODEL)
	.lint/bin/ruff format --check kayip tests
	.lint/bin/mypy kayip

.lint/installed: Makefile
	$(PYTHON) -m venv .lint
	.lint/bin/pip install --quiet --disable-pip-version-check $(TOOLS)
	touch $@

bench:
	$(PYTHON) -m tests.benchmark $(if $(LISTING),"$(LISTING)")
