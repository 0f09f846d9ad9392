gloss = The Airship
pitch = Each throw puts one of your matches on the airship, or wins you the one lying there. Run out and you are overboard; the last one aboard takes the gondola.
rules =
    The airship has fields 1 to 5, and the gondola is number 6. Everybody starts with six matches, unless the options say otherwise. Take turns to throw one die.
    On 1 to 5, put a match on that field if it is empty, or take the match that lies there. On a 6, a match goes into the gondola and stays.
    With no matches you are out. The last player in wins, and takes what is in the gondola.
example = Jana throws ⚂ and puts a match on the empty field 3. Petr throws ⚂ too, and takes it. Eva throws ⚅, and her match goes into the gondola.
rulings =
    You are out the moment you put down your last match.
    The later you go out, the better you place. Matches left on the fields go to nobody.
option-matches = Matches each
tip-fewer = With this many players it is a long flight. Try fewer matches under Options.

status = { $gondola } in the gondola
gondola = gondola { $gondola }
last-match = { $count ->
    [0] Last match, and the airship is empty: no throw can save it.
   *[other] Last match! Only a field with a match helps: { $faces }
}
alt = An airship { $count ->
    [0] with empty fields
    [one] with a match on field { $fields }
   *[other] with matches on fields { $fields }
}. In the gondola: { $gondola }. Matches in hand: { $held }.
score = { $score ->
    [0] overboard
    [one] 1 match
   *[other] { $score } matches
}

puts = { $name } throws { $dice } and puts a match down ({ $left } left)
takes = { $name } throws { $dice } and takes the match there (has { $left })
stows = { $name } throws { $dice }: a match for the gondola ({ $left } left)
out = 🪂 { $name } has no matches and is out.
takes-gondola = 🎈 { $name } is the last aboard{ $gondola ->
    [0] , though the gondola is empty.
    [one] {" "}and takes the one match in the gondola!
   *[other] {" "}and takes the gondola's { $gondola } matches!
}
