gloss = závod se čtyřmi kostkami
pitch = Čtyři kostky, tři hody a co jednou odložíš, to už zpátky nevezmeš. Postupka je za dva tisíce a vyhrává, kdo má první deset.
rules =
    Hodíš čtyřmi kostkami. Pak si buď zapíšeš body, nebo aspoň jednu z právě hozených odložíš a zbytkem hodíš znovu. Hody máš nejvýš tři.
    Postupka ze čtyř kostek (1-2-3-4, 2-3-4-5 nebo 3-4-5-6) je za 2000. Tři stejné jsou za stonásobek svého čísla, tři jedničky za 1000. Každá další jednička je za 100 a pětka za 50.
    Kdo první dosáhne cíle, hned vyhrává.
example = Jana hází ⚁⚂⚂⚅ a odkládá ⚁⚂. Padá ⚃⚅, odkládá čtyřku a doufá v jedničku nebo pětku. Přichází ⚄ a s ní postupka za 2000.
rulings =
    Odložená kostka zůstává odložená. Když zbývá jen jedna, hodí se jí už jen jednou.
    Všechny čtyři kostky se počítají dohromady, ať padly v kterémkoli hodu.
    K postupce se jedničky ani pětky nepřičítají.
    Čtvrtá stejná kostka se počítá zvlášť: čtyři jedničky jsou za 1100, čtyři dvojky za 200.

hand = { $figure ->
    [run] postupka za { $points }
    [three] trojice, celkem { $points }
   *[singles] { $points } bodů
}
aside = Odloženo: { $dice }.
to-go = Do cíle chybí { $points }.
keep-question = { $throws ->
    [1] Zbývá poslední hod. Co odložíš?
   *[other] Zbývají dva hody. Co odložíš?
}
move-win = 🏆 Zapsat { $points } a vyhrát

scores = { $name } končí s { $dice }: { $hand }
