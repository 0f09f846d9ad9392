from engine.games.machacek.bluffs import Claim, boldest, claims_in
from engine.games.machacek.rules import (
    APACHES,
    MACHACEK,
    VALUES,
    Machacek,
    claim_move,
    claimed_by,
    value_of,
    values_above,
)
from engine.games.machacek.stage import chance_to_beat
from engine.port import ROW_WIDTH, Tone
from engine.rules.events import Dice, Event, Fact, Seats
from engine.strategy.history import History
from engine.views.game_view import Choice, GameView, Rows, in_rows


class MachacekView(GameView[Machacek]):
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
            return [[self.choice(seat, "roll", Tone.DEFAULT)], [self.choice(seat, "doubt")]]
        legal = values_above(self.game.claim)
        claims = [
            Choice(str(value), claim_move(value)) if value in legal else Choice("·", None)
            for value in VALUES[:-1]
        ]
        top = Choice(self.say("move-machacek"), claim_move(MACHACEK), Tone.DANGER)
        return [*in_rows(claims, ROW_WIDTH), [top]]

    def label(self, seat: int, move: str) -> str:
        if move.startswith("claim:"):
            return self.value(claimed_by(move))
        return self.say(f"move-{move}", chance=round(100 * chance_to_beat(self.game.claim)))

    def tell(self, event: Event) -> str:
        facts = dict(event.facts)
        if isinstance(claim := facts.get("claim"), int):
            facts["claim"] = self.value(claim)
        if isinstance(dice := facts.get("dice"), Dice):
            facts |= self._reading(dice)
        is_machacek = event.kind == "claims" and claim == MACHACEK
        return self.say("claims-machacek" if is_machacek else event.kind, event.seat, **facts)

    def hidden(self, dice: Dice) -> str:
        return self.say("hidden", **self._reading(dice))

    def score(self, seat: int) -> str:
        """All who are out have the same penalties: the order of going out places them."""
        out = self.game.out
        if seat in out and len(self.game.seats) > 2:
            return self.say("went-out", order=out.index(seat) + 1)
        return super().score(seat)

    def closing_remarks(self, history: History) -> list[str]:
        return self.game_highlights(claims_in(history))

    def game_highlights(self, highlights: tuple[Claim, ...]) -> list[str]:
        claim = boldest(highlights)
        if claim is None or claim.believer is None:
            return [self.say("review-no-bluff")]
        dice, believer = Dice(sorted(claim.dice, reverse=True)), Seats([claim.believer])
        value = self.value(claim.value)
        return [self.say("review-boldest", claim.seat, dice=dice, claim=value, believer=believer)]

    def seat_highlights(self, seat: int, highlights: tuple[Claim, ...]) -> list[str]:
        if not highlights:
            return []
        claims = [it for it in highlights if it.seat == seat]
        bluffs, through = sum(it.is_bluff for it in claims), sum(it.got_through for it in claims)
        return [self.say("review-bluffs", claims=len(claims), bluffs=bluffs, through=through)]

    def value(self, value: int) -> str:
        if value in APACHES:
            return self.say("apaches", count=value % 10, value=value)
        return self.say("machacek") if value == MACHACEK else str(value)

    def _reading(self, dice: Dice) -> dict[str, Fact]:
        return {"dice": Dice(sorted(dice, reverse=True)), "value": self.value(value_of(dice))}

    def _penalties(self, seat: int) -> str:
        if self.game.is_done(seat):
            return self.say("cell-out")
        return ("×" * self.game.scores[seat]).ljust(self.game.penalties, "·")
