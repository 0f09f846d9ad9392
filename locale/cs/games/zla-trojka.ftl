gloss = cokoli, jen ne trojku
pitch = Každé kolo hodíš jednou kostkou a body se ti sčítají. Jenže trojka tě vyřadí, a pak tě porazí každý, kdo vydrží.
rules =
    Kdo je ještě ve hře, hodí v každém kole jednou kostkou a přičte si, co padlo. Házejí všichni naráz. Za trojku není nic a vypadává se.
    Po posledním kole vyhrává ten ze zbylých hráčů, kdo má nejvíc bodů.
example = Jana hází ⚅, ⚄ a pak ⚂, takže s 11 body končí. Petr vydrží všech pět kol, a tak mu k výhře stačí 9.
rulings =
    Dokud je někdo ve hře, hrají se všechna kola. Házet musí i ten, kdo zůstane sám.
    Kdo vydrží, je před všemi vyřazenými. Jinak rozhodují body, a to i když vypadnou všichni.

column-throws = hody
move-throw = 🎲 Hodit (jen ne trojku!)
alone = { $name } musí přežít ještě { $throws ->
    [one] jeden hod.
    [few] { $throws } hody.
   *[other] { $throws } hodů.
}
score-out = vypadává ({ $points })

throws = { $name } hází { $dice } a má { $total }
throws-three = 😈 { $name } hází { $dice } a vypadává
fallen = { $round }. kolo: na trojku { $count ->
    [one] doplácí
   *[other] doplácejí
} { $seats }. Ve hře { $left ->
    [one] zůstává jediný hráč.
    [few] zůstávají { $left } hráči.
   *[other] zůstává { $left } hráčů.
}
all-out = 😈 Trojka dostala všechny, takže rozhodují body.
