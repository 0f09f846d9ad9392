gloss = Striking Out
pitch = Throw a die to strike the numbers 1 to 6 from your sheet, and be first to clear it. Throw one that you have struck already, and it helps a neighbour instead.
rules =
    Everybody starts with a sheet of the numbers 1 to 6. On your turn, throw one die and strike that number out.
    If you have struck it already, you must strike it for a neighbour who still has it. Your neighbours play just before and just after you.
    If neither of them has it, you write it back on your own sheet.
    The first empty sheet wins.
example = Jana throws ⚃ and strikes her 4. Next turn she throws ⚃ again. Petr and Eva both still have theirs, so she strikes it for Eva, who is further behind. Once Petr's 4 is gone too, another ⚃ puts Jana's back.
rulings =
    If both neighbours have the number, you choose. With two players there is one neighbour, and so no choice.
    An empty sheet wins whoever threw the die, so you may have to hand a neighbour the game.

question = { $name } must strike the { $number } for a neighbour. Which one?
move-strike = { $side ->
    [left] Left
   *[right] Right
}: { $name } ({ $left ->
    [0] wins!
   *[other] { $left } to go
})
score = { $score ->
    [0] all struck out
    [one] 1 number left
   *[other] { $score } numbers left
}

strikes = { $name } throws { $dice } and strikes the { $number }
helps = { $name } throws { $dice } and has to strike it for { $owner }
writes-back = ✏️ { $name } throws { $dice }, which no neighbour has, and writes it back
must-choose = { $name } throws { $dice }, which both neighbours still have
chooses = { $name } strikes the { $number } for { $owner }
cleared = 🏁 { $name } has struck out all six.
cleared-by-neighbour = 🏁 { $name } has an empty sheet, thanks to a neighbour.
