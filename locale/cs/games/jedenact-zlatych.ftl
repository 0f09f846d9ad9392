gloss = tři hráči, jedna hromádka
pitch = Tři hráči, tři kostky a jedenáct zlatých. Hodíš pod jedenáct a bereš dva, hodíš přes a po jednom berou soupeři.
rules =
    Hra je přesně pro tři. Střídáte se po jednom hodu třemi kostkami.
    Za součet pod 11 si bereš z hromádky dva zlaté. Při součtu nad 11 berou oba soupeři po jednom. Za rovných 11 nebere nikdo.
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
score = { $score ->
    [0] ani zlatý
    [one] 1 zlatý
    [few] { $score } zlaté
   *[other] { $score } zlatých
}

under = { $name } hází { $dice } = { $total }, to je pod 11, a bere dva zlaté
over = { $name } hází { $dice } = { $total }, to je přes 11: { $others } berou po jednom
eleven = { $name } hází { $dice }, rovných 11: nebere nikdo
one-left = Zbývá poslední zlatý. Házejí o něj všichni a bere nejvyšší součet.
takes-last = 💰 { $name } má nejvíc ({ $total }) a bere poslední zlatý.
