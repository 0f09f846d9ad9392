### What any game may say. A game's own file wins where it has the same id.

names-and = { $names } and { $last }
names-and-more = { $names } and { $more } more
to-throw = { $seats } to roll.
move-throw = 🎲 Roll
throws = { $name } throws { $dice }
keeps = { $name } keeps { $kept } and throws { $dice }
out = { $name } is out.
cell-out = out
round-of = round { $round } of { $rounds }
race-to = first to { $target }
score = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
option-rounds = Rounds
option-target = Points to win
