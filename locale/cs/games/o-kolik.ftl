gloss = dvě pro tebe, dvě proti tobě
pitch = Dvě kostky hodíš do plusu a další dvě do minusu. Vyhrává nejlepší součet, i kdyby to byla jen nejmenší ztráta.
rules =
    V každém kole házejí všichni naráz: nejdřív dvě kostky, potom další dvě. Píše se ti, o kolik je první součet vyšší než druhý. Když je nižší, body ztrácíš.
    Kola se sčítají a vyhrává, kdo má nejvíc.
example = Jana hází ⚅⚂ a pak ⚁⚁, tedy 9 − 4 = 5. V dalším kole jí padne ⚀⚁ a ⚄⚅, tedy 3 − 11 = −8, a je na −3.
rulings = Skončit se dá i v minusu. Stejné součty se o místo dělí.

column-throws = naposled
subtracts = { $name }: { $plus } − { $minus } = { $gain }, celkem { $total }
