gloss = škrtáš sobě i sousedům
pitch = Co ti padne, to si z čísel 1 až 6 škrtneš, a kdo má první čistý lístek, vyhrává. Jenže číslem, které už škrtnuté máš, pomáháš sousedovi.
rules =
    Každý má na lístku čísla 1 až 6. Ve svém tahu hodíš jednou kostkou a číslo, které padne, si škrtneš.
    Když už ho škrtnuté máš, musíš ho škrtnout sousedovi, kterému ještě zbývá. Sousedé jsou ti, kdo hrají těsně před tebou a po tobě.
    Když nezbývá ani jednomu, píšeš si ho zpátky na svůj lístek.
    Vyhrává, kdo má první všechno vyškrtáno.
example = Jana hází ⚃ a škrtá si čtyřku. V dalším tahu padá zase ⚃. Petr i Eva ji ještě mají, a tak ji Jana škrtá Evě, která je víc pozadu. Až bude bez čtyřky i Petr, vrátí ji další ⚃ Janě na lístek.
rulings =
    Když číslo zbývá oběma sousedům, vybíráš si. Ve dvou je soused jen jeden, takže není z čeho.
    Vyškrtaný lístek vyhrává, ať házel kdokoli. Někdy tak musíš výhru sousedovi darovat.

question = { $name } musí { $number ->
    [1] jedničku
    [2] dvojku
    [3] trojku
    [4] čtyřku
    [5] pětku
   *[6] šestku
} škrtnout sousedovi. Kterému?
move-strike = { $side ->
    [left] Vlevo
   *[right] Vpravo
}: { $name } ({ $left ->
    [0] vyhraje!
    [few] zbudou { $left }
   *[other] zbude { $left }
})
score = { $score ->
    [0] vyškrtáno
    [one] zbývá 1 číslo
    [few] zbývají { $score } čísla
   *[other] zbývá { $score } čísel
}

strikes = { $name } hází { $dice } a škrtá u sebe
helps = { $name } hází { $dice } a musí škrtat u souseda ({ $owner })
writes-back = ✏️ { $name } hází { $dice } a píše si ji zpátky, sousedé ji už nemají
must-choose = { $name } hází { $dice }, tu mají ještě oba sousedé
chooses = { $name } škrtá { $dice } u souseda ({ $owner })
cleared = 🏁 { $name } má vyškrtáno.
cleared-by-neighbour = 🏁 { $name } má díky sousedovi vyškrtáno.
