gloss = Sixteen
pitch = Throw two dice at a time and get close to 15, because 16 is bust. Whoever busts or ends lowest takes a match, and the one left holding them all loses.
rules =
    Your turn opens with two dice. Then stand on your total, or add two more, as often as you dare. 16 or more is bust; on 14 or 15 you stand by yourself.
    The pile has two matches for each player, and one more. While it lasts, a bust ends the round and takes a match. If nobody busts, the lowest total takes it. The loser opens the next round.
    Once the pile is gone, only those with matches play on, and each round's winner hands one to its loser. With none left you are safe. Whoever collects them all loses the game.
example = Jana throws ⚃⚂ for 7, adds ⚁⚃ and stands on 13. Petr throws ⚄⚄. His 10 is the lowest, so he risks another throw: ⚂⚃ makes 17, and the match is his.
rulings =
    Of equal totals, the one thrown earlier is the worse.
    In the second part the first to bust loses the round, and the others still throw for the win. If all but the last player bust, that player wins without throwing.
    Those who never took a match share first place. The rest place in the order in which they got safe.
option-length = Length
option-length-full = Full
option-length-short = Short
option-length-help = a short game ends with the pile, and the fewest matches win
tip-short = With this many players a full game drags. Try Short under Options.

status = { $pile ->
    [0] handing matches back
    [one] 1 match in the pile
   *[other] { $pile } matches in the pile
}
column-matches = matches
column-total = total
cell-safe = safe
question = { $name } has { $total }. Two more dice, or stand?
lowest-so-far = Lowest so far: { $total } ({ $rival }).
best-so-far = Best so far: { $total } ({ $rival }).
move-roll = 🎲 Roll ({ $risk }% to bust)
move-stand = ✋ Stand on { $total }
score = { $score ->
    [0] no matches
    [one] 1 match
   *[other] { $score } matches
}

throws = { $name } throws { $dice } and has { $total }
stands = { $name } stands on { $total }
stops = { $name } throws { $dice } and stands on { $total }
busts = { $name } throws { $dice } and has { $total }, too many
takes = { $bust ->
    [1] 💥 { $name } busts with { $total } and takes a match.
   *[0] { $name } is lowest with { $total } and takes a match.
}
is-handed = { $bust ->
    [1] 💥 { $name } busts with { $total } and gets a match from { $winner }.
   *[0] { $name } is lowest with { $total } and gets a match from { $winner }.
}
pile-empty = The pile is gone. From now on, a round's winner hands a match to its loser.
safe = { $seats } { $count ->
    [one] has no matches and is safe.
   *[other] have no matches and are safe.
}
