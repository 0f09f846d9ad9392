"""Kill the bot and spoil its platforms and its database during play, then check what it did."""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from engine.store.connecting import StoreError
from tools.drill.checks import CHECKS, judge
from tools.drill.db_faults import DatabaseFaults
from tools.drill.drill import RELEASE_1_0_0, Plan, run_drill
from tools.drill.evidence import Evidence
from tools.drill.parties import FEWEST_PARTIES

VIOLATIONS_SHOWN = 5


def read_plan() -> Plan:
    parser = argparse.ArgumentParser("python -m tools.drill", description=__doc__)
    parser.add_argument("--tables", type=int, default=Plan.tables, help="open at any one time")
    parser.add_argument("--kills", type=int, default=Plan.kills)
    parser.add_argument("--seed", type=int, default=Plan.seed, help="for faults, not for dice")
    parser.add_argument("--database-url", help="of an empty database; default: a temporary file")
    parser.add_argument("--upgrade-from", default=RELEASE_1_0_0, help="a git revision, or ''")
    parser.add_argument("--quick", action="store_true", help="short games and short faults only")
    plan = Plan(**vars(parser.parse_args()))
    if plan.tables < FEWEST_PARTIES or plan.kills < 1:
        parser.error(f"it takes {FEWEST_PARTIES} tables and 1 kill at least")
    try:
        if plan.database_url and not asyncio.run(DatabaseFaults(plan.database_url).is_empty()):
            parser.error("the drill damages its database, so it takes only an empty one")
    except StoreError as error:
        parser.error(str(error))
    return plan


def report(evidence: Evidence, injected: Counter[str]) -> int:
    """Print the findings, and return the exit code."""
    games = Counter(it.header.game for it in evidence.stored.values())
    entries = sum(len(it.log) for it in evidence.stored.values())
    presses = sum(map(len, evidence.taps.values()))
    print(f"\nPlayed {games.total():,} tables of {len(games)} games:", end=" ")
    print(f"{presses:,} presses, {entries:,} log entries,", end=" ")
    print(f"and {len(evidence.attempts):,} daily games.\n\nFinished:")
    for way, count in evidence.finished_by_way().items():
        print(f"  {count:>7,} {way}")
    print("\nInjected:")
    for name, count in sorted(injected.items()):
        print(f"  {count:>7,} {name}")
    print("\nChecked:")
    verdicts = judge(evidence)
    for check, verdict in verdicts.items():
        mark = f"{len(verdict.violations)} FAILED" if verdict.violations else "ok"
        print(f"  {mark:<9} {verdict.examined:>7,} {CHECKS[check]}")
        for violation in verdict.violations[:VIOLATIONS_SHOWN]:
            print("      " + violation.replace("\n", "\n        | "))
    print(f"\nThe slowest SIGTERM took {max(seconds for _, seconds in evidence.stops):.1f} s.")
    return int(any(it.violations for it in verdicts.values()))


def main() -> int:
    plan, began = read_plan(), time.monotonic()
    folder = Path(tempfile.mkdtemp(prefix="kostky-drill-"))

    def say(text: str) -> None:
        print(f"{time.monotonic() - began:5.0f} s  {text}", flush=True)

    say(f"{plan.tables} tables, {plan.kills} kills, seed {plan.seed}, in {folder}")
    code = report(*asyncio.run(run_drill(plan, folder, say)))
    if code:
        say(f"FAILED. The bot's log is in {folder}.")
    else:
        shutil.rmtree(folder)
        say("Passed.")
    return code


if __name__ == "__main__":
    sys.exit(main())
