gloss = The Bank
pitch = Everybody throws three dice, and the highest sum puts a token in the bank. The first to run out of tokens takes the lot.
rules =
    Everybody starts with five tokens, unless you choose otherwise, and wants to be rid of them. All roll at once, three dice each, and compare sums.
    Whoever rolled the most pays one token into the bank. Pay in your last, and the whole bank is yours.
example = Jana throws ⚅⚃⚂ for 13 and Petr ⚄⚁⚁ for 9. Jana puts a token in the bank and has four to go.
rulings =
    Players tied for the highest sum throw again, without the others, until one is highest.
    The rest place by the tokens they have left, fewest first.
option-tokens = Tokens each

status = round { $round }, { $bank } in the bank
column-tokens = tokens
column-throw = dice
to-beat = Highest so far: { $total } ({ $seats }).
score = { $score ->
    [0] takes the bank
    [one] 1 token left
   *[other] { $score } tokens left
}

pays-in = { $name } is highest with { $total } and pays in a token. { $left ->
    [one] Only one to go!
   *[other] { $left } to go.
}
takes-bank = 💰 { $name } is highest with { $total }, pays in a last token and takes the bank of { $bank }!
