gloss = Sixteen
pitch = Throw two dice at a time and get close to 15, because 16 is bust. Whoever busts or ends lowest takes a match, and the one left holding them all loses.
rules =
    Your turn opens with two dice. Then stand on your total, or add two more, as often as you dare. Go past 15 and you bust; on 14 or 15 you stand automatically.
    The pile has two matches for each player, and one more. While it lasts, whoever busts ends the round and takes a match. If nobody busts, the lowest total takes it. The loser opens the next round.
    Once the pile is gone, only those with matches play on, and a round's winner, the highest total that is not bust, hands one to its loser. With none left you are safe. Whoever collects them all loses the game.
example = Jana throws ⚃⚂ for 7, adds ⚁⚃ and stands on 13. Petr throws ⚄⚄. His 10 is the lowest, so he risks another throw: ⚂⚃ makes 17, and the match is his.
rulings =
    Of equal totals, the one thrown earlier is the worse.
    In the second part the first to bust loses the round, and the others still throw for the win. If all but the last player bust, that player wins without throwing.
    Those who never took a match share first place. The rest place in the order in which they became safe.
option-length = Length
option-length-full = Full
option-length-short = Short
option-length-help = a short game ends with the pile, and the fewest matches win
tip-short = With this many players a full game drags. Try Short under Options.

status = { $pile ->
    [0] passing matches on
    [one] 1 match in the pile
   *[other] { $pile } matches in the pile
}
column-matches = matches
column-total = total
cell-safe = safe
cell-bust = bust
question = { $name } has { $total }. Two more dice, or stand?
lowest-so-far = The lowest rival so far is { $rival } ({ $total }).
best-so-far = Only the round's win is left to play for. { $rival } leads ({ $total }).
move-roll = 🎲 Roll ({ $risk }% to bust)
move-stand = ✋ Stand on { $total }
score = { $score ->
    [0] no matches
    [one] 1 match
   *[other] { $score } matches
}
score-safe = safe after round { $round }

throws = { $name } throws { $dice } and has { $total }
stands = { $name } stands on { $total }
stops = { $name } throws { $dice } and stands on { $total }
busts = 💥 { $name } throws { $dice } and has { $total }, too many
takes = { $bust ->
    [1] { $name } takes a match for going bust.
   *[0] { $name } is lowest with { $total } and takes a match.
}{ $tied ->
    [1] {" "}In a tie, whoever threw first loses.
   *[0] {""}
}
is-handed = { $winner } wins the round and hands a match to { $name }, who { $bust ->
    [1] went bust.
   *[0] is lowest with { $total }.
}{ $tied ->
    [1] {" "}In a tie, whoever threw first loses.
   *[0] {""}
}
pile-empty = The pile is gone. From now on, a round's winner hands a match to its loser.
safe = { $seats } { $count ->
    [one] has no matches and is safe.
   *[other] have no matches and are safe.
}

feat-non-smoker = Non-smoker
feat-non-smoker-how = win without a match
feat-on-the-edge = On the edge
feat-on-the-edge-how = make 15 three times

hint-points = On average the first leaves you { $gap } matches better off.
review-cost-points = That costs { $points } matches on average.
