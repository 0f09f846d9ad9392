"""The daily game: one game a date on the same dice for everybody, played alone and once."""
