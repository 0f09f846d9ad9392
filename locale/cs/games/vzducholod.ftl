gloss = kdo vydrží na palubě
pitch = Každým hodem buď na vzducholoď zápalku položíš, nebo si z ní jednu vezmeš. Komu dojdou, letí přes palubu, a poslední bere celou gondolu.
rules =
    Vzducholoď má políčka 1 až 5, šestka je gondola. Každý začíná se šesti zápalkami, pokud si ve volbách neřeknete jinak. Střídáte se po jednom hodu kostkou.
    Padne-li 1 až 5, na prázdné políčko zápalku položíš a z obsazeného si ji vezmeš. Za šestku jde zápalka do gondoly a tam už zůstane.
    Kdo je bez zápalek, vypadává. Poslední ve hře vyhrává a bere, co je v gondole.
example = Jana hází ⚂ a pokládá zápalku na prázdnou trojku. Petrovi padá taky ⚂, a tak si ji bere. Eva hází ⚅ a její zápalka putuje do gondoly.
rulings =
    Vypadáváš hned, jak položíš poslední zápalku.
    Kdo vypadne později, končí výš. Zápalky z políček nedostane nikdo.
option-matches = Zápalek na hráče
tip-fewer = V tolika lidech to bude dlouhý let. Zkuste ve Volbách ubrat zápalky.

status = v gondole { $gondola }
gondola = gondola { $gondola }
last-match = { $count ->
    [0] Poslední zápalka a políčka jsou prázdná. Tady nepomůže nic.
   *[other] Poslední zápalka! Pomůže jen obsazené políčko: { $faces }
}
alt = Vzducholoď { $count ->
    [0] s prázdnými políčky
    [one] se zápalkou na políčku { $fields }
   *[other] se zápalkami na políčkách { $fields }
}. V gondole: { $gondola }. Zápalky hráčů: { $held }.
score = { $score ->
    [0] přes palubu
    [one] 1 zápalka
    [few] { $score } zápalky
   *[other] { $score } zápalek
}

puts = { $name } hází { $dice } a pokládá zápalku (má { $left })
takes = { $name } hází { $dice } a bere si zápalku (má { $left })
stows = { $name } hází { $dice } a platí do gondoly (má { $left })
out = 🪂 { $name } je bez zápalek a vypadává.
takes-gondola = 🎈 Na palubě zůstává jen { $name }{ $gondola ->
    [0] , ale gondola je prázdná.
    [one] {" "}a bere z gondoly jedinou zápalku!
    [few] {" "}a bere z gondoly { $gondola } zápalky!
   *[other] {" "}a bere z gondoly { $gondola } zápalek!
}
