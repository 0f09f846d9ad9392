"""The subcommands. Each imports the heavy parts that it needs only when it runs."""
