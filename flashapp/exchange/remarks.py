"""What an import or export could not carry over, counted by cause."""

from collections import Counter, defaultdict


class Remarks:
    def __init__(self) -> None:
        self.named: dict[str, list[str]] = defaultdict(list)

    def add(self, cause: str, what: str) -> None:
        """`what` names the card, row or file."""
        self.named[cause].append(what)

    def lines(self, limit: int | None = None) -> list[str]:
        """Each cause with its count, over at most `limit` of the things that it befell."""
        lines = []
        for cause, named in self.named.items():
            lines.append(f"{cause} ({len(named):,}):")
            times = list(Counter(named).items())
            lines += [f"  {what}" + f" ({n:,} times)" * (n > 1) for what, n in times[:limit]]
            if limit is not None and len(times) > limit:
                lines.append(f"  ... and {len(times) - limit:,} more")
        return lines
