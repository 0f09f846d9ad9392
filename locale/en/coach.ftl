### The coach. A hint shows 200 characters at most, two moves included.
### $about is 1 where a figure or a verdict is an estimate, and 0 where it is exact.

coach-decimal-mark = .

hint-moves =
    Best: { $best }
    Next best: { $other }
hint-moves-even =
    Best: { $best }
    Just as good: { $other }
hint-win = { $about ->
    [0] Your chance to win: { $best }% with the first, { $other }% with the second.
   *[1] Your chance to win: about { $best }% with the first, { $other }% with the second.
}
hint-win-even = Either way your chance to win is { $best }%.
hint-win-first = With the first, your chance to win is about { $best }%.
hint-points = { $about ->
    [0] On average the first brings { $gap } points more.
   *[1] On average the first brings about { $gap } points more.
}
hint-too-close = The two are too close to call.
hint-just-throw = Nothing to decide yet: just roll, and good luck!
hint-wait = Nothing to decide yet. Ask again when it is your turn.
hint-not-practice = Hints are for practice against the computer. Against people, you are on your own.

review-title = review
review-coming = Going through the game. The review will be here in a moment.
review-unfinished = Only a game that was played to the end has a review.
review-no-decisions = Nobody had anything to decide, so it was all luck.
review-luckiest = 🍀 { $seats } had the most luck.
review-even-luck = 🍀 The luck was evenly shared.
review-best = 🧠 { $name } played best, and gave the least away.
review-best-flawless = { $about ->
    [0] 🧠 { $seats } played without a mistake.
   *[1] 🧠 { $seats } played without a clear mistake.
}
review-all-flawless = { $about ->
    [0] 🧠 Everybody played without a mistake.
   *[1] 🧠 Nobody made a clear mistake.
}
review-solo-lucky = 🍀 { $name } had good luck: the dice gave { $points } points more than usual.
review-solo-unlucky = 🍀 { $name } had bad luck: the dice gave { $points } points less than usual.
review-solo-play = 🧠 Mistakes cost { $points } points in all.
review-solo-flawless = 🧠 Nobody could have played it better.
review-flawless = { $count ->
    [0] No decisions of their own.
    [one] One decision, and { $about ->
        [0] a sound one
       *[1] no clear mistake
    }.
   *[other] { $count } decisions, { $about ->
        [0] all sound
       *[1] and no clear mistake
    }.
}
review-tally = { $count } { $count ->
    [one] decision
   *[other] decisions
} and { $slips } { $slips ->
    [one] mistake
   *[other] mistakes
}.
review-costliest = { $slips ->
    [one] It came at decision { $number }:
   *[other] The costliest came at decision { $number }:
}
review-instead =
    Played: { $made }
    Better: { $better }
review-cost-win = { $about ->
    [0] That cut the chance to win from { $better }% to { $made }%.
   *[1] That cut the chance to win from about { $better }% to { $made }%.
}
review-cost-points = { $about ->
    [0] That cost { $points } points on average.
   *[1] That cost about { $points } points on average.
}
review-board = The board is shown as it stood before that move.
review-cup = { $dice } under the cup
review-estimate = The coach has to estimate in this game, so it counts only clear mistakes.
review-incomplete = The game was too long to go through, so its later decisions count as luck.
