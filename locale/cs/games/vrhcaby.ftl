gloss = desková klasika pro dva
pitch = Nasaď svých 15 kamenů, oběhni s nimi desku a vyveď je dřív než soupeř. Osamělý kámen se dá vyhodit a začíná znovu, tak choď ve dvojicích.
rules =
    Jdete proti sobě: bílé kameny od pole 24 k 1, černé od 1 k 24. Čekají na startu vedle desky, a dokud nenasadíš všechny, jinak táhnout nesmíš: ⚀ nasazuje na tvoje první pole, ⚅ na šesté.
    Za každou kostku posuneš jeden kámen, klidně dvakrát tentýž. Když stoupneš na osamělý kámen soupeře, vyhodíš ho zpátky na start. Dva a víc kamenů tvoří most, na který soupeř nesmí.
    Jakmile máš všechny na svých posledních šesti polích, vyvádíš je do cíle. Kdo to stihne první, má bod. Dva (gammon), když soupeř nic nevyvedl, a tři (backgammon), když mu navíc kámen zůstal na startu nebo na jeho prvních šesti polích.
example = Jana má bílé a hází ⚄⚂. Pětkou táhne 13→8, trojkou 11→8 a na osmičce má most. Petr hází ⚅⚀ a jde jedním kamenem 5→12, kde jí vyhodí osamělý kámen 💥.
rulings =
    Dvě stejná čísla se hrají čtyřikrát.
    Zahrát musíš všechno, co jde. Když jde jen jedna z kostek, má přednost vyšší.
    Kámen, který jde o obě kostky, potřebuje volné pole i na mezipřistání.
    Příliš vysoké číslo vyvádí nejzadnější kámen.
    Kdo vzdá, platí tolik, jako by právě prohrál, tedy i gammon.
    Další partii začíná poražený. Násobící kostka se nepoužívá.
option-start = Začátek
option-start-empty = Prázdná deska
option-start-classic = Klasický
option-start-help = s klasickým rozestavením je partie o polovinu kratší
option-doubles = Tahy za stejná čísla
option-doubles-four = Čtyři
option-doubles-two = Dva
option-points = Body k výhře

status = { $first }:{ $second }, hraje se do { $target }
place-bar = start
place-off = cíl
# Another word for that place, which the console takes in a typed move.
typed-off = ven
pips = zbývá
legend-made = zahraný tah
legend-better = lepší tah
alt = Deska vrhcábů.
alt-side = { $name }: { $stones }.
alt-stack = { $stones } na poli { $point }
alt-counts = { $waiting } na startu, { $off } v cíli

question = { $name } hází { $dice }{ $waiting ->
    [0] . Čím táhnout?
    [one] {" "}a musí nasadit kámen.
    [few] {" "}a musí nasadit ještě { $waiting } kameny.
   *[other] {" "}a musí nasadit ještě { $waiting } kamenů.
}
steps-to-play = { $count ->
    [one] Zahrát jde jen jedna kostka.
    [2] Táhnout jde jen dvakrát.
    [3] Táhnout jde jen třikrát.
   *[other] Táhne se čtyřikrát.
}
how-to = { $name } jde od pole { $first } k poli { $last }. Táhnout můžou označené kameny; 💥 vyhazuje soupeře.
drafting = { $name } hází { $dice } a chystá tah { $progress }
move-pass = Není čím táhnout
move-resign = 🏳 Ano, vzdát { $points ->
    [one] za 1 bod
    [2] za 2 body (gammon)
   *[other] za 3 body (backgammon)
}
give-up = 🏳 Vzdát partii…
resigning = 🏳 Vzdát partii
play-on = Ne, hrát dál
undo = ↩ Zpět
confirm = ✓ Potvrdit
other-die = Tahy za { $die }
echo = { $play }. Zbývá zahrát { $dice }.
echo-finished = { $play }. Zbývá to potvrdit.
echo-empty = Vyber tah.
unfinished = Nejdřív vyber tah za { $dice }, pak potvrď.

plays = { $name } hází { $dice }, táhne { $play }{ $forced ->
    [1] {" "}(jinak to nejde)
   *[0] {""}
}{ $hits ->
    [0] {""}
    [one] {" "}a vyhazuje kámen
   *[other] {" "}a vyhazuje { $hits } kameny
}
blocked = { $name } hází { $dice } a nemá čím táhnout
resigns = { $name } vzdává partii.
wins = 🏁 { $name } vyhrává { $points ->
    [1] partii a bere 1 bod.
    [2] gammonem a bere 2 body: druhá strana nic nevyvedla.
   *[3] backgammonem a bere 3 body: druhá strana nic nevyvedla a má ještě kámen na startu nebo kousek za ním.
}

feat-gammon = Gammon
feat-gammon-how = vyhrát za dva body
