"""Which of an evening's many states the page lays out. The others are reached by stepping."""

from tools.preview.transcript import Kind, Message, State, Transcript

_MOVES, _PLACEHOLDER, _START = {"m", "t"}, "x", "start"
_PASSING = (Kind.TOAST, Kind.ALERT, Kind.EPHEMERAL)
# A game answers hundreds of presses privately, and much alike.
_ANSWERS_A_SCENE = 2


def notable_states(transcript: Transcript) -> list[State]:
    chosen = {state for state in transcript.states if state.note is not None}
    answers: dict[tuple[str, Kind], set[str]] = {}
    for message in transcript.messages:
        first = message.states[0]
        if message.kind is Kind.BOT and message.reader and not any(_verbs(message)):
            chosen.add(message.states[-1])
        elif message.kind in _PASSING and first.note is None and len(message.states) == 1:
            seen = answers.setdefault((first.scene, message.kind), set())
            if len(seen) < _ANSWERS_A_SCENE and first.content.text not in seen:
                seen.add(first.content.text)
                chosen.add(first)
        elif message.kind is not Kind.PERSON or message.reaction:
            chosen.update(_milestones(message))
    return [state for state in transcript.states if state in chosen]


def _verbs(message: Message) -> list[frozenset[str]]:
    return [frozenset(it.content.verbs) - {_PLACEHOLDER} for it in message.states]


def _milestones(message: Message) -> list[State]:
    """The first and last, the full lobby, each new set of controls, and a game at its busiest."""
    states, verbs = message.states, _verbs(message)
    lobby = [state for state in states if _START in state.content.verbs]
    moves = [state for state in states if _MOVES.intersection(state.content.verbs)]
    found = [states[0], states[-1], *lobby[-1:]]
    found += [states[verbs.index(it)] for it in verbs if _START not in it]
    if moves:
        found.append(moves[len(moves) // 2])
        found.append(max(moves, key=lambda it: (len(it.content.verbs), len(it.content.text))))
    return found
