gloss = Liar's dice
pitch = Throw two dice in secret and claim more than the player before you, true or not. The next player believes you or lifts the cup, and whoever was wrong gets a penalty.
rules =
    Two dice are read higher die first, so ⚁⚄ is 52. From the bottom: 31 to 65, then the doubles, called apači (11 to 66), and on top 21, the Macháček.
    Throw in secret and claim any value above the last claim. The next player either believes you, throws without seeing your dice and must claim higher, or doubts you.
    A doubt lifts the cup. If the dice are exactly what you claimed, the doubter gets a penalty. If they are anything else, even something higher, you do.
    With five penalties you are out, and the last player in wins.
    Your roll is shown to you alone, and Peek shows it again. After the game all rolls become public in its record.
example = Jana throws ⚄⚂ and claims 53. Petr believes her, throws only ⚃⚀ and claims 61. Eva doubts it, the cup shows 41, and Petr gets the penalty.
rulings =
    31 is the lowest throw.
    The doubter opens the next round.
    A claim of 21 is uncovered at once. If it is true the next player gets the penalty, and if not, the claimer. Either way the next player opens.
option-penalties = Penalties to go out

status = out at { $penalties }
column-penalties = penalties
apaches = { $count } { $count ->
    [one] apač
    [5] apačů
    [6] apačů
   *[other] apači
} ({ $value })
machacek = Macháček (21)
hidden = Under your cup: { $dice } = { $value }
question-open = { $name }, what do you claim? Doubles beat 65, and 21 beats all.
question-raise = { $name }, claim more than { $claim }.
question-believe = { $claimer } claims { $claim }. { $name }, do you believe it?
move-roll = 🎲 Believe ({ $chance }% to beat it)
move-doubt = 🔍 Doubt: lift the cup
score = { $score ->
    [one] 1 penalty
   *[other] { $score } penalties
}

shakes = { $name } throws under the cup
believes = { $name } believes it and throws
claims = { $name } claims { $claim }
doubts = { $name } doubts it
truth = { $name } claims { $claim } and has it: { $dice }. Penalty for { $loser }.
bluff = 🤥 { $name } claims { $claim } but has { $dice }. Penalty for { $loser }.
