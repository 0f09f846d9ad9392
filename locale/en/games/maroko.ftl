gloss = Morocco
pitch = Three dice, three throws and one aim: a pair is a Maroko, and three alike a Big Maroko. The best hand takes the round.
rules =
    Throw three dice. Then, up to twice, keep any of them and throw the rest again, or stand.
    A Big Maroko (three alike) beats any Maroko (a pair). Within a kind the higher face wins: sixes are best, ones worst.
    The best hand takes the round, and whoever takes the most rounds wins.
example = Jana ends on ⚄⚄⚁, a Maroko of fives. Petr throws ⚁⚁⚅, keeps the twos and gets another with his last throw. Even a Big Maroko of twos beats a pair of fives, so the round is his.
rulings =
    When two players have the same pair, the higher spare die wins.
    Everyone who ties for the best hand takes the round. A round without a single Maroko has no winner.
    You may change your mind and rethrow dice that you had kept.

hand = { $alike ->
    [0] nothing
   *[other] { $alike ->
        [3] a Big Maroko
       *[2] a Maroko
    } of { $face ->
        [1] ones
        [2] twos
        [3] threes
        [4] fours
        [5] fives
       *[6] sixes
    }
}
column-won = won
column-hand = dice
to-beat = To beat: { $dice } ({ $seats }).
score = { $score ->
    [one] 1 round won
   *[other] { $score } rounds won
}

ends = { $name } ends on { $dice }: { $hand }
wins = { $seats } { $count ->
    [one] takes
   *[other] take
} round { $round } with { $hand } { $dice }.
nobody = Round { $round } goes to nobody: not even a pair.

feat-velke-maroko = Big Maroko
feat-velke-maroko-how = three alike
