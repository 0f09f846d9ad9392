gloss = kdo přehodí, bere zápalku
pitch = Házíš po dvou kostkách a chceš co nejblíž k patnácti, protože šestnáct už je moc. Kdo přehodí nebo má nejmíň, bere zápalku, a komu nakonec zůstanou všechny, prohrává.
rules =
    Tah začínáš dvěma kostkami. Pak buď zůstaneš stát, nebo přihodíš další dvě, kolikrát si troufneš. Od 16 výš máš přehozeno; na 14 a 15 stojíš automaticky.
    Na hromádce leží dvě zápalky za každého hráče a jedna k tomu. Dokud nedojdou, přehozením kolo končí a smolař si jednu bere. Když nepřehodí nikdo, bere ji ten, kdo má nejmíň. Poražený začíná další kolo.
    Po rozebrání hromádky hrají dál jen ti, kdo nějakou zápalku mají, a vítěz kola, tedy nejvyšší součet do 15, vždy jednu předá poraženému. Kdo už žádnou nemá, je v suchu. Kdo posbírá všechny, prohrává.
example = Jana hází ⚃⚂, má 7, přihazuje ⚁⚃ a stojí na 13. Petr hází ⚄⚄. S desítkou by byl poslední, a tak to riskne: ⚂⚃ dělá 17 a zápalka je jeho.
rulings =
    Ze dvou stejných součtů je horší ten, který padl dřív.
    Ve druhé části prohrává kolo ten, kdo přehodí první, a ostatní ještě házejí o vítězství. Když přehodí všichni až na posledního, ten vyhrává bez házení.
    O první místo se dělí všichni, na které zápalka nezbyla. Další se řadí podle toho, kdo je dřív v suchu.
option-length = Délka
option-length-full = Celá
option-length-short = Krátká
option-length-help = krátká hra končí rozebráním hromádky a vyhrává, kdo má nejmíň zápalek
tip-short = V tolika lidech se celá hra táhne. Zkuste ve Volbách krátkou.

status = { $pile ->
    [0] zápalky se předávají
    [one] na hromádce 1 zápalka
    [few] na hromádce { $pile } zápalky
   *[other] na hromádce { $pile } zápalek
}
column-matches = zápalky
column-total = součet
cell-safe = v suchu
cell-bust = moc
question = { $name } má { $total }. Přihodit dvě kostky, nebo stát?
lowest-so-far = Ze soupeřů má zatím nejmíň { $rival } ({ $total }).
best-so-far = Teď už jde jen o výhru v kole. Vede { $rival } ({ $total }).
move-roll = 🎲 Přihodit (riziko { $risk } %)
move-stand = ✋ Stát na { $total }
score = { $score ->
    [0] bez zápalek
    [one] 1 zápalka
    [few] { $score } zápalky
   *[other] { $score } zápalek
}
score-safe = v suchu po { $round }. kole

throws = { $name } hází { $dice } a má { $total }
stands = { $name } stojí na { $total }
stops = { $name } hází { $dice } a stojí na { $total }
busts = 💥 { $name } hází { $dice } a má { $total }, to je moc
takes = { $bust ->
    [1] { $name } bere za přehození zápalku.
   *[0] { $name } má nejmíň ({ $total }) a bere zápalku.
}{ $tied ->
    [1] {" "}Při shodě prohrává, kdo hází dřív.
   *[0] {""}
}
is-handed = { $winner } vyhrává kolo a předává zápalku. Bere ji { $name } za { $bust ->
    [1] přehození.
   *[0] nejnižší součet ({ $total }).
}{ $tied ->
    [1] {" "}Při shodě prohrává, kdo hází dřív.
   *[0] {""}
}
pile-empty = Hromádka je pryč. Odteď dává vítěz kola zápalku poraženému.
safe = { $seats } { $count ->
    [one] je bez zápalek, a tedy v suchu.
   *[other] jsou bez zápalek, a tedy v suchu.
}

feat-non-smoker = Nekuřák
feat-non-smoker-how = vyhrát bez jediné zápalky
feat-on-the-edge = Na hraně
feat-on-the-edge-how = třikrát trefit 15

hint-points = První je v průměru o { $gap } zápalky výhodnější.
review-cost-points = Stojí to v průměru { $points } zápalky.
