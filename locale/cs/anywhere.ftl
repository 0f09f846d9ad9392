### Tables that several chats share, and tables in chats that the bot is not in.

command-invite = pozvat
command-invite-help = Pozvat kamarády z jiných chatů, na Discordu i na Telegramu
command-join = přisednout
command-join-help = Přisednout ke stolu, ke kterému máš pozvánku
argument-code = kód
argument-code-help = Kód z pozvánky

button-invite = ✉️ Pozvat
button-invite-a-friend = ✉️ Radši někoho pozvat
button-withdraw = Zrušit pozvánku
button-quit = 🚪 Odejít
button-ask-to-stop = 🛑 Ukončit
button-last-board = ◂ Zpátky ke hře

invitation-title = ✉️ Pozvánka
invitation-how = Pošli to dál. Kdo tohle napíše do chatu, kde jsem i já, dostane stůl k sobě:
invitation-private-link = Na Telegramu se dá hrát ze soukromého chatu:
invitation-group-link = Nebo vzít stůl do skupiny:
invitation-names = V těch chatech uvidí jména hráčů a hru. Nic dalšího se tam odsud nedostane.
invitation-lasts = Platí, dokud hra nezačne nebo se stůl nezavře.
invitation-withdrawn = Pozvánka už neplatí. Kdo už sedí, zůstává.
lobby-invitation = ✉️ Ke stolu platí pozvánka, takže jména můžou být vidět i v jiných chatech.
lobby-shared = 🌍 Stůl je i se jmény vidět ještě { $count ->
    [one] v jednom chatu
    [few] ve { $count } chatech
   *[other] v { $count } chatech
}.
table-cut-off = 🔌 { $name } už nemá stůl ve svém chatu, místo přebírá počítač

receipt-board-removed = Stůl z tohohle chatu mizí. Jinde se hraje dál, a kdo odsud ještě hraje, tomu se hra nepočítá.
receipt-voted-guest = Hraješ, takže je to tvůj hlas pro konec hry. Jestli chceš stůl jen odsud pryč, napiš /odejit a pak /konec.
receipt-held = Sem psát nemůžu, tak to na tebe čeká v soukromém chatu.
leaving-press-again = Když teď odejdeš, prohráváš kontumačně. Jestli to myslíš vážně, stiskni Odejít ještě jednou.

refusal-code = Takový kód žádný stůl nemá. Zkontroluj ho, nebo si řekni o nový: kód propadá, jakmile hra začne nebo se stůl zavře.
refusal-code-guesses = To už je moc špatných kódů. Zkus to za { $minutes } minut.
refusal-anonymous-join = Když píšeš anonymně, nepoznám tě. Ať to pošle někdo jiný, a ty pak stiskni Přisednout.
refusal-boards = Stůl může být nejvýš v { $limit } chatech, a v tolika už je. Přisedni si v některém z nich.
refusal-served-elsewhere = Na ten stůl teď z tohohle chatu nedosáhnu. Jestli to potrvá, otevři stůl tady a pozvi ostatní.
refusal-invite-here = Odsud není koho zvát, jiné chaty tu nejsou.
refusal-invite-no-table = Nejdřív otevři stůl přes /hrat, nebo řekni hru: /pozvat sestnact
refusal-invite-late = Tahle hra už běží. Pozvi kamarády na další, než začne.
refusal-cup-in-one-message = Tenhle stůl je i v konverzaci, kde nejsem, a tam se pohár hrát nedá. Stiskni Odejít a pak pohár otevři.
refusal-held = To už propadlo. Stiskni tlačítko znovu.

## The same refusals as elsewhere, for where the bot can only answer, or only edit.

refusal-permissions-answers = Tenhle server zprávy tvých aplikací ostatním neukazuje. Ať správce povolí externí aplikace, nebo mě přidá.
refusal-elsewhere-edits = V téhle konverzaci ještě sedíš u hry { $game }. Nejdřív ji dohraj, nebo u ní stiskni Odejít.
refusal-waiting-elsewhere-edits = V téhle konverzaci ještě čekáš na začátek hry { $game }. Nejdřív u ní stiskni Odejít.
refusal-not-seated-edits = U tohohle stolu nesedíš. Tlačítkem pod stolem si řekni o další hru.
refusal-result-owed-edits = Někdo už je od stolu pryč, takže hra musí mít výsledek. Hraj dál, nebo stiskni Odejít.
