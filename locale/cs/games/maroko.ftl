gloss = dvě stejné, radši tři
pitch = Tři kostky, tři hody a jediný cíl: dvě stejné jsou Maroko, tři stejné Velké Maroko. Kolo bere nejsilnější hod.
rules =
    Hodíš třemi kostkami. Potom můžeš ještě dvakrát některé nechat ležet a zbytkem hodit znovu, nebo zůstat stát.
    Velké Maroko (tři stejné) přebije každé Maroko (dvě stejné). Jinak rozhoduje vyšší číslo: šestky jsou nejvíc, jedničky nejmíň.
    Kolo bere, kdo má nejsilnější kostky. Hru vyhrává, kdo vezme nejvíc kol.
example = Jana končí s ⚄⚄⚁, má Maroko z pětek. Petr hází ⚁⚁⚅, nechává si dvojky a napotřetí mu padne další. I Velké Maroko z dvojek je víc než dvě pětky, takže kolo bere Petr.
rulings =
    Při stejné dvojici rozhoduje třetí kostka.
    Při úplné shodě berou kolo všichni nejlepší. Když nikdo nemá ani Maroko, nebere ho nikdo.
    Kostkou, kterou si jednou necháš, smíš příště zase hodit.

hand = { $alike ->
    [0] nic
   *[other] { $alike ->
        [3] Velké Maroko
       *[2] Maroko
    } { $face ->
        [1] z jedniček
        [2] z dvojek
        [3] z trojek
        [4] ze čtyřek
        [5] z pětek
       *[6] ze šestek
    }
}
column-won = výhry
column-hand = kostky
to-beat = Zatím nejvíc: { $dice } ({ $seats }).
score = { $score ->
    [one] 1 vyhrané kolo
    [few] { $score } vyhraná kola
   *[other] { $score } vyhraných kol
}

ends = { $name } končí s { $dice }: { $hand }
wins = { $round }. kolo { $count ->
    [one] bere
   *[other] berou
} { $seats } za { $hand } { $dice }.
nobody = { $round }. kolo nebere nikdo, nepadlo ani Maroko.

feat-velke-maroko = Velké Maroko
feat-velke-maroko-how = hodit tři stejné
