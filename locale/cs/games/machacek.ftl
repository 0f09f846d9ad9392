gloss = věříš, nevěříš?
pitch = Hodíš potají dvěma kostkami a nahlásíš víc než hráč před tebou, ať je to pravda, nebo ne. Další ti buď věří, nebo zvedne kelímek, a kdo se sekne, má trestný bod.
rules =
    Vyšší kostka se čte první, takže ⚁⚄ je 52. Nejníž jsou hody 31 až 65, pak apači neboli dvě stejné (11 až 66) a úplně nahoře je 21, Macháček.
    Hodíš pod kelímkem a nahlásíš cokoli vyššího, než zaznělo naposled. Když ti další hráč uvěří, tvoje kostky neuvidí, hází znovu a musí nahlásit ještě víc.
    Kdo nevěří, zvedá kelímek. Když pod ním najde přesně to, co hlásíš, dostává trestný bod. Když cokoli jiného, i kdyby víc, dostáváš ho ty.
    S pěti trestnými body (počet jde změnit) vypadáváš. Vyhrává, kdo u stolu vydrží nejdéle.
    Svůj hod vidíš jen ty a tlačítko Kouknout ti ho ukáže znovu. Po hře jsou všechny hody veřejné v jejím záznamu.
example = Jana hází ⚄⚂ a hlásí 53. Petr věří, hází jen ⚃⚀ a hlásí 61. Eva nevěří, pod kelímkem je 41 a trestný bod má Petr.
rulings =
    Nejnižší hod je 31.
    Kdo zvedne kelímek, začíná nové kolo.
    Nahlášený Macháček se odkrývá hned. Za pravého dostává trestný bod další hráč, za falešného ten, kdo ho hlásí. Nové kolo pak vždycky začíná další hráč.
option-penalties = Trestné body do vypadnutí

status = do { $penalties } { $penalties ->
    [one] trestného bodu
   *[other] trestných bodů
}
column-penalties = tresty
apaches = { $count } { $count ->
    [one] apač
    [few] apači
   *[other] apačů
} ({ $value })
machacek = Macháček (21)
hidden = Pod kelímkem máš { $dice } = { $value }
question-open = { $name } vybírá, co nahlásit. Nad 65 jsou dvě stejné a úplně nejvýš je 21.
question-raise = { $name } musí nahlásit víc než { $claim }. Pravda to být nemusí.
question-believe = { $claimer } hlásí: { $claim }. Uvěří { $name }?
move-roll = 🎲 Věřím (šance na víc { $chance } %)
move-doubt = 🔍 Nevěřím, ukaž
move-machacek = Macháček (21): hned odkrýt
score = { $score ->
    [one] 1 trestný bod
    [few] { $score } trestné body
   *[other] { $score } trestných bodů
}
went-out = { $order ->
    [1] vypadává jako první
   *[other] vypadává
}

shakes = { $name } hází pod kelímkem
believes = { $name } věří a hází
claims = { $name } hlásí: { $claim }
claims-machacek = { $name } hlásí Macháčka, a ten se odkrývá hned
doubts = { $name } nevěří
truth = { $claim }? { $name } nelže: { $dice }. Trestný bod dostává { $loser }.
bluff = 🤥 { $claim }? { $name } blafuje: { $dice } = { $value }. Trestný bod dostává { $loser }.

feat-true-machacek = Pravý Macháček
feat-true-machacek-how = nahlásit 21 a nelhat
feat-lie-detector = Detektor lži
feat-lie-detector-how = odhalit tři blafy
feat-clean-slate = Čistý štít
feat-clean-slate-how = vyhrát bez trestného bodu

review-bluffs = { $claims ->
    [0] 🤥 Žádné hlášení.
   *[other] { $bluffs ->
        [0] 😇 { $claims } hlášení a ani jeden blaf.
       *[other] 🤥 Hlásí { $claims }×, z toho { $bluffs }× blafuje a { $through ->
            [0] ani jednou to neprojde
           *[other] { $through }× to projde
        }.
    }
}
review-boldest = 🤥 Nejdrzejší blaf: { $name } má { $dice }, hlásí { $claim } a { $believer } tomu věří.
review-no-bluff = Neprošel ani jeden blaf.
