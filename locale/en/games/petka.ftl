gloss = The Five
pitch = Add up throws of three dice until your total divides by five. Whoever gets there in the fewest throws takes the bank.
rules =
    It costs a token to play, and you get a single go. One press throws three dice again and again, five times at most, and stops as soon as your running total is a multiple of five.
    The bank goes to whoever needed the fewest throws. Between equally quick players, the higher total takes it.
example = Jana throws ⚀⚁⚀, ⚁⚁⚀ and ⚀⚁⚂, so her total runs 4, 9, 15: a hit in three throws. Petr's runs 11, 20. He needed only two, and takes the lead.
rulings =
    Equal results split the bank.
    Those who fail in all five throws share last place. If everybody fails, everybody plays again.

status = { $bank } tokens in the bank
move-throw = 🎲 Roll for a multiple of 5
caption = total after each throw
to-beat = To beat: { $result } ({ $seats }).
score = { $score ->
    [0] no multiple of five
   *[other] { $score } in { $throws ->
        [one] one throw
       *[other] { $throws } throws
    }
}

makes = { $name }: { $path }. A multiple of five { $throws ->
    [one] at the first go!
   *[other] in { $throws } throws.
}
fails = { $name }: { $path }. No multiple of five.
again = Nobody hits a multiple of five, so everybody plays again.
takes-bank = 💰 { $seats } { $count ->
    [one] takes
   *[other] split
} the bank of { $bank }!
