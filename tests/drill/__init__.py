"""The crash and fault drill: `python -m tests.drill --help`."""
