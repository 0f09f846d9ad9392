gloss = The Treacherous One
pitch = Three dice go round the table, and a throw with a 1 loses one of them. When the dice are down to one, it is players that go instead.
rules =
    The table shares three dice, and you throw whatever is left of them once on your turn. If a 1 shows, one die leaves the game.
    The final die stays, and a 1 on it knocks out its thrower. Outlast everybody else to win.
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
    [one] A 1 means out ({ $risk }% risk).
   *[other] For now a 1 only costs a die ({ $risk }% risk).
}
score = { $score ->
    [0] first out
    [one] out after 1 other
   *[other] out after { $score } others
}
score-in = still in

escapes = { $name } throws { $dice }, safe
loses-die = { $name } throws { $dice }, and a die goes. { $left ->
    [one] One is left: from now on a 1 means out!
   *[other] { $left } are left.
}
out = 💀 { $name } throws { $dice } and is out.
