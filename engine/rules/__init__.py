"""The game contract, dice, records, and the turn shapes that games share."""
