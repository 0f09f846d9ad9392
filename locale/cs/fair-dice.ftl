### The dice hash, and checking a finished game. A note holds 200 characters, and a hash takes 64.

button-hash = 🔒 Pečeť
board-hash = 🔒 pečeť kostek { $hash }
ending-proof = 🔓 pečeť kostek { $hash } · záznam { $digest }
hash-note =
    🔒 Celá pečeť kostek:
    { $hash }
    Všechny kostky téhle hry jsou pod ní dané předem. Schovej si ji a po hře stiskni „Ověřit kostky“.
verify-sound = ✅ Přehrávám hru znovu a všechno sedí. Každá kostka (celkem { $dice }) i pořadí u stolu vychází ze zapečetěného klíče a tahy vedou k tomuhle výsledku.
verify-sound-alone = ✅ Přehrávám hru znovu a všechno sedí. Každá kostka (celkem { $dice }) vychází ze zapečetěného klíče a tahy vedou k tomuhle výsledku.
verify-flawed = ⚠️ Záznam neprochází ani mou vlastní kontrolou. Řekni to provozovateli bota: { $flaw }
verify-how =
    Věřit mi nemusíš. V souboru je klíč a všechny kostky i tahy:
    1. SHA-256 z bajtů klíče musí dát pečeť, která je u stolu vidět už před prvním hodem.
    2. Každá kostka se počítá z klíče. U sebe v počítači je přepočítáš příkazem:
verify-recipe = Nebo si napiš vlastní kontrolu: postup má deset řádků a je v návodu ke Kostkám pod „Fair dice“.
verify-hash = pečeť kostek { $hash }
verify-secret = klíč { $secret }
verify-digest = otisk záznamu { $digest }
verify-short = Tohle je prvních 16 znaků, celou pečeť i klíč najdeš v souboru.
