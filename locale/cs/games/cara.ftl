gloss = napřed hlas, potom házej
pitch = Nejdřív nahlásíš, co se ti bude počítat: liché, sudé, řada, nebo stejné. Pak jednou hodíš šesti kostkami a hlášku už zpátky nevezmeš.
rules =
    Nahlásíš a hodíš všemi šesti kostkami. Počítá se jen to, co hlásíš.
    Liché nebo sudé: součet těchto kostek.
    Řada: nejdelší postupka. Ze tří čísel je za 10, ze čtyř za 15, z pěti za 30 a ze všech šesti za 50.
    Stejné: každá dvojice je za 20, každá trojice za 30.
    Hraje se buď na jeden hod, nebo na celou kartu, tedy čtyři kola s každou hláškou jednou. Vyhrává, kdo má nejvíc bodů.
example = Eva hlásí stejné a hází ⚁⚁⚂⚄⚄⚄. Dvojice s trojicí dělá 50. Liché by daly 18, sudé 4 a řada nic.
rulings =
    Dvojice a trojice jsou jedna hláška.
    Čtyři stejné jsou za 40, pět za 50 a šest za 60.
option-mode = Hra
option-mode-single = Jeden hod
option-mode-card = Celá karta
option-mode-help = celá karta má čtyři kola a každá hláška se použije jednou

name-odd = Liché
name-even = Sudé
name-run = Řada
name-sets = Stejné
called-odd = liché
called-even = sudé
called-run = řadu
called-sets = stejné
column-odd = lich
column-even = sud
column-run = řad
column-sets = stej
question = { $name } hlásí, co se bude ze šesti kostek počítat.
legend = Liché či sudé se sečtou. Řada je za 10 až 50, každá kostka ze stejných za 10. ⌀ je průměr.
move-call = { $call } (⌀ { $mean })
move-last = 🎲 Hodit, zbývá: { $call }

calls = { $name } hlásí { $call } a hází { $dice } za { $points }
