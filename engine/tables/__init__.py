"""Lobbies, seats, clocks, and one move at a time."""
