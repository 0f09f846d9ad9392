gloss = zbav se žetonů a ber všechno
pitch = Všichni hodí tři kostky a nejvyšší součet dává žeton do banku. Kdo se žetonů zbaví první, shrábne celý bank.
rules =
    Každý začíná s pěti žetony, pokud si nezvolíte jinak. V každém kole házejí všichni naráz, každý třemi kostkami, a porovnají si součty.
    Nejvyšší součet vyhrává kolo a odkládá jeden svůj žeton do banku. Jakmile odložíš poslední, je celý bank tvůj.
example = Jana hází ⚅⚃⚂, tedy 13, Petr ⚄⚁⚁, tedy 9. Jana dává žeton do banku a zbývají jí čtyři.
rulings =
    Když má nejvyšší součet víc hráčů, je rozhoz: házejí znovu jen oni, dokud se nerozhodne.
    Ostatní se řadí podle zbylých žetonů: čím míň, tím líp.
option-tokens = Žetonů na hráče

status = { $round }. kolo, v banku { $bank }
column-tokens = žetony
column-throw = hod
to-beat = Zatím nejvíc: { $total } ({ $seats }).
score = { $score ->
    [0] bere bank
    [one] zbývá 1 žeton
    [few] zbývají { $score } žetony
   *[other] zbývá { $score } žetonů
}

pays-in = { $name } má nejvíc ({ $total }) a dává žeton do banku. { $left ->
    [one] Má už jen jeden!
   *[other] Má ještě { $left }.
}
takes-bank = 💰 { $name } má nejvíc ({ $total }), dává poslední žeton a bere celý bank: { $bank ->
    [one] 1 žeton
    [few] { $bank } žetony
   *[other] { $bank } žetonů
}!
