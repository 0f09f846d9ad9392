"""When a date begins and ends: in one chat, and everywhere."""

from datetime import date, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

MORNING = time(9)
NIGHT = time(21)
ONE_DAY = timedelta(1)
# Attempts, with their records, and the chats' rankings are kept this long.
KEPT_FOR = timedelta(30)
# Every date ends here last.
_LAST_ZONE = timezone(timedelta(hours=-12))


def date_in(zone: str, now: float) -> date:
    return datetime.fromtimestamp(now, ZoneInfo(zone)).date()


def is_night(zone: str, now: float) -> bool:
    """Whether it is too late in the date for a morning's message."""
    return datetime.fromtimestamp(now, ZoneInfo(zone)).time() >= NIGHT


def morning_after(day: date, zone: str) -> float:
    """When a chat's ranking of the date is final, and its winner is named."""
    return datetime.combine(day + ONE_DAY, MORNING, ZoneInfo(zone)).timestamp()


def first_open_date(now: float) -> date:
    """Earlier dates have ended everywhere: nobody can play them, and their dice are no secret."""
    return datetime.fromtimestamp(now, _LAST_ZONE).date()


def end_of(day: date, zone: str) -> datetime:
    """When the date has ended everywhere, on the clocks of a time zone."""
    return datetime.combine(day + ONE_DAY, time(), _LAST_ZONE).astimezone(ZoneInfo(zone))
