gloss = jednou nahoru, jednou dolů
# The spaces between the signs are no-break spaces.
pitch = Jedním stiskem hodíš sedmkrát a součet se ti houpe nahoru a dolů: + + − + − + −. Vyhrává, kdo skončí nejvýš.
rules =
    Házejí všichni naráz, každý sedmkrát. První dva hody jdou do plusu a pak se to střídá: minus, plus, minus, plus, minus.
    Při více kolech se výsledky sčítají. Vyhrává nejvyšší součet.
example = Jana hází ⚄⚂⚀⚅⚁⚃⚅, tedy 5 + 3 − 1 + 6 − 2 + 4 − 6 = 9.
rulings = Skončit se dá i v minusu. Stejné součty se o místo dělí.

column-throws = { $rounds ->
    [1] hody
   *[other] naposled
}
swings = { $name }: { $swing } = { $points }
swings-on = { $name }: { $swing } = { $points }, celkem { $total }

feat-high-swing = Až do nebe
feat-high-swing-how = vyhoupnout se na 13
