### The daily game. A note holds 200 characters, and a hash takes 64.

command-daily = daily
command-daily-help = Today's game, on the same dice for everybody
setting-daily = Daily post
setting-daily-typed = daily game, daily message
button-daily-on = Daily post on
button-daily-off = No daily post

daily-date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
daily-title = 📅 { $date }

## A chat's message

daily-offer = Today's game: the same dice for everybody, one try, two or three minutes.
daily-play = 🎲 Play today's game
daily-in-private = Your board is in our private chat.
daily-more = …and { $count } more
daily-yesterday = 🏅 Yesterday's { $game } goes to { $names }, with { $score }.
daily-yesterday-alone = Your { $game } yesterday: { $score }.
daily-champion = 🏆 { $count ->
    [one] Champion
   *[other] Champions
} of the week: { $names }
daily-moment-feat = ✨ “{ $feat }”: { $names } ({ $game }, { $date })
daily-moment-expert = 🧠 { $score } above the expert: { $names } ({ $game }, { $date })
daily-moment-closest = 📸 The closest win, by { $score }: { $names } ({ $game }, { $date })
daily-how-to-end = /settings daily=off ends these messages.

## One's own board

daily-introduction = The same dice for everybody today. One try, no hints, no clock.
daily-score = 🏁 Your score: { $score }
daily-expert-ahead = 🤖 The expert, on the same dice: { $score }. You are { $gap } ahead!
daily-expert-behind = 🤖 The expert, on the same dice: { $score }.
daily-expert-level = 🤖 The expert, on the same dice: { $score } too.
daily-flawless = 🧠 Your decisions give nothing away.
daily-given-away = 🧠 Luck aside, your decisions give away { $points } points.
daily-streak = 🔥 { $days ->
    [one] Day one of your streak. There is a new game tomorrow.
   *[other] { $days } days in a row.
}
daily-share-how = To share, with no spoilers:
daily-share = 🎲 Kostky { $date } · { $game }: { $score } 🔥{ $days }
daily-resume = ⏪ Finish the game of { $date }
daily-record = 🔎 Check the dice of { $date }
daily-moved-on = That move is already made. Here is your game as it stands.
daily-hash-note =
    🔒 The whole dice hash:
    { $hash }
    From { $date } at { $time }, when the day has ended everywhere, this button gives your record.

## Refusals

daily-no-attempt = I have no such daily game of yours. /daily gives you today's.
daily-too-late = That day has ended everywhere, so its game can't be finished. /daily gives you today's.
daily-forgotten = You have had your try at this day's game, and /forgetme has erased it. There is a new game tomorrow.
daily-no-own-board = The daily game is played alone, and here everybody would see your dice.
