"""Why the store cannot do as asked."""


class StoreError(Exception):
    """Carries the locale key of a sentence for the host's terminal."""

    def __init__(self, key: str, **params: object) -> None:
        super().__init__(key, params)
        self.key = key
        self.params = params


class FolderInUse(StoreError):
    """Another host holds the data folder."""
