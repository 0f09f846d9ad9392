### The coach. A hint shows 200 characters at most, two moves included.
### $about is 1 where a figure or a verdict is an estimate, and 0 where it is exact.

coach-decimal-mark = ,

hint-moves =
    Nejlepší tah: { $best }
    Druhý nejlepší: { $other }
hint-moves-even =
    Nejlepší tah: { $best }
    Stejně dobrý: { $other }
hint-win = { $about ->
    [0] S prvním vyhraješ na { $best } %, s druhým na { $other } %.
   *[1] S prvním vyhraješ asi na { $best } %, s druhým na { $other } %.
}
hint-win-even = Tak či tak vyhraješ na { $best } %.
hint-win-first = S prvním vyhraješ asi na { $best } %.
# Points always have a decimal place.
hint-points = { $about ->
    [0] První vynese v průměru o { $gap } bodu víc.
   *[1] První vynese v průměru asi o { $gap } bodu víc.
}
hint-too-close = Vyjde to skoro nastejno.
hint-just-throw = Zatím není co řešit. Prostě hoď, a ať to padá!
hint-wait = Zatím není co řešit. Zeptej se, až budeš na řadě.
hint-not-practice = Radím jen při tréninku proti počítači. Proti lidem je to na tobě.

review-title = rozbor
review-coming = Procházím hru, rozbor tu bude za chvilku.
review-unfinished = Rozbor má jen hra, která se dohrála do konce.
review-no-decisions = Nebylo o čem rozhodovat, všechno je to o štěstí.
review-luckiest = 🍀 Největší kliku { $count ->
    [one] má
   *[other] mají
} { $seats }.
review-even-luck = 🍀 Kostky přejí všem stejně.
review-best = 🧠 Nejlíp hraje { $name }, chybami ztrácí nejmíň.
review-best-flawless = 🧠 { $about ->
    [0] Bez chyby
   *[1] Bez jasné chyby
} { $count ->
    [one] hraje
   *[other] hrají
} { $seats }.
review-all-flawless = { $about ->
    [0] 🧠 Všichni hrají bez chyby.
   *[1] 🧠 Jasnou chybu nedělá nikdo.
}
review-solo-lucky = 🍀 { $name } má kliku: kostky dávají o { $points } bodu víc než obvykle.
review-solo-unlucky = 🍀 { $name } má smůlu: kostky dávají o { $points } bodu míň než obvykle.
review-solo-play = 🧠 Chyby stojí dohromady { $points } bodu.
review-solo-flawless = 🧠 Líp se to zahrát nedá.
review-flawless = { $count ->
    [0] Žádné vlastní rozhodnutí.
    [one] Jediné rozhodnutí, a { $about ->
        [0] správné
       *[1] bez jasné chyby
    }.
   *[other] { $count } rozhodnutí a { $about ->
        [0] není co vytknout
       *[1] žádná jasná chyba
    }.
}
review-tally = { $count } rozhodnutí a { $slips } { $slips ->
    [one] chyba
    [few] chyby
   *[other] chyb
}.
review-costliest = { $slips ->
    [one] Je to { $number }. rozhodnutí:
   *[other] Nejdražší je { $number }. rozhodnutí:
}
review-instead =
    Zahráno: { $made }
    Lepší: { $better }
review-cost-win = { $about ->
    [0] Šance na výhru tím padá: místo { $better } % jen { $made } %.
   *[1] Šance na výhru tím padá: místo asi { $better } % jen { $made } %.
}
review-cost-points = { $about ->
    [0] Stojí to v průměru { $points } bodu.
   *[1] Stojí to v průměru asi { $points } bodu.
}
review-board = Takhle deska vypadá před tím tahem.
review-cup = pod kelímkem { $dice }
review-estimate = Tady se dá jen odhadovat, a tak se počítají jen jasné chyby.
review-incomplete = Hra je na celý rozbor moc dlouhá, pozdější rozhodnutí se počítají jako štěstí.
