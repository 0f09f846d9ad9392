gloss = nahlas součet a tref ho
pitch = Nahlásíš součet tří kostek, hodíš a snažíš se co nejdřív zbavit tří zápalek. Za 10 nebo 11 odkládáš jednu, za odvážnou trojku všechny naráz.
rules =
    Každý začíná se třemi zápalkami. Ve svém tahu nahlásíš součet a jednou hodíš třemi kostkami.
    Když hlásíš 10/11 a jedno z toho padne, odkládáš jednu zápalku. Když hlásíš 3 a padne ⚀⚀⚀, odkládáš všechny.
    Vyhrává, kdo je první bez zápalek.
example = Jana hlásí 10/11 a hází ⚁⚃⚄. To je 11, takže jí zbývají dvě zápalky. Petr hlásí 3 a hází ⚂⚂⚃. Desítka mu není k ničemu, protože nebyla nahlášená.
rulings =
    Platí jen nahlášený součet, i kdyby padlo ⚀⚀⚀.
    10 a 11 se hlásí dohromady a stačí kterékoli z nich, pokud si nezvolíte hlášení zvlášť.
option-calls = Hlášení 10 a 11
option-calls-joint = Dohromady
option-calls-single = Zvlášť
option-calls-help = když se hlásí zvlášť, musíš si vybrat jeden součet a hra trvá asi dvakrát déle

column-matches = má
column-call = hlásí
column-thrown = hod
question = { $name } má ještě { $matches ->
    [one] 1 zápalku
   *[other] { $matches } zápalky
}. Co hlásí?
move-sheds = 🎲 { $call }: jedna pryč (šance 1/{ $odds })
move-wins = 🎲 { $call }: výhra (šance 1/{ $odds })
score = { $score ->
    [0] bez zápalek
    [one] 1 zápalka
   *[other] { $score } zápalky
}

misses = { $name } hlásí { $call }, ale { $dice } je { $total }
sheds = 🎯 { $name } hlásí { $call } a trefuje: { $dice } je { $total }. { $left ->
    [0] Nezbývá nic
    [one] Zbývá 1 zápalka
   *[other] Zbývají { $left } zápalky
}
empty-handed = 🏁 { $name } už nemá ani zápalku.
