from engine.games.machacek import (
    APACHES,
    MACHACEK,
    VALUES,
    Machacek,
    claim_move,
    claimed_by,
    value_of,
    values_above,
)
from engine.port import ROW_WIDTH, Tone
from engine.rules.events import Dice, Event, Seats
from engine.views.face import Choice, Face, Rows, in_rows


def beat_percent(claim: int | None) -> int:
    ways = sum(1 if value in APACHES else 2 for value in values_above(claim))
    return round(100 * ways / 36)


class MachacekFace(Face[Machacek]):
    def status(self) -> str:
        return self.say("status", penalties=self.game.penalties)

    def sheet(self) -> list[str]:
        return self.grid(lambda seat: [self._penalties(seat)], [self.say("column-penalties")])

    def question(self, seat: int) -> str:
        game = self.game
        if game.claim is None:
            return self.say("question-open", seat)
        key = "question-raise" if game.has_thrown else "question-believe"
        return self.say(key, seat, claim=self.value(game.claim), claimer=Seats([game.claimer]))

    def decision_buttons(self, seat: int, draft: str) -> Rows:
        if not self.game.has_thrown:
            return [[self.choice(seat, "roll", Tone.PRIMARY)], [self.choice(seat, "doubt")]]
        legal = values_above(self.game.claim)
        claims = [
            Choice(str(value), claim_move(value)) if value in legal else Choice("·", None)
            for value in VALUES[:-1]
        ]
        return [*in_rows(claims, ROW_WIDTH), [self.choice(seat, claim_move(MACHACEK), Tone.DANGER)]]

    def label(self, seat: int, move: str) -> str:
        if move.startswith("claim:"):
            return self.value(claimed_by(move))
        return self.say(f"move-{move}", chance=beat_percent(self.game.claim))

    def tell(self, event: Event) -> str:
        claim = event.facts.get("claim")
        named = {"claim": self.value(claim)} if isinstance(claim, int) else {}
        return self.say(event.kind, event.seat, **{**event.facts, **named})

    def hidden(self, dice: Dice) -> str:
        shown = Dice(sorted(dice, reverse=True))
        return self.say("hidden", dice=shown, value=self.value(value_of(dice)))

    def value(self, value: int) -> str:
        if value in APACHES:
            return self.say("apaches", count=value % 10, value=value)
        return self.say("machacek") if value == MACHACEK else str(value)

    def _penalties(self, seat: int) -> str:
        if self.game.is_done(seat):
            return self.say("cell-out")
        return ("×" * self.game.scores[seat]).ljust(self.game.penalties, "·")
