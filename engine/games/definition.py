"""What a game's folder tells the rest of the bot."""

from dataclasses import dataclass, field

from engine.rules.feats import Feat
from engine.rules.game import Game
from engine.rules.options import Options


@dataclass(frozen=True, slots=True, kw_only=True)
class GameDefinition:
    """The view and the strategy are given by name, so that they are imported on first use."""

    rules: type[Game]
    view: str
    """The `GameView` class in the folder's view.py."""
    strategy: str = ""
    """The `Strategy` class in the folder's strategy.py, if the game has decisions."""
    short_form: Options = field(default_factory=dict)
    """The options that make the game shorter, which Start offers where it would take long."""
    daily: Options | None = None
    """The options with which one person plays two or three minutes, if /daily may draw the game.

    Its turns must open with a Roll, more points must be better, and it must review in points.
    """
    feats: tuple[Feat, ...] = ()
    keeps_best_score: bool = False
    """If so, each chat keeps a record. More must be better, and owe nothing to the other seats."""
    seats_for_skill: int = 2
    """The smallest table at which one level can play better than another."""
    expert_slowness: int = 1
    """How many times fewer games the ladder gives an expert that takes long to think."""
    has_mat_files: bool = False
    """If so, `kostky export` writes its records with `mat_of` in the folder's mat.py."""
    is_demo: bool = False
    """If so, `kostky run` plays this game in the terminal when it has no token."""

    @property
    def package(self) -> str:
        return self.rules.__module__.rpartition(".")[0]
