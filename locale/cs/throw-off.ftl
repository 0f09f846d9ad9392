### Shared by the games in which a tie for the best sum is thrown again.

throws-sum = { $name } hází { $dice } = { $total }
throw-off = ⚔️ { $seats } mají shodně { $total } a házejí znovu.
throw-off-prompt = Rozhoz! { $prompt }
