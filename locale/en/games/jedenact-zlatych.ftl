gloss = Eleven Gold Coins
pitch = Three players, three dice and eleven coins. Throw under 11 and you take two; throw over, and your rivals take one each.
rules =
    Exactly three players share out a pile of eleven coins. Take turns to throw three dice once.
    A sum of 10 or less earns you two coins. A sum of 12 or more earns each of your rivals one, and 11 leaves the pile alone.
    All three throw for the last coin, which goes to the best sum. The richest player wins.
example = Jana throws ⚁⚂⚃ for 9 and takes two coins. Petr throws ⚅⚄⚂ for 14, so Jana and Eva take one each. Seven are left.
rulings =
    Players tied for the last coin throw again until one is highest.
    Equal numbers of coins share a place.

status = { $pile ->
    [0] all shared out
    [one] the last coin
   *[other] { $pile } coins left
}
pile = pile { $coins }
column-tokens = coins
column-throw = dice
to-beat = Highest so far: { $total } ({ $seats }).
stakes = Under 11 takes two coins; over 11 pays the others.
score = { $score ->
    [0] no coins
    [one] 1 coin
   *[other] { $score } coins
}

under = { $name } throws { $dice } = { $total }, under 11, and takes two coins
over = { $name } throws { $dice } = { $total }, over 11: { $others } take one each
eleven = { $name } throws { $dice }, exactly 11: nobody takes any
one-left = One coin is left. All three throw, and the highest sum takes it.
takes-last = 💰 { $name } is highest with { $total } and takes the last coin.
