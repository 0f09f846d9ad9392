"""Pictures of the games, all on one wooden pub table.

Each is a frozen value with a `png()` that any thread may call. None knows a game or a language:
its caller supplies the numbers and the words.
"""
