"""State and events in, screens out, in the chat's language."""
