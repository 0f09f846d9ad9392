### Games in which some dice are kept and the rest thrown again.

keep-holds = { $name } has { $dice }: { $hand }.
keep-question = { $throws ->
    [1] One throw left.
   *[other] Two throws left.
}
keep-how-to = Tap what you want to keep.
keep-behind = You are { $points } behind the leader.
keep-rethrows = { $name } throws them all again: { $dice }
keep-these = Keep { $dice }
keep-nothing = 🎲 Roll all
keep-throw-rest = 🎲 Roll the rest
keep-stand = ✋ Stand on { $hand }
keep-write = ✋ Score { $points }
keep-draft = You keep { $kept } and throw { $rest } again. Confirm with “Roll the rest”.
keep-draft-empty = No dice chosen. Tap the ones you want to keep, then “Roll the rest”.
keep-draft-all = That leaves nothing to throw. Tap a die again to let it go, or end your turn.
keep-column-last = last
thrown = Thrown: { $dice }
