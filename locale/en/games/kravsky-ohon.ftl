gloss = The Cow's Tail
pitch = Your tail is six rows of matches, from six long down to one, and each throw strikes out the row of that length. The first row goes easily, but the last can take an age.
rules =
    Everybody has 21 matches, in rows of 6, 5, 4, 3, 2 and 1. Take turns to throw one die, and strike out the row of that length. If it is gone already, nothing happens.
    The first to clear the whole tail wins, and takes all the matches left on the table.
    Played by matches, rows do not matter: a throw removes that many matches.
example = Jana throws ⚃ and strikes out her row of four, which leaves 17 matches. Next turn she throws ⚃ again, for nothing.
rulings =
    The game ends the moment a tail is cleared. The rest place by matches left, fewest first.
    Played by matches, the last throw need not be exact.
option-mode = A throw removes
option-mode-rows = A row
option-mode-matches = Matches
option-mode-help = the row of that length, or simply that many matches, which is quicker

status-rows = strike out every row
status-matches = get rid of 21 matches
column-rows = rows
column-matches = cleared
column-left = left
needs = Rows left: { $faces }
wins-with = For the win: { $faces }
wins-from = For the win: { $left ->
    [1] anything
    [6] a 6
   *[other] { $left } or more
}
alt = Cows' tails made of matches. Matches left: { $left }.
score = { $score ->
    [0] tail cleared
    [one] 1 match left
   *[other] { $score } matches left
}

strikes = { $name } throws { $dice } and strikes out the row of { $row }{ $left ->
    [one] . One row to go!
   *[other] {""}
}
misses = { $name } throws { $dice }, but that row is gone
removes = { $name } throws { $dice } and is down to { $left }
clears = 🐄 { $name } clears the tail and takes { $prize ->
    [one] the one match
   *[other] the { $prize } matches
} left on the table!
