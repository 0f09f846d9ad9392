import hmac
from collections import Counter

from engine.rules.dice import FairDice


def chi_squared(counts, kinds):
    expected = sum(counts.values()) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_faces_and_seat_orders_are_evenly_spread():
    one_in_a_thousand = 20.5
    dice = FairDice(b"secret", "salt")
    assert chi_squared(Counter(dice.face(0, it) for it in range(30_000)), 6) < one_in_a_thousand
    orders = Counter(tuple(FairDice(b"secret", str(it)).seat_order(3)) for it in range(3000))
    assert chi_squared(orders, 6) < one_in_a_thousand


def test_a_byte_that_would_bias_the_die_is_passed_over():
    macs = {it: hmac.digest(b"secret", f"salt:0:{it}:0".encode(), "sha256") for it in range(1000)}
    biased = {index: mac for index, mac in macs.items() if mac[0] >= 252 > mac[1]}
    assert len(biased) > 5
    for index, mac in biased.items():
        assert FairDice(b"secret", "salt").face(0, index) == mac[1] % 6 + 1


def test_the_secret_the_salt_and_the_seat_each_change_the_stream():
    def stream(secret, salt, seat):
        return "".join(str(FairDice(secret, salt).face(seat, index)) for index in range(20))

    sources = [(b"a", "1", 0), (b"b", "1", 0), (b"a", "2", 0), (b"a", "1", 1)]
    assert len({stream(*source) for source in sources}) == len(sources)
