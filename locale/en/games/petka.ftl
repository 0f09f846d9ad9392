gloss = The Five
pitch = Add up throws of three dice until your total divides by five. Whoever gets there in the fewest throws takes the bank.
rules =
    Everybody stakes a token and has one turn: up to five throws of three dice, added up. One press makes them all, and stops at the first total that divides by five.
    The fewest throws take the bank. With as many throws, the higher total does.
example = Jana throws ⚀⚁⚀ (4), ⚁⚁⚀ (9) and ⚀⚁⚂ (15): 15 in three throws. Petr beats her with 20 or more in three, or with any multiple of five in one or two.
rulings =
    Equal results split the bank.
    Those who fail in all five throws share last place. If everybody fails, everybody plays again.

status = { $bank } tokens in the bank
move-throw = 🎲 Roll for a multiple of 5
to-beat = To beat: { $result } ({ $seats }).
score = { $score ->
    [0] no multiple of five
   *[other] { $score } in { $throws ->
        [one] one throw
       *[other] { $throws } throws
    }
}

makes = { $name }: { $path }. That is { $total } in { $throws ->
    [one] one throw!
   *[other] { $throws } throws.
}
fails = { $name }: { $path }. No multiple of five.
again = Nobody hits a multiple of five, so everybody plays again.
takes-bank = 💰 { $seats } { $count ->
    [one] takes
   *[other] split
} the bank of { $bank }!
