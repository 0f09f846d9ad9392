"""Databases that releases have written. `python -m tests.compatibility` adds this release's."""
