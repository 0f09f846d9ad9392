gloss = tři hráči, jedna hromádka
pitch = Tři hráči, tři kostky a jedenáct zlatých. Když hodíš míň než jedenáct, bereš dva; když víc, berou soupeři po jednom.
rules =
    U stolu musíte být právě tři. Střídáte se po jednom hodu třemi kostkami a dělíte si hromádku jedenácti zlatých.
    Za součet pod 11 si bereš dva zlaté. Při součtu nad 11 berou oba soupeři po jednom. Za rovných 11 nebere nikdo.
    O poslední zlatý házejí všichni tři a získá ho nejvyšší součet. Vyhrává, kdo má zlatých nejvíc.
example = Jana hází ⚁⚂⚃, tedy 9, a bere dva zlaté. Petr hází ⚅⚄⚂, tedy 14, takže Jana a Eva berou po jednom. Na hromádce zbývá sedm.
rulings =
    Při shodě o poslední zlatý je rozhoz: hráči s nejvyšším součtem házejí znovu, dokud se nerozhodne.
    Kdo má zlatých stejně, dělí se o místo.

status = { $pile ->
    [0] rozebráno
    [one] o poslední zlatý
    [few] zbývají { $pile } zlaté
   *[other] zbývá { $pile } zlatých
}
pile = hromádka { $coins }
column-tokens = zlaté
column-throw = hod
to-beat = Zatím nejvíc: { $total } ({ $seats }).
stakes = Součet pod 11 vynáší dva zlaté, nad 11 berou soupeři.
score = { $score ->
    [0] ani jeden zlatý
    [one] 1 zlatý
    [few] { $score } zlaté
   *[other] { $score } zlatých
}

under = { $name } hází { $dice } = { $total }, tedy pod 11: bere dva zlaté
over = { $name } hází { $dice } = { $total }, tedy nad 11: { $others } berou po jednom
eleven = { $name } hází { $dice }, rovných 11: nebere nikdo
one-left = Zbývá poslední zlatý. Házejí o něj všichni a bere nejvyšší součet.
takes-last = 💰 { $name } má nejvíc ({ $total }) a bere poslední zlatý.
