"""One module for each game with decisions, named like the game's."""
