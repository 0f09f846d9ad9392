"""The program: command line, settings, wiring, logs and shutdown."""
