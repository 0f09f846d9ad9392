gloss = Twenty-One
pitch = Throw a 1, then a 2, and so on up to 6, with six throws a turn. The first to the top has 21 and wins.
rules =
    One press makes your turn's six throws, one after another. Only the number you need next counts: first a 1, then a 2, and so on. One turn may climb several steps.
    Each number reached is added to your points. The first to reach the 6 has 21 and wins.
example = Jana throws ⚁⚀⚃⚁⚅⚁. The first 2 comes too early, then the 1 and a 2 count. She has 3 points, and needs a 3 next turn.
rulings =
    What you have reached stays yours from turn to turn.
    Reaching the 6 wins at once, even in mid-turn. The rest place by their points.

status = from 1 to 6, in order
column-reached = reached
move-throw = 🎲 Roll six times
needs = Needed next: { $face }
wins-with = For the win: { $face }

climbs = { $name } throws { $dice } and ticks off { $hits }
misses = { $name } throws { $dice }, with no { $needed }
arrives = 🏁 { $name } reaches the six and has 21!
