"""`make bench`: rates, answer times, memory and calls. Linux only, and best on an idle machine."""

import argparse
import asyncio
import io
import sys
from collections.abc import Callable, Coroutine

from tools.bench import compute, holds, scale, speed
from tools.bench.load_clients import PLATFORMS


def main() -> None:
    given = argparse.Namespace()

    def on_each_platform(
        measure: Callable[..., Coroutine[None, None, None]], *arguments: int
    ) -> None:
        for platform in given.platform or PLATFORMS:
            asyncio.run(measure(platform, *arguments))

    parts: dict[str, Callable[[], object]] = {
        "compute": compute.measure,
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
    parser.parse_args(namespace=given)
    if unknown := set(given.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    for name in given.parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
