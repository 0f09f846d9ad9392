### Tables that several chats share, and tables in chats that the bot is not in.

command-invite = invite
command-invite-help = Invite friends from other chats, on Discord or Telegram
command-join = join
command-join-help = Sit down at a table that you have been invited to
argument-code = code
argument-code-help = The code from the invitation

button-invite = ✉️ Invite
button-invite-a-friend = ✉️ Invite a friend instead
button-withdraw = Withdraw the invitation
button-quit = 🚪 Leave
button-ask-to-stop = 🛑 Stop
button-last-board = ◂ Back to the game

invitation-title = ✉️ Invitation
invitation-how = Pass this on. Typed in any chat with me, it brings the table there:
invitation-private-link = On Telegram, to play from your private chat:
invitation-group-link = Or to bring it to a group:
invitation-names = Those chats will see the players' names and the game, and nothing else from here.
invitation-lasts = It works until the game starts or the table closes.
invitation-withdrawn = This invitation no longer works. Whoever has come already may stay.
lobby-invitation = ✉️ An invitation is out, so other chats may see the names here.
lobby-shared = 🌍 This table and its names are in { $count ->
    [one] one more chat
   *[other] { $count } more chats
}.
table-cut-off = 🔌 The table has left the chat of { $name }, and the computer takes the seat

receipt-board-removed = The table has left this chat. It goes on elsewhere, and does not count for those who were still playing here.
receipt-voted-guest = You are playing, so that is your vote to stop the game. To take the table out of this chat instead, /leave and then /stop.
receipt-held = I can't post here, so that is waiting in our private chat.
leaving-press-again = Leaving now forfeits the game. If you mean it, press Leave once more.

refusal-code = No table goes by that code. Check it, or ask for a new one: a code ends when its game starts or its table closes.
refusal-code-guesses = That is too many wrong codes. Try again in { $minutes } minutes.
refusal-anonymous-join = I can't tell who you are while you write anonymously. Ask somebody else to send that, and then press Join.
refusal-boards = A table can be in { $limit } chats at most, and this one is. Join it in one of those.
refusal-served-elsewhere = I can't reach that table from this chat just now. If that lasts, open a table here and invite the others.
refusal-invite-here = There are no other chats to invite from here.
refusal-invite-no-table = Open a table with /play first, or name a game: /invite sestnact
refusal-invite-late = This game has begun. Invite friends to the next one, before it starts.
refusal-cup-in-one-message = This table is also in a conversation without me, where a cup won't fit. Press Leave, and then open the cup.
refusal-held = That has expired. Press the button again.

## The same refusals as elsewhere, for where the bot can only answer, or only edit.

refusal-permissions-answers = This server hides your own apps' messages from the others. Ask an admin to allow Use External Apps, or to add me.
refusal-elsewhere-edits = You are still at a table of { $game } in this conversation. Finish it first, or press Leave there.
refusal-waiting-elsewhere-edits = You are still waiting at a table of { $game } in this conversation. Press Leave there first.
refusal-not-seated-edits = You aren't playing at this table. Press “Me next” to join the next game.
refusal-result-owed-edits = Somebody has left, so this game must get its result. Play on, or press Leave.
