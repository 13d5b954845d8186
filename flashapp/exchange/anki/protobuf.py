"""Just enough of Protocol Buffers to read the few settings that a package keeps in them."""

from collections import defaultdict

_FIXED_WIDTHS = {1: 8, 5: 4}


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for index, byte in enumerate(data[at : at + 10]):
        value |= (byte & 0x7F) << 7 * index
        if byte < 0x80:
            return value, at + index + 1
    raise ValueError("a number is cut short")


class Message:
    """Raises ValueError for bytes that are no message."""

    def __init__(self, data: bytes) -> None:
        self.numbers: dict[int, int] = {}
        self.parts: dict[int, list[bytes]] = defaultdict(list)
        at = 0
        while at < len(data):
            tag, at = _varint(data, at)
            field, wire_type = divmod(tag, 8)
            if wire_type == 0:
                self.numbers[field], at = _varint(data, at)
            elif wire_type == 2:
                size, at = _varint(data, at)
                self.parts[field].append(data[at : at + size])
                at += size
            elif wire_type in _FIXED_WIDTHS:
                at += _FIXED_WIDTHS[wire_type]
            else:
                raise ValueError("a setting is in an unknown form")
        if at > len(data):
            raise ValueError("a setting is cut short")

    def text(self, field: int) -> str:
        return b"".join(self.parts[field][-1:]).decode(errors="replace")
