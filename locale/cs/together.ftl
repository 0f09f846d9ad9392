### Tables whose turns are played together.

option-turns = Tahy
option-turns-in-order = Postupně
option-turns-in-order-typed = popořadě, po sobě
option-turns-together = Najednou
option-turns-together-typed = naráz, současně, zároveň, všichni najednou
button-start-in-order = ▶️ Začít postupně
button-start-together = ⚡ Začít najednou
lobby-together = Najednou hrají kolo všichni zároveň, každý u svého stolku.
rules-together-heading = Všichni najednou
rules-together = S volbou turns=together hrají svůj tah v kole všichni zároveň, každý u svého stolku. Co padá těm před tebou, vidíš až po konci kola. Tahy se pak počítají v pořadí, jak se sedí.

button-my-turn = ▶️ Hrát svůj tah
button-play-here = Hrát tady
button-refresh = 🔄 Obnovit
together-playing = { $count ->
    [one] Ještě hraje
   *[other] Ještě hrají
}: { $seats }.
together-how-to = „Hrát svůj tah“ ti otevře vlastní stolek. S „Hrát tady“ hraješ u společného stolu, všem na očích.
together-line = Další u tohohle stolu: { $seats }.
together-waiting = Čeká se na ostatní…
together-late = Čeká se, až dohraje: { $seats }…
together-best = ⭐ Nejlepší v { $round }. kole: { $turn }
together-go-back = Parta pokračuje v chatu.

receipt-own-board = Svůj stolek máš v soukromém chatu se mnou. Zmáčkni tam Start, nebo zvol „Hrát tady“.
receipt-playing-here = Své tahy hraješ u tohohle stolu.
receipt-playing-here-later = Své tahy hraješ u tohohle stolu. Další se objeví, jakmile to půjde.
refusal-others-turn = Tohle je cizí tah. Svůj najdeš pod „Hrát svůj tah“.
refusal-together = Hru { $game } najednou hrát nejde. Hry, které to umějí, to mají v pravidlech.
refusal-together-here = Najednou se dá hrát jen na Discordu a Telegramu, kde má každý svou obrazovku.
