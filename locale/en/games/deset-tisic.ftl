gloss = Ten Thousand
pitch = Four dice, three throws, and what you set aside you cannot take back. A run is worth two thousand, and the first to ten thousand wins.
rules =
    Throw four dice. Then either score them, or set aside at least one of the dice just thrown and throw the rest again. You have three throws at most.
    A run of four (1-2-3-4, 2-3-4-5 or 3-4-5-6) is 2000. Three alike are 100 times their face, but three ones are 1000. Each other one is 100, and each other five is 50.
    The first to reach the target wins at once.
example = Jana throws ⚁⚂⚂⚅ and sets ⚁⚂ aside. She gets ⚃⚅, sets the four aside and hopes for a one or a five. It is ⚄, which makes a run for 2000.
rulings =
    A die set aside stays aside. With only one die left, you throw it just once.
    The four dice score as one hand, whichever throws they came from.
    A run gets nothing extra for its ones and fives.
    A fourth die alike counts on its own: four ones are 1100, and four twos are 200.

hand = { $figure ->
    [run] a run for { $points }
    [three] three alike, { $points } in all
   *[singles] { $points } points
}
aside = Set aside: { $dice }.
to-go = { $points } to go.
keep-question = { $throws ->
    [1] One throw left. What do you set aside?
   *[other] Two throws left. What do you set aside?
}
move-win = 🏆 Score { $points } and win

scores = { $name } ends on { $dice }: { $hand }
