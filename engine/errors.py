"""The one error that the engine raises."""


class ModelError(ValueError):
    """A model cannot be made from this formula or these data.

    `row` is the zero-based row at fault, if one is, so that a caller can name its place in a file.
    """

    def __init__(self, cause: str, row: int | None = None) -> None:
        super().__init__(cause if row is None else f"row {row + 1}: {cause}")
        self.cause, self.row = cause, row
