"""Posting where the bot is not a member: as a follow-up to the channel's newest interaction."""

from dataclasses import dataclass

from cachetools import TTLCache

from engine.port import Clock, NeedsRequest, Place

# Seconds. A token lasts 15 minutes from its interaction, which is a little older than its answer.
TOKEN_LIFE = 15 * 60 - 10
# For an app that only its user has installed.
MOST_FOLLOW_UPS = 5
_CHANNELS = 20_000


@dataclass(slots=True)
class Webhook:
    path: str
    follow_ups: int = 0
    """Every try counts, since one that got no answer may have arrived."""


class FollowUps:
    def __init__(self, clock: Clock) -> None:
        self._newest = TTLCache[str, Webhook](_CHANNELS, TOKEN_LIFE, clock.monotonic)

    def offer(self, place: Place, webhook: Webhook) -> None:
        """Its interaction has been answered, and the whole channel would see its follow-ups."""
        self._newest[_channel(place)] = webhook

    def take(self, place: Place) -> Webhook:
        webhook = self._newest.get(_channel(place))
        if webhook is None or webhook.follow_ups >= MOST_FOLLOW_UPS:
            raise NeedsRequest
        webhook.follow_ups += 1
        return webhook


def _channel(place: Place) -> str:
    return place.thread or place.chat.id
