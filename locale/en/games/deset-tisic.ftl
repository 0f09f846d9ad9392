gloss = Ten Thousand
pitch = Four dice, three throws, and what you set aside you cannot take back. A run is worth two thousand, and the first to ten thousand wins.
rules =
    Throw four dice. Score them, or put one or more of the new dice aside and rethrow the others. You have three throws at most.
    A run of four (1-2-3-4, 2-3-4-5 or 3-4-5-6) is 2000. Three alike are 100 times their face, but three ones are 1000. Each other one is 100, and each other five is 50.
    Reach the target and you win on the spot.
example = Jana throws ⚁⚂⚂⚅ and sets ⚁⚂ aside. She gets ⚃⚅, sets the four aside and hopes for a one or a five. It is ⚄, which makes a run for 2000.
rulings =
    You cannot pick up a die that you have put aside. So throwing a single die ends your turn.
    A run or three alike may be built up over several throws.
    A run gets nothing extra for its ones and fives.
    A fourth die alike counts on its own: four ones are 1100, and four twos are 200.

hand = { $figure ->
    [run] a run for { $points }
    [three] three alike, { $points } in all
   *[singles] { $points } points
}
aside = Set aside: { $dice }.
to-go = { $points } to go.
prices =
    run of four: 2000
    three alike: 100 × the face
    three ones: 1000
    a one is 100, a five is 50
keep-question = { $throws ->
    [1] One throw left.
   *[other] Up to two throws left.
}
keep-how-to = Tap the dice to keep for good, then roll the rest.
keep-these = Keep { $dice }
keep-and-throw = Keep { $dice } and roll
move-reach = 🏁 Score { $points } and finish
rules-together-more = If several reach the target in one round, the earliest seat wins.
move-win = 🏆 Score { $points } and win

scores = { $name } ends on { $dice }: { $hand }

feat-runner = Runner
feat-runner-how = score four runs
