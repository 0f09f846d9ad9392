gloss = By How Much?
pitch = Two dice count for you and the next two against you. The best total wins, even if it is only the smallest loss.
rules =
    In each round all roll at once: two dice, then two more. The first pair is added to your points, and the second taken away.
    The rounds add up, and the highest total wins.
example = Jana throws ⚅⚂ and then ⚁⚁, which is 9 − 4 = 5. In the next round ⚀⚁ and ⚄⚅ make 3 − 11 = −8, so she is on −3.
rulings = A total may be negative. Equal totals share a place.

column-throws = latest
subtracts = { $name }: { $plus } − { $minus } = { $gain }, total { $total }
