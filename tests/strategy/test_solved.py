from pathlib import Path

import engine.games

MOST_BYTES = 6_000_000


def test_the_shipped_tables_stay_small():
    sizes = [it.stat().st_size for it in Path(engine.games.__file__).parent.rglob("*.npz")]
    assert 0 < sum(sizes) <= MOST_BYTES
