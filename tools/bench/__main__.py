"""`make bench`: every figure of docs/performance.md. Linux only, and best on an idle machine."""

import argparse
import asyncio
import sys

from tools.bench import compute, holds, scale, speed
from tools.bench.load_clients import PLATFORMS


def main():
    def on_each_platform(measure, *arguments):
        for platform in given.platform or PLATFORMS:
            asyncio.run(measure(platform, *arguments))

    parts = {
        "compute": lambda: (compute.vrhcaby(), compute.decisions()),
        "rates": lambda: on_each_platform(speed.beside_bare, given.seconds),
        "stock": lambda: asyncio.run(speed.stock_telegram(given.seconds)),
        "calls": lambda: asyncio.run(speed.calls()),
        "holds": lambda: on_each_platform(holds.holds),
        "tables": lambda: on_each_platform(
            scale.tables, given.tables, 6 * given.seconds, given.games
        ),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--platform", action="append", choices=PLATFORMS, help="both by default")
    parser.add_argument("--seconds", type=int, default=10, help="for each rate")
    parser.add_argument("--tables", type=int, default=100_000)
    parser.add_argument("--games", type=int, default=0, help="to finish as well, watching memory")
    given = parser.parse_args()
    if unknown := set(given.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    sys.stdout.reconfigure(line_buffering=True)
    for name in given.parts or parts:
        parts[name]()


main()
