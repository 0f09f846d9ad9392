"""Folding a young club's rows into an older club's."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.club.members import Member, load_members, save_members
from engine.club.practice import merge_practice
from engine.club.standings import STANDING, LeaderboardKey, Standing
from engine.club.tally import merge_tallies
from engine.store.club_schema import members, records, results, rivalries, standings
from engine.store.database import upsert


async def merge(connection: AsyncConnection, older: int, younger: int) -> None:
    """The work depends only on the size of the younger club. The caller must retire that club."""
    await _merge_standings(connection, older, younger)
    await _merge_members(connection, older, younger)
    await merge_tallies(connection, older, younger)
    await merge_practice(connection, older, younger)
    pairs = await connection.execute(sa.select(rivalries).where(rivalries.c.club_id == younger))
    moved = [{**it, "club_id": older} for it in pairs.mappings()]
    await upsert(connection, rivalries, *moved, adding=True)
    both = sa.select(records).where(records.c.club_id.in_((older, younger)))
    worst_first = await connection.execute(both.order_by(records.c.score, records.c.club_id.desc()))
    best = {it["game"]: {**it, "club_id": older} for it in worst_first.mappings()}
    await upsert(connection, records, *best.values())


async def _merge_standings(connection: AsyncConnection, older: int, younger: int) -> None:
    query = sa.select(standings).where(standings.c.club_id == younger)
    for _, period, game, person_id, *line in (await connection.execute(query)).all():
        leaderboard = LeaderboardKey(older, period, game)
        own = sa.select(*STANDING).where(leaderboard.lines(), standings.c.person_id == person_id)
        first = Standing(*(await connection.execute(own)).first() or ())
        row = (
            leaderboard._asdict()
            | {"person_id": person_id}
            | _joined(first, Standing(*line))._asdict()
        )
        await upsert(connection, standings, row)
        if leaderboard == LeaderboardKey(older):
            await connection.execute(
                sa.update(results)
                .where(results.c.club_id == younger, results.c.person_id == person_id)
                .values(rated=results.c.rated + first.rated, rating=results.c.rating + _gain(first))
            )
    moved = sa.update(results).where(results.c.club_id == younger)
    await connection.execute(moved.values(club_id=older))


async def _merge_members(connection: AsyncConnection, older: int, younger: int) -> None:
    rows = await connection.execute(sa.select(members).where(members.c.club_id == younger))
    later = {row.person_id: Member.of(row) for row in rows}
    earlier = await load_members(connection, older, later)
    joined = {(older, it): earlier.get(it, Member()).plus(later[it]) for it in later}
    await save_members(connection, joined)


def _joined(first: Standing, then: Standing) -> Standing:
    streak = then.streak + (first.streak if then.streak == then.games else 0)
    return Standing(
        first.games + then.games,
        first.wins + then.wins,
        streak,
        max(first.best_streak, then.best_streak, streak),
        first.rated + then.rated,
        then.rating + _gain(first),
        min(first.doubt, then.doubt),
    )


def _gain(standing: Standing) -> float:
    return standing.rating - Standing().rating
