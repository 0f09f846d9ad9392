gloss = Liar's Dice
pitch = Throw two dice in secret and claim more than the player before you, true or not. The next player believes you or lifts the cup, and whoever was wrong gets a penalty.
rules =
    The bigger die gives the tens, so ⚁⚄ is 52. From the bottom: 31 to 65, then the doubles, called apači (11 to 66), and on top 21, the Macháček.
    Roll under the cup, then name a value that tops the previous one. If the next player believes you, your dice stay unseen, and it is their turn to roll and top you.
    A doubt lifts the cup. If the dice are exactly what you claimed, the doubter gets a penalty. If they are anything else, even something higher, you do.
    With five penalties (or as many as you set) you are out, and the last player in wins.
    Your roll is shown to you alone, and Peek shows it again. After the game all rolls become public in its record.
example = Jana throws ⚄⚂ and claims 53. Petr believes her, throws only ⚃⚀ and claims 61. Eva doubts it, the cup shows 41, and Petr gets the penalty.
rulings =
    31 is the lowest throw.
    Whoever lifts the cup opens the next round.
    Saying 21 lifts the cup straight away. A real Macháček costs the next player a penalty, and a fake one costs you. Either way the next player opens.
option-penalties = Penalties to go out

status = out at { $penalties } { $penalties ->
    [one] penalty
   *[other] penalties
}
column-penalties = penalties
apaches = { $count } { $count ->
    [one] apač
    [5] apačů
    [6] apačů
   *[other] apači
} ({ $value })
machacek = Macháček (21)
hidden = Under your cup: { $dice } = { $value }
question-open = { $name }, what do you claim? Doubles rank above 65, and 21 is the highest.
question-raise = { $name }, claim more than { $claim }, true or not.
question-believe = { $claimer } claims { $claim }. { $name }, do you believe it?
move-roll = 🎲 Believe ({ $chance }% to beat it)
move-doubt = 🔍 Doubt: lift the cup
move-machacek = Macháček (21): lift the cup
score = { $score ->
    [one] 1 penalty
   *[other] { $score } penalties
}
went-out = { $order ->
    [1] first out
   *[other] out
}

shakes = { $name } throws under the cup
believes = { $name } believes it and throws
claims = { $name } claims { $claim }
claims-machacek = { $name } claims Macháček (21), which lifts the cup at once
doubts = { $name } doubts it
truth = { $name } claims { $claim } and has it: { $dice }. Penalty for { $loser }.
bluff = 🤥 { $name } claims { $claim } but has { $dice } = { $value }. Penalty for { $loser }.

feat-true-machacek = Honest Macháček
feat-true-machacek-how = claim 21 and have it
feat-lie-detector = Lie detector
feat-lie-detector-how = catch three bluffs
feat-clean-slate = Clean slate
feat-clean-slate-how = win with no penalty

review-bluffs = { $claims ->
    [0] 🤥 No claims.
   *[other] { $bluffs ->
        [0] 😇 Not one bluff in { $claims } { $claims ->
            [one] claim
           *[other] claims
        }.
       *[other] 🤥 Bluffs: { $bluffs } of { $claims } { $claims ->
            [one] claim
           *[other] claims
        }, and { $through ->
            [0] none
           *[other] { $through }
        } got through.
    }
}
review-boldest = 🤥 Boldest bluff: { $name } has { $dice }, claims { $claim }, and { $believer } believes it.
review-no-bluff = Not one bluff got through.
