"""A player's rating over time, and their dice beside fair ones."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class StatsChart:
    name: str
    ratings: tuple[int, ...]
    """After each rated game, oldest first; any number of them, or none."""
    faces: tuple[int, ...]
    """How many times each of 1 to 6 was thrown."""
    rating_label: str
    faces_label: str
    fair_label: str
    """Names the line that fair dice would reach."""
    no_rating_label: str = ""
    """Stands in place of an empty rating chart."""
    first_date: str = ""
    last_date: str = ""
    """These two stand under the ends of the rating chart."""

    def png(self) -> bytes:
        raise NotImplementedError
