### The daily game. A note holds 200 characters, and a hash takes 64.

command-daily = denní
command-daily-help = Dnešní hra, pro všechny se stejnými kostkami
setting-daily = Denní zpráva
setting-daily-typed = denní hra, hra dne
button-daily-on = 📅 Denní zpráva
button-daily-off = Bez denní zprávy

daily-date = { $day }. { $month }.
daily-title = 📅 { $date }

## A chat's message

daily-offer = Denní hra: stejné kostky pro všechny, jeden pokus, asi tři minuty.
daily-play = 🎲 Zahrát si dnešní hru
daily-in-private = Tvoje hra čeká u mě v soukromém chatu.
daily-nobody-yet = Odtud zatím nikdo nemá dohráno.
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
} { $names } ({ $score } za umístění)
daily-moment-feat = ✨ „{ $feat }“: { $names } ({ $game }, { $date })
daily-moment-expert = 🧠 O { $score } líp než mistr: { $names } ({ $game }, { $date })
daily-moment-closest = 📸 Nejtěsnější výhra, o { $score }: { $names } ({ $game }, { $date })
daily-how-to-end = Tyhle zprávy vypne /nastaveni denní=ne.

## One's own board

daily-introduction = Dnes padají všem stejné kostky. Máš jeden pokus, bez nápovědy a bez časomíry.
daily-score = 🏁 Máš { $score }
daily-expert-ahead = 🤖 Mistr z týchž kostek uhraje { $score }. Máš o { $gap } víc!
daily-expert-behind = 🤖 Mistr z týchž kostek uhraje { $score }, o { $gap } víc.
daily-expert-level = 🤖 Mistr z týchž kostek uhraje taky { $score }.
daily-flawless = 🧠 Tvoje rozhodnutí tě nestojí ani bod.
# The points always have a decimal place.
daily-given-away = 🧠 Tvoje rozhodnutí tě v průměru stojí { $points } bodu.
daily-streak = 🔥 { $days ->
    [one] První den tvé šňůry. Zítra je tu nová hra.
    [few] { $days } dny v řadě.
   *[other] { $days } dní v řadě.
}
daily-share-how = Pochlub se, nic to neprozradí:
daily-share = 🎲 Kostky { $date } · { $game } · { $score } · 🔥{ $days }
daily-resume = ⏪ Dohrát hru z { $date }
daily-record = 🔎 Ověřit kostky z { $date }
daily-moved-on = Tenhle tah už je zahraný. Takhle tvoje hra stojí teď.
daily-hash-note =
    🔒 Celá pečeť kostek:
    { $hash }
    Od { $date } { $time }, až den skončí na celém světě, ti tohle tlačítko dá záznam hry.

## Refusals

daily-no-attempt = Takovou denní hru u tebe nevedu. Dnešní ti dá /denni.
daily-too-late = Ten den už je na celém světě pryč, takže jeho hra dohrát nejde. Dnešní ti dá /denni.
daily-forgotten = Pokus na tenhle den už máš za sebou a po /zapomen je smazaný. Zítra je tu nová hra.
