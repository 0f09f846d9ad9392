gloss = závod se čtyřmi kostkami
pitch = Čtyři kostky, tři hody a co jednou odložíš, to už zpátky nevezmeš. Postupka je za dva tisíce a vyhrává, kdo první nasbírá deset tisíc.
rules =
    Hodíš čtyřmi kostkami. Pak si buď zapíšeš body, nebo aspoň jednu z právě hozených odložíš a zbytkem hodíš znovu. Hody máš nejvýš tři.
    Postupka ze čtyř kostek (1-2-3-4, 2-3-4-5 nebo 3-4-5-6) je za 2000. Tři stejné jsou za stonásobek svého čísla, tři jedničky za 1000. Každá další jednička je za 100 a pětka za 50.
    Kdo první dosáhne cíle, hned vyhrává.
example = Jana hází ⚁⚂⚂⚅ a odkládá ⚁⚂. Padá ⚃⚅, odkládá čtyřku a doufá v jedničku nebo pětku. Přichází ⚄ a s ní postupka za 2000.
rulings =
    Odložená kostka zůstává odložená. Hodem jedinou kostkou proto tah končí.
    Všechny čtyři kostky se počítají dohromady, ať padly v kterémkoli hodu.
    Za jedničku ani pětku v postupce už nic navíc není.
    Čtvrtá stejná kostka se počítá zvlášť: čtyři jedničky jsou za 1100, čtyři dvojky za 200.

hand = { $figure ->
    [run] postupka za { $points }
    [three] trojice, celkem { $points }
   *[singles] { $points } bodů
}
aside = Odloženo: { $dice }.
to-go = Do cíle chybí { $points }.
prices =
    postupka ze čtyř: 2000
    trojice: 100 × číslo
    tři jedničky: 1000
    jednička 100, pětka 50
keep-question = { $throws ->
    [1] Zbývá poslední hod.
   *[other] Zbývají nejvýš dva hody.
}
keep-how-to = Ťukni na kostky, které odložíš, a hoď zbytek.
keep-these = Odložit { $dice }
keep-and-throw = Odlož { $dice } a hoď
move-reach = 🏁 Zapsat { $points } a do cíle
rules-together-more = Když v jednom kole dojde do cíle víc hráčů, vyhrává ten, kdo sedí dřív.
move-win = 🏆 Zapsat { $points } a vyhrát

scores = { $name } končí s { $dice }: { $hand }

feat-runner = Běžec
feat-runner-how = zapsat čtyři postupky
