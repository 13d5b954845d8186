"""A package's notes as drafts: one for a cloze or a reversed pair, else one for each card."""

from collections.abc import Callable, Iterator

from flashapp.deck_names import deck_name, last_level
from flashapp.decks.note import FORWARD, REVERSE
from flashapp.decks.writer import Value
from flashapp.exchange.anki.package import (
    NEW_CARD,
    AnkiCard,
    AnkiNote,
    NoteType,
    Package,
    anki_search,
)
from flashapp.exchange.anki.source import exported_as
from flashapp.exchange.importing.draft import Draft, Origin, Original, digest, fields_digest
from flashapp.exchange.importing.media import Media
from flashapp.exchange.remarks import Remarks
from flashapp.text.escape import printable

NO_ANSWER = "(no answer)"
_FLAGS = ("", "red", "orange", "green", "blue", "pink", "turquoise", "purple")


def note_id(guid: str) -> str:
    return f"anki-{digest(guid)}"


def _key(ident: str, card: AnkiCard) -> str:
    return f"{ident}-{card.ordinal + 1}" if card.ordinal else ident


def _mirrored(first: dict[str, Value], second: dict[str, Value]) -> bool:
    return second == first | {"front": first["back"], "back": first["front"]}


class _Reader:
    def __init__(self, package: Package, deck: str, media: Media, remarks: Remarks) -> None:
        self._types, self._media, self._remarks = package.note_types, media, remarks
        self._default = deck or "Default"
        names = {key: deck_name(printable(name)) for key, name in package.decks.items()}
        self._decks = {key: name for key, name in names.items() if name not in ("", "Default")}
        self._plain = {key for key, kind in self._types.items() if kind.is_plain}
        self._used_ids: set[str] = set()
        self._unshown: dict[int, list[str]] = {}

    def _deck(self, card: AnkiCard) -> str:
        return self._decks.get(card.deck, self._default)

    def _leave_out(self, cause: str, note: AnkiNote, card: AnkiCard | None = None) -> None:
        search = anki_search("cid", card.id) if card else anki_search("nid", note.id)
        deck = f"{self._deck(card or note.cards[0])}: " if note.cards else ""
        self._remarks.add(f"Left out. {cause}", deck + search)

    def drafts(self, note: AnkiNote) -> list[Draft]:
        kind = self._types.get(note.type)
        if not (kind and kind.templates and note.cards):
            self._leave_out("The note has no card or no note type", note)
        elif "image occlusion" in kind.name.lower() or "::image-occlusion:" in note.fields[0]:
            self._leave_out("Image occlusion needs a picture on screen", note)
        else:
            try:
                return self._drafts(note, kind)
            except OverflowError:
                self._leave_out("The card's text is far over the limit", note)
        return []

    def _remark_on(self, note: AnkiNote, kind: NoteType, fields: dict[str, str]) -> None:
        if note.type not in self._unshown:
            templates = kind.templates.values()
            shown = {field for template in templates for field in template.fields}
            self._unshown[note.type] = [field for field in kind.fields if field not in shown]
            if any(template.scripted for template in templates):
                self._remarks.add("Note types whose scripts do not run here", kind.name)
            if any(template.spoken for template in templates):
                self._remarks.add("Note types whose text is not spoken here", kind.name)
        for field in self._unshown[note.type]:
            if fields.get(field):
                self._remarks.add("Left out. No card shows the field", f"{kind.name}: {field}")

    def _sides(
        self, note: AnkiNote, kind: NoteType
    ) -> Iterator[tuple[list[AnkiCard], dict[str, Value]]]:
        """The keys of each note to write, with the cards that it stands for."""
        own = dict(zip(kind.fields, note.fields, strict=False))
        self._remark_on(note, kind, own)
        for card in note.cards[:1] if kind.cloze else note.cards:
            template = kind.templates.get(0 if kind.cloze else card.ordinal)
            if template is None:
                self._leave_out("The card's template is missing", note, card)
                continue
            deck = self._deck(card)
            special = {"Tags": " ".join(note.tags), "Type": kind.name, "Card": template.name}
            special |= {"Deck": deck, "Subdeck": last_level(deck)}
            keys = template.card(special | own, kind.cloze, self._media.path)
            if kind.cloze:
                gapped = [c for c in note.cards if f"{{{{c{c.ordinal + 1}::" in str(keys["cloze"])]
                for empty in set(note.cards) - set(gapped):
                    self._leave_out("The card is empty", note, empty)
                if gapped:
                    yield gapped, keys
            elif keys["front"]:
                yield [card], keys
            else:
                self._leave_out("The card is empty", note, card)

    def _drafts(self, note: AnkiNote, kind: NoteType) -> list[Draft]:
        ident = note_id(note.guid)
        if ident in self._used_ids:
            ident = note_id(f"{note.guid} {note.id}")
        self._used_ids.add(ident)
        sides = list(self._sides(note, kind))
        if len(sides) == 2 and not kind.cloze:
            ([forward], keys), ([backward], other) = sides
            if _mirrored(keys, other) and forward.deck == backward.deck:
                sides = [([forward, backward], keys | {"reverse": True})]
        own_note, role = exported_as(note.guid)
        whole = len(sides) == 1 and note.type in self._plain
        drafts, fields = list[Draft](), fields_digest(note.fields)
        for cards, keys in sides:
            slots = [c.ordinal + 1 for c in cards] if kind.cloze else [FORWARD, REVERSE]
            if own_note and not kind.cloze:
                slots = [REVERSE] if role == "typed2" or cards[0].ordinal else slots
            origins = [
                Origin(_key(ident, c), slot, c.id) for c, slot in zip(cards, slots, strict=False)
            ]
            flags = [f"flag::{_FLAGS[card.flags & 7]}" for card in cards if card.flags & 7]
            keys["tags"] = list(dict.fromkeys(map(printable, note.tags + flags)))
            order = min((card.due for card in cards if card.type == NEW_CARD), default=-1)
            name, deck = ident if kind.cloze else origins[0].key, self._deck(cards[0])
            original = Original("" if drafts else note.guid, kind.name if whole else "")
            draft = Draft(name, deck, keys, tuple(origins), fields, "", order, own_note, original)
            if not kind.cloze and not keys["back"]:
                keys["back"] = NO_ANSWER
                self._remarks.add(f"The back is empty, so it reads '{NO_ANSWER}'", draft.label)
            drafts.append(draft)
        return drafts


def package_drafts(
    package: Package, deck: str, media: Media, remarks: Remarks, advance: Callable[[int, int], None]
) -> Iterator[Draft]:
    reader, total = _Reader(package, deck, media, remarks), package.note_count()
    for index, note in enumerate(package.notes()):
        yield from reader.drafts(note)
        advance(index, total)
