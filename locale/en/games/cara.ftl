gloss = The line
pitch = First call what will count: odd dice, even dice, a run or sets. Then throw six dice once, and live with your call.
rules =
    Make your call and throw all six dice. Only what you called scores.
    Odd or Even: the sum of those dice.
    Run: your longest row of faces in sequence. Three score 10, four 15, five 30 and all six 50.
    Sets: 20 for each pair and 30 for each triple.
    A single game is one turn each. A card is four turns, with each call used once. The most points win.
example = Eva calls Sets and throws ⚁⚁⚂⚄⚄⚄. A pair and a triple make 50. Odd would have made 18, Even 4 and Run nothing.
rulings =
    Pairs and triples are one call.
    Four, five and six alike score 40, 50 and 60.
option-mode = Game
option-mode-single = One throw
option-mode-card = Whole card
option-mode-help = a whole card is four rounds, with each call used once

name-odd = Odd
name-even = Even
name-run = Run
name-sets = Sets
called-odd = odd
called-even = even
called-run = a run
called-sets = sets
column-odd = odd
column-even = even
column-run = run
column-sets = set
question = { $name }, what will count in your six dice?
legend = Odd or even dice add up. A run of 3 to 6 scores 10 to 50, and each die in a set 10.
move-call = { $call } (avg { $mean })
move-last = 🎲 Roll for the last call: { $call }

calls = { $name } calls { $call } and throws { $dice } for { $points }
