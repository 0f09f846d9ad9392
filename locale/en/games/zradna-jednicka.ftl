gloss = The Treacherous One
pitch = Three dice go round the table, and a throw with a 1 loses one of them. Once a single die is left, a 1 puts you out.
rules =
    Take turns to throw all the dice in play, three at first. If a 1 shows, one die leaves the game.
    With one die left, whoever throws a 1 is out. The last player in wins.
example = Jana throws ⚀⚀⚄, and two dice are left. Petr throws ⚃⚀, which leaves one. Eva throws ⚀ and is out.
rulings =
    A throw removes one die, however many 1s it shows.
    The dice never come back, not even when somebody goes out.
    The later you go out, the better you place.

status = { $dice ->
    [one] the last die
   *[other] { $dice } dice in play
}
in-play = dice { $dice }
column-throw = last throw
danger = { $dice ->
    [one] A 1 means out ({ $risk }%).
   *[other] A 1 only costs a die so far ({ $risk }%).
}
score = { $score ->
    [0] first out
    [one] outlasts 1 player
   *[other] outlasts { $score } players
}

escapes = { $name } throws { $dice }, safe
loses-die = { $name } throws { $dice }, and a die goes. { $left ->
    [one] One is left: from now on a 1 means out!
   *[other] { $left } are left.
}
out = 💀 { $name } throws { $dice } and is out.
