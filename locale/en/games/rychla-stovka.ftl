gloss = Quick Hundred
pitch = Throw a 6 to get started, then race to 100 with one, two or three dice a turn. You must land on it exactly, so choose well near the end.
rules =
    A turn is one throw. Everybody waits at the start with a single die, and only a 6 lets you into the race.
    From your next turn on, choose one, two or three dice and add their sum to your points.
    You win by landing right on 100. Overshoot it, and you stay where you were.
example = Jana has 93 and picks two dice, the best way to a 7. ⚄⚃ is too much, so she stays on 93. Next turn ⚀⚂ takes her to 97, and from there she tries one die for a 3.
rulings =
    The 6 that gets you started scores nothing, and ends your turn.
    You may not throw more dice than you have points missing.

status = first to exactly 100
cell-waiting = needs a 6
needs-six = { $name } needs a 6 to get started.
needs-one = { $name } has 99 and needs a 1.
question = { $name } needs { $missing } more. How many dice?
move-far = { $count ->
    [one] 1 die
   *[other] { $count } dice
} (adds { $count }–{ $most })
move-near = { $count ->
    [one] 1 die
   *[other] { $count } dice
} ({ $hit }% win, { $over }% over)

waits = { $name } throws { $dice } and still needs a 6
starts = 🚦 { $name } throws { $dice } and is in the race
adds = { $name } throws { $dice }, adds { $points } and has { $total }
overshoots = { $name } throws { $dice }, which overshoots 100, and stays on { $total }
arrives = 🏁 { $name } throws { $dice } and has exactly 100.
