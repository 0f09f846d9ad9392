### The daily game. A note holds 200 characters, and a hash takes 64.

command-daily = denní
command-daily-help = Dnešní hra, pro všechny se stejnými kostkami
setting-daily = Denní přehled
setting-daily-typed = denní hra, denní zpráva
button-daily-on = Chci přehled
button-daily-off = Bez přehledu

daily-date = { $day }. { $month }.
daily-title = 📅 { $date }

## A chat's message

daily-offer = Dnešní hra: stejné kostky pro všechny, jeden pokus, dvě tři minuty.
daily-play = 🎲 Zahrát si dnešní hru
daily-in-private = Tvoje hra čeká u mě v soukromém chatu.
daily-more = …a { $count } { $count ->
    [one] další
    [few] další
   *[other] dalších
}
daily-yesterday = 🏅 Včerejšek { $count ->
    [one] bere
   *[other] berou
} { $names }: { $game }, { $score }.
daily-yesterday-alone = Tvůj včerejšek: { $game }, { $score }.
daily-champion = 🏆 Týden { $count ->
    [one] vyhrává
   *[other] vyhrávají
} { $names }
daily-moment-feat = ✨ „{ $feat }“: { $names } ({ $game }, { $date })
daily-moment-expert = 🧠 O { $score } líp než mistr: { $names } ({ $game }, { $date })
daily-moment-closest = 📸 Nejtěsnější výhra, o { $score }: { $names } ({ $game }, { $date })
daily-how-to-end = Vypnout: /nastaveni denní=ne

## One's own board

daily-introduction = Dnes padají všem stejné kostky. Jeden pokus, bez nápovědy, beze spěchu.
daily-score = 🏁 Máš { $score }
daily-expert-ahead = 🤖 Mistr se stejnými kostkami: { $score }. Máš o { $gap } víc!
daily-expert-behind = 🤖 Mistr se stejnými kostkami: { $score }.
daily-expert-level = 🤖 Mistr se stejnými kostkami: taky { $score }.
daily-flawless = 🧠 Tvoje rozhodnutí tě nestojí ani bod.
# The points always have a decimal place.
daily-given-away = 🧠 Štěstí stranou, tvoje rozhodnutí tě stojí { $points } bodu.
daily-streak = 🔥 { $days ->
    [one] První den tvé šňůry. Zítra je tu nová hra.
    [few] { $days } dny v řadě.
   *[other] { $days } dní v řadě.
}
daily-share-how = Pochlub se, nic to neprozradí:
daily-share = 🎲 Kostky { $date } · { $game }: { $score } 🔥{ $days }
daily-resume = ⏪ Dohrát hru ze dne { $date }
daily-record = 🔎 Ověřit kostky ze dne { $date }
daily-moved-on = Tenhle tah už je zahraný. Takhle tvoje hra stojí teď.
daily-hash-note =
    🔒 Celá pečeť kostek:
    { $hash }
    Od { $date } { $time }, až den skončí na celém světě, ti tohle tlačítko dá záznam hry.

## Refusals

daily-no-attempt = Takovou denní hru u tebe nevedu. Dnešní ti dá /denni.
daily-too-late = Ten den už je na celém světě pryč, takže jeho hra dohrát nejde. Dnešní ti dá /denni.
daily-forgotten = Pokus na tenhle den už máš za sebou a po /zapomen je smazaný. Zítra je tu nová hra.
daily-no-own-board = Denní hra se hraje o samotě a tady by ti do kostek viděli všichni.
