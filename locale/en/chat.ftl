### Commands, the catalogue, settings and help.

language-name = English

command-play = play
command-play-help = Open a table for a dice game
command-games = games
command-games-help = Browse all the games
command-rules = rules
command-rules-help = Read a game's rules
command-help = help
command-help-help = How to begin
command-table = table
command-table-help = Bring the board down to the end of the chat
command-leave = leave
command-leave-help = Give up your seat
command-stop = stop
command-stop-help = End the table unscored, if everybody agrees
command-cup = cup
command-cup-help = Play several games in a row for a cup
command-verify = verify
command-verify-help = Get the last game's record, to check the dice
command-settings = settings
command-settings-help = Language, clock, pictures and your DMs
argument-game = game
argument-game-help = Start typing a game's name
argument-options = options
argument-options-help = For example: rounds=5 clock=5m computers=1 level=expert
argument-games = games
argument-games-help = How many games to draw (3–10), or their names
argument-changes = changes
argument-changes-help = For example: timezone=Europe/London, or: sestnact length=short

help-intro = { $count } Czech pub dice games, played by buttons. Try /play sestnact: friends tap Join, somebody taps Start, and the board explains the rest.
help-commands =
    /daily is today's game for everybody
    /cup is a whole evening
    /invite reaches other chats
    /table brings the board down
    /away gets you a stand-in
    /notify calls you to new tables
    /forgetme erases you
help-table = The menu has the other commands. Write to me privately to practise with hints.

games-title = 🎲 { $count } dice games
games-hint = Pick a kind to see players and lengths.
games-vitals = 👥 { $seats } · ⏱ { $minutes } min
games-lengths = Lengths are for { $seats } players, where the game takes that many.
games-did-you-mean = Which game do you mean by “{ $typed }”?
games-unknown = I don't know a game called “{ $typed }”. See /games.
kind-luck = 🍀 Luck
kind-luck-help = Nothing to learn: press Roll and hope.
kind-push = 🔥 Push your luck
kind-push-help = One more throw, or is that enough?
kind-tactics = 🧠 Tactics
kind-tactics-help = The dice fall as they will; what you do with them counts.
kind-bluff = 🎭 Bluff and bets
kind-bluff-help = Read the others, and put something on it.
kind-board = ♟ Board
kind-board-help = A long duel for two.
button-surprise = 🎁 Surprise me
button-all-games = ◂ All games
button-choose = 🎲 Choose a game
button-play = 🎲 Play it
rules-example = Example
rules-rulings = House rulings
rules-options = Options

settings-title = ⚙️ Settings
setting-language = Language
setting-clock = Time for a move
setting-timezone = Time zone
setting-boards = Boards
setting-pictures-on = with pictures
setting-pictures-off = text only
setting-dms = DMs
setting-on = on
setting-off = off
setting-pictures = Pictures
settings-hint =
    Admins change the chat's settings, and everybody their own DMs. Admins can also type:
    /settings clock=2m timezone=Europe/London
    /settings sestnact length=short
button-pictures-on = Pictures
button-pictures-off = Text only
button-dms-on = 🔔 DM my rolls
button-dms-off = 🔕 No DMs
settings-dms-are-on = I will DM you your hidden rolls.
settings-dms-are-off = No more DMs. Peek still shows your hidden roll.
settings-options-saved = New tables of { $game } in this chat will start with these options.

console-you = Guest
console-how-to = Type a button's number, or just Enter for the green one. Commands such as /help work too, and q quits.
console-how-to-shared = To act for somebody else, start with their name: { $name }: 1
console-look = Everybody else, look away. Enter shows your dice.
console-hide = Enter hides them again.
