### Shared by the games in which a tie for the best sum is thrown again.

throws-sum = { $name } throws { $dice } = { $total }
throw-off = ⚔️ { $seats } tie on { $total } and throw again.
throw-off-prompt = Throw-off! { $prompt }
