gloss = The Swing
# The spaces between the signs are no-break spaces.
pitch = One press throws seven dice, which swing your sum up and down: + + − + − + −. The highest total wins.
rules =
    Everybody rolls at once, seven throws each. The first two are added. From there the throws take turns: subtract, add, subtract, add, subtract.
    With more rounds, the results add up. The highest total wins.
example = Jana throws ⚄⚂⚀⚅⚁⚃⚅, which is 5 + 3 − 1 + 6 − 2 + 4 − 6 = 9.
rulings = A total may be negative. Equal totals share a place.

column-throws = { $rounds ->
    [1] throws
   *[other] latest
}
swings = { $name }: { $swing } = { $points }
swings-on = { $name }: { $swing } = { $points }, total { $total }

feat-high-swing = Sky high
feat-high-swing-how = swing to 13
