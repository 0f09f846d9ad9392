gloss = věříš, nevěříš?
pitch = Hodíš potají dvěma kostkami a nahlásíš víc než hráč před tebou, ať je to pravda, nebo ne. Další ti buď věří, nebo zvedne kelímek, a kdo se sekne, má trestný bod.
rules =
    Vyšší kostka se čte první, takže ⚁⚄ je 52. Odspodu jde 31 až 65, pak apači neboli dvě stejné (11 až 66) a úplně nahoře je 21, Macháček.
    Hodíš pod kelímkem a nahlásíš cokoli vyššího, než zaznělo naposled. Další hráč buď věří, tvoje kostky nevidí, hází sám a musí hlásit ještě víc, nebo nevěří.
    Kdo nevěří, zvedá kelímek. Leží-li pod ním přesně to, co hlásíš, má trestný bod on. Leží-li tam cokoli jiného, i kdyby víc, máš ho ty.
    S pěti trestnými body vypadáváš. Vyhrává, kdo u stolu vydrží nejdéle.
    Svůj hod vidíš jen ty a tlačítko Kouknout ti ho ukáže znovu. Po hře jsou všechny hody veřejné v jejím záznamu.
example = Jana hází ⚄⚂ a hlásí 53. Petr věří, hází jen ⚃⚀ a hlásí 61. Eva nevěří, pod kelímkem je 41 a trestný bod má Petr.
rulings =
    Nejnižší hod je 31.
    Nové kolo začíná ten, kdo zvedl kelímek.
    Nahlášený Macháček se odkrývá hned. Za pravý má trestný bod další hráč, za falešný lhář. Tak či tak začíná další hráč.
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
question-open = { $name } vybírá, co nahlásit. Dvě stejné přebíjejí 65 a 21 přebíjí všechno.
question-raise = { $name } musí nahlásit víc než { $claim }.
question-believe = { $claimer } hlásí: { $claim }. Uvěří { $name }?
move-roll = 🎲 Věřím (přehodím na { $chance } %)
move-doubt = 🔍 Nevěřím, ukaž
score = { $score ->
    [one] 1 trestný bod
    [few] { $score } trestné body
   *[other] { $score } trestných bodů
}

shakes = { $name } hází pod kelímkem
believes = { $name } věří a hází
claims = { $name } hlásí: { $claim }
doubts = { $name } nevěří
truth = { $claim }? { $name } nelže: { $dice }. Trestný bod má { $loser }.
bluff = 🤥 { $claim }? { $name } blafuje, má { $dice }. Trestný bod má { $loser }.
