"""`kostky review`."""

from dataclasses import asdict

from bot.commands.flags import AsJson
from bot.commands.records import Findings, RecordFile, report
from engine.games import GAMES, strategy_for
from engine.rules.record import Record
from engine.strategy.annotation import Annotator
from engine.strategy.base import Unit
from engine.strategy.history import History


def review(file: RecordFile, as_json: AsJson = False) -> None:
    """Judge every decision of each record, as Hint and Review do."""
    annotator = Annotator()

    def check(parsed: Record) -> Findings:
        history = History.from_record(parsed, GAMES)
        if not history.ended.has_decisions:
            return {"decisions": []}
        notes = annotator.annotate(strategy_for(history.ended.slug), history)
        return {"decisions": [asdict(it) for it in notes]}

    report(file, as_json, check, _summary)


def _summary(found: Findings) -> str:
    decisions = found["decisions"]
    mistakes = [(number, it) for number, it in enumerate(decisions, 1) if it["loss"]]
    lines = [f"{_count(len(decisions), 'decision')}, {_count(len(mistakes), 'mistake')}"]
    for number, it in mistakes:
        loss = f"{it['loss']:.1%}" if it["unit"] is Unit.WIN else f"{it['loss']:.2f} points"
        played = f"seat {it['seat']} plays {it['move']}, better {it['best']}"
        lines.append(f"  decision {number}: {played} (loses about {loss})")
    return "\n".join(lines)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
