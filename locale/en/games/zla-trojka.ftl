gloss = The Evil Three
pitch = One die a round, and every pip counts, unless it is a three. A three puts you out, and any survivor beats you.
rules =
    In each round all who are still in roll one die at once, and add it to their points. Roll a three, though, and your game is over, with only the points you had before.
    After the last round, the survivor with the most points wins.
example = Jana throws ⚅, ⚄ and then ⚂: she is out with 11. Petr survives all five rounds with only 9, and wins.
rulings =
    Every round is played while anybody is in, so even the last player must throw on.
    Survivors place above those who are out. Within each group points decide, also when nobody survives.

column-throws = throws
move-throw = 🎲 Roll (anything but a 3!)
alone = { $name } must survive { $throws ->
    [one] one more throw.
   *[other] { $throws } more throws.
}
score-out = out ({ $points })

throws = { $name } throws { $dice } and has { $total }
throws-three = 😈 { $name } throws { $dice } and is out
fallen = Round { $round }: the evil three gets { $seats }. { $left ->
    [one] One player is
   *[other] { $left } players are
} still in.
all-out = 😈 Nobody survives, so points decide.
