### Commands, the catalogue, settings and help.

language-name = Čeština

command-play = hrát
command-play-help = Otevřít stůl a zahrát si kostky
command-games = hry
command-games-help = Projít všechny hry
command-rules = pravidla
command-rules-help = Přečíst si pravidla hry
command-help = nápověda
command-help-help = Jak začít
command-table = stůl
command-table-help = Stáhnout stůl na konec chatu
command-leave = odejít
command-leave-help = Vstát od stolu
command-stop = konec
command-stop-help = Ukončit stůl bez výsledku, když všichni souhlasí
command-cup = pohár
command-cup-help = Zahrát si několik her za sebou o pohár
command-verify = ověřit
command-verify-help = Poslat záznam poslední hry k ověření kostek
command-settings = nastavení
command-settings-help = Jazyk, čas na tah, obrázky a soukromé zprávy
argument-game = hra
argument-game-help = Začni psát název hry
argument-options = volby
argument-options-help = Třeba: kola=5 čas=5m počítače=1 úroveň=mistr
argument-games = hry
argument-games-help = Kolik her vylosovat (3–10), nebo jejich názvy
argument-changes = změny
argument-changes-help = Třeba: pásmo=Europe/Prague, nebo: šestnáct délka=krátká

help-intro = { $count } hospodských her v kostky, všechny na tlačítka. Zkus /hrat sestnact: ostatní si přisednou, někdo stiskne Začít a zbytek napoví stůl.
help-commands =
    /denni je dnešní hra pro všechny
    /pohar je celý večer
    /pozvat zve z jiných chatů
    /stul vytáhne zasypaný stůl
    /odskocit ti dá záskok
    /upozornit tě volá ke stolu
    /zapomen tě vymaže
help-table = Další příkazy jsou v nabídce. Trénovat s nápovědou můžeš u mě v soukromém chatu.

games-title = 🎲 { $count } her v kostky
games-hint = Vyber si druh a uvidíš počty hráčů i délku.
games-vitals = 👥 { $seats } · ⏱ { $minutes } min
games-lengths = Délka platí pro { $seats } hráče, pokud se jich tolik ke hře vejde.
games-did-you-mean = „{ $typed }“? Kterou hru máš na mysli?
games-unknown = Hru „{ $typed }“ neznám. Mrkni na /hry.
kind-luck = 🍀 Štěstí
kind-luck-help = Není co se učit: házíš a doufáš.
kind-push = 🔥 Risk
kind-push-help = Ještě jednou, nebo už dost?
kind-tactics = 🧠 Taktika
kind-tactics-help = Padne, co padne. Jde o to, co s tím uděláš.
kind-bluff = 🎭 Blaf a sázky
kind-bluff-help = Odhadni ostatní a něco na to vsaď.
kind-board = ♟ Deskovka
kind-board-help = Dlouhý souboj pro dva.
button-surprise = 🎁 Překvap mě
button-all-games = ◂ Všechny hry
button-choose = 🎲 Vybrat hru
button-play = 🎲 Zahrát si
rules-example = Příklad
rules-rulings = U nás platí
rules-options = Volby

settings-title = ⚙️ Nastavení
setting-language = Jazyk
setting-clock = Čas na tah
setting-timezone = Časové pásmo
setting-boards = Stoly
setting-pictures-on = s obrázky
setting-pictures-off = jen text
setting-dms = Soukromé zprávy
setting-on = zapnuto
setting-off = vypnuto
setting-pictures = Obrázky
settings-hint =
    Chat nastavují správci, soukromé zprávy si každý řídí sám. Správci můžou taky napsat:
    /nastaveni čas=2m pásmo=Europe/Prague
    /nastaveni šestnáct délka=krátká
button-pictures-on = Obrázky
button-pictures-off = Jen text
button-dms-on = 🔔 Posílej mi hody
button-dms-off = 🔕 Nepiš mi
settings-dms-are-on = Tajné hody ti budu posílat soukromě.
settings-dms-are-off = Soukromě ti už psát nebudu. Tajný hod ti ukáže Kouknout.
settings-options-saved = S těmihle volbami tu teď začne každý nový stůl hry { $game }.

console-you = Host
console-how-to = Napiš číslo tlačítka, nebo jen Enter pro to zelené. Fungují i příkazy jako /napoveda, q hru ukončí.
console-how-to-shared = Za někoho jiného táhneš tak, že začneš jeho jménem: { $name }: 1
console-look = Ostatní se teď nedívají. Enter ti ukáže kostky.
console-hide = Enter je zase schová.
