### Tables whose turns are played together.

option-turns = Turns
option-turns-in-order = In order
option-turns-in-order-typed = one by one
option-turns-together = Together
option-turns-together-typed = at once, simultaneous, simultaneously
button-start-in-order = ▶️ Start in order
button-start-together = ⚡ Start together
lobby-together = Together, everybody plays a round at once, each on their own board.
rules-together-heading = Playing together
rules-together = With turns=together, all take their turn of a round at once, each on their own board. You do not see what the earlier seats have done until the round is over. The turns then count in seat order.

button-my-turn = ▶️ Play my turn
button-play-here = Play here
button-refresh = 🔄 Refresh
together-playing = Still playing: { $seats }.
together-how-to = “Play my turn” opens your own board. “Play here” puts your turns on this one, for all to see.
together-line = Next on this board: { $seats }.
together-waiting = Waiting for the others…
together-late = Waiting for { $seats }…
together-best = ⭐ Best of round { $round }: { $turn }
together-go-back = Your company is back in the chat.

receipt-own-board = Your board is in my private chat. Press Start there, or use “Play here”.
receipt-playing-here = You take your turns on this board.
receipt-playing-here-later = You take your turns on this board. The next one comes up as soon as it can.
refusal-others-turn = That is somebody else's turn. Press “Play my turn” for yours.
refusal-together = { $game } cannot be played with turns together. Where a game allows it, its rules say so.
refusal-together-here = Turns can be played together only on Discord and Telegram, where everybody has their own screen.
