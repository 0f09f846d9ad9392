gloss = Backgammon
pitch = Bring your 15 stones onto the board, round it and off it before your rival does. Lone stones get hit and start again, so travel in pairs.
rules =
    You run in opposite directions: white from point 24 to 1, black from 1 to 24. All stones wait at the start (the bar), and must enter before any moves on: a ⚀ enters on your first point, a ⚅ on your sixth.
    Each die moves one stone; both may move the same one. Land on a lone enemy and it goes back to the start. Two or more make a bridge, where the enemy cannot land.
    With all your stones on your last six points, bear them off. The first to finish wins 1 point; 2 (a gammon) if the loser has none off; 3 (a backgammon) if the loser also has a stone at the start or on their first six points.
example = Jana has white and throws ⚄⚂. She moves 13→8 with the five and 11→8 with the three, and has a bridge on 8. Petr throws ⚅⚀ and takes one stone 5→12, where it hits her lone stone 💥.
rulings =
    A double is played four times.
    Play as many dice as you can, and the higher if either but not both will go.
    A stone that takes both dice needs an open point in between.
    A die that is too high bears off your rearmost stone.
    Resigning costs what losing at that moment would, gammons included.
    The loser starts the next game. There is no doubling cube.
option-start = Start
option-start-empty = Empty board
option-start-classic = Classic
option-start-help = the classic backgammon layout halves the game
option-doubles = A double plays
option-doubles-four = Four times
option-doubles-two = Twice
option-points = Points to win

status = { $first }–{ $second }, first to { $target }
place-bar = start
place-off = off
# Another word for that place, which the console takes in a typed move.
typed-off = off
pips = to go
legend-made = move made
legend-better = better move
alt = The backgammon board.
alt-side = { $name }: { $stones }.
alt-stack = { $stones } on { $point }
alt-counts = { $waiting } at the start, { $off } off

question = { $name } throws { $dice }{ $waiting ->
    [0] . Which stones move?
    [one] {" "}and has a stone to bring in.
   *[other] {" "}and has { $waiting } stones to bring in.
}
steps-to-play = { $count ->
    [one] Only one die can be played.
    [4] A double: four steps.
   *[other] Only { $count } of the four steps can be played.
}
how-to = { $name } runs from point { $first } to { $last }. The marked stones can move; 💥 is a hit.
drafting = { $name } throws { $dice } and has picked { $progress }
move-pass = No move
move-resign = 🏳 Yes, lose { $points ->
    [one] 1 point
    [2] a gammon (2 points)
   *[other] a backgammon (3 points)
}
give-up = 🏳 Resign…
resigning = 🏳 Resign
play-on = No, play on
undo = ↩ Undo
confirm = ✓ Confirm
other-die = Steps with the { $die }
echo = { $play }, with { $dice } left to play.
echo-finished = { $play }. Confirm it, or undo.
echo-empty = Pick your move.
unfinished = First pick a step for { $dice }, then confirm.

plays = { $name } throws { $dice } and moves { $play }{ $forced ->
    [1] {" "}(forced)
   *[0] {""}
}{ $hits ->
    [0] {""}
    [one] , hitting a stone
   *[other] , hitting { $hits } stones
}
blocked = { $name } throws { $dice } and cannot move
resigns = { $name } resigns.
wins = 🏁 { $name } wins { $points ->
    [1] the game, for 1 point.
    [2] a gammon, for 2 points: the other side has no stone off.
   *[3] a backgammon, for 3 points: the other side has no stone off, and one still at or near the start.
}

feat-gammon = Gammon
feat-gammon-how = win a game for 2 points
