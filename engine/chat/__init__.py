"""Commands and presses, handled once for every adapter."""
