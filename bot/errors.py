class UsageError(Exception):
    """Something that the operator can mend. It ends the program with its message, no traceback."""
