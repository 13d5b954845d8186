"""The error that users are meant to read."""


class FlashappError(Exception):
    """Its message names the cause, the place and the mend; it is shown without a traceback."""
