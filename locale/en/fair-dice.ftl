### The dice hash, and checking a finished game. A note holds 200 characters, and a hash takes 64.

button-hash = 🔒 Dice hash
board-hash = 🔒 dice hash { $hash }
ending-proof = 🔓 dice hash { $hash } · record { $digest }
hash-note =
    🔒 The whole dice hash:
    { $hash }
    It fixes every die of this game in advance. Keep it, and press “Check the dice” at the end.
verify-sound = ✅ I have replayed the game. Every die ({ $dice } in all) and the seat order follow from the secret behind the dice hash, and the moves lead to this result.
verify-sound-alone = ✅ I have replayed the game. Every die ({ $dice } in all) follows from the secret behind the dice hash, and the moves lead to this result.
verify-flawed = ⚠️ The record does not pass my own check. Tell the bot's operator: { $flaw }
verify-how =
    You need not take my word. The file has the secret and every die and move:
    1. SHA-256 of the secret's bytes must be the dice hash that you saw before the first throw.
    2. Each die is worked out from the secret. This command redoes that on your own computer:
verify-recipe = Or write your own check: the recipe is ten lines, under “Fair dice” in Kostky's manual.
verify-hash = dice hash { $hash }
verify-secret = secret { $secret }
verify-digest = record digest { $digest }
verify-short = These are the first 16 digits; the file has the whole hash and the secret.
