"""Compiles a `live:` mapping into a LiveCard. It checks structure, syntax and names only."""

import re
from pathlib import Path
from typing import Any

from flashapp.problems.card import (
    Binding,
    ChoiceRule,
    DataFile,
    KeyPath,
    LiveCard,
    LiveError,
    MistakeRule,
    PartRule,
    Wording,
)
from flashapp.problems.numerals import Written
from flashapp.problems.reading import DRAWING, TESTING, WORKING, Reader, likely
from flashapp.problems.syntax import NUMBER, Node

__all__ = ["LiveCard", "LiveError", "compile_live"]

MAX_PARTS = 12
MAX_STORY_TEXT = 1000
_KEYS = "title data stories draw givens steps symbols require text parts working_digits"
_NUMERIC_KEYS = "ask answer also decimals digits exact unit mistakes hint explain"


def compile_live(raw: Any, folder: Path) -> LiveCard:
    reader = Reader()
    live = reader.mapping(raw, (), _KEYS)
    data = _data(reader, live["data"], folder) if "data" in live else None
    stories = _stories(reader, live.get("stories"))
    chain = _chain(reader, live)
    text = reader.optional(live, "text", ())
    parts = tuple(_part(reader, *item) for item in reader.items(live.get("parts"), ("parts",)))
    if isinstance(raw, dict) and not 1 <= len(parts) <= MAX_PARTS:
        reader.fault((), f"a live card needs `parts`: from 1 to {MAX_PARTS} things to ask")
    card = LiveCard(
        title=" ".join(_title(reader, live, parts).split()),
        data=data,
        stories=stories,
        chain=tuple(chain),
        steps={binding.name: binding for binding in chain if binding.section == "steps"},
        symbols=_symbols(reader, live.get("symbols", {})),
        text=text,
        parts=parts,
        working_digits=reader.whole(live.get("working_digits", "3"), ("working_digits",), 3, 9),
    )
    if not reader.faults:
        _check_shown(reader, card)
    if reader.faults:
        raise LiveError(reader.faults)
    return card


def _title(reader: Reader, live: dict[str, Any], parts: tuple[PartRule, ...]) -> str:
    if "title" in live:
        return reader.text(live["title"], ("title",))
    return "…".join(parts[0].ask.template.literals) if parts else ""


def _data(reader: Reader, raw: Any, folder: Path) -> DataFile:
    path = ("data",)
    entry = {"file": raw} if isinstance(raw, str) else reader.mapping(raw, path, "file columns")
    columns = [reader.text(*item) for item in reader.items(entry.get("columns"), path)]
    data = DataFile(folder, reader.text(entry.get("file"), path), tuple(columns))
    reader.sections["data"] = "data"
    try:
        if data.file:
            data.resolve()
    except LiveError as error:
        reader.faults += error.faults
    return data


def _stories(reader: Reader, raw: Any) -> tuple[dict[str, Any], ...]:
    def scalar(value: Any, path: KeyPath) -> str | Written:
        text = "" if value == "" else reader.text(value, path)
        if len(text) > MAX_STORY_TEXT:
            reader.fault(path, f"over the limit of {MAX_STORY_TEXT:,} characters")
        is_number = re.fullmatch(f"-?{NUMBER}", text[:40]) and len(text) <= 40
        return Written(text.lower()) if is_number and abs(float(text)) < 1e300 else text

    stories = []
    for item, path in reader.items(raw, ("stories",)):
        story: dict[str, Any] = {}
        for name, value in reader.mapping(item, path).items():
            if isinstance(value, list):
                story[name] = [scalar(*entry) for entry in reader.items(value, (*path, name))]
            else:
                story[name] = scalar(value, (*path, name))
            reader.sections[name] = "stories"
        stories.append((story, path))
    names = [name for name, section in reader.sections.items() if section == "stories"]
    for story, path in stories:
        if missing := [name for name in names if name not in story]:
            reader.fault(path, f"this story lacks {', '.join(missing)}, which another one has")
    return tuple(story for story, _ in stories) or ({},)


def _chain(reader: Reader, live: dict[str, Any]) -> list[Binding]:
    chain: list[Binding] = []
    notes: list[tuple[int, dict[str, Any], KeyPath]] = []
    for section in ("draw", "givens", "steps"):
        for name, raw in reader.mapping(live.get(section, {}), (section,)).items():
            path: KeyPath = (section, name)
            # Only a given may take over a name, as in `x: round(x, 1)`.
            if name in reader.sections and section != "givens":
                cause = f"{name} is already defined under {reader.sections[name]}; rename one"
                reader.fault(path, cause)
            if section == "steps" and isinstance(raw, dict):
                entry = reader.mapping(raw, path, "value note")
                notes.append((len(chain), entry, path))
                raw = entry.get("value")
            expression = reader.expression(raw, path, WORKING if section == "steps" else DRAWING)
            chain.append(Binding(section, name, expression))
            reader.sections[name] = section
    for index, entry, path in notes:
        chain[index] = chain[index]._replace(note=reader.optional(entry, "note", path))
    for raw, path in reader.items(live.get("require"), ("require",)):
        condition = reader.expression(raw, path, TESTING)
        names = condition.names | _formula_names(condition.tree)
        ready = [index for index, binding in enumerate(chain) if binding.name in names]
        if ready:
            last = chain[ready[-1]]
            chain[ready[-1]] = last._replace(requires=(*last.requires, condition))
        elif not reader.faults:
            reader.fault(path, "this condition names nothing that is drawn, so it never changes")
    return chain


def _formula_names(tree: Node) -> set[str]:
    formulas = " ".join(node.text for node in tree.walk() if node.kind == "formula")
    return set(re.findall(r"\w+", formulas))


def _symbols(reader: Reader, raw: Any) -> dict[str, str]:
    symbols = {}
    for name, symbol in reader.mapping(raw, ("symbols",)).items():
        if name not in reader.sections:
            reader.fault(("symbols", name), f"unknown name {name!r}{likely(name, reader.sections)}")
        symbols[name] = reader.text(symbol, ("symbols", name)).strip("$")
    return symbols


def _part(reader: Reader, raw: Any, path: KeyPath) -> PartRule:
    is_choice = isinstance(raw, dict) and "choices" in raw
    if is_choice:
        entry = reader.mapping(raw, path, "ask choices hint explain", "ask")
    else:
        entry = reader.mapping(raw, path, _NUMERIC_KEYS, "ask answer")
    part = PartRule(
        path,
        ask=reader.wording(entry.get("ask", "?"), (*path, "ask")),
        hint=reader.optional(entry, "hint", path),
        explain=reader.optional(entry, "explain", path),
    )
    if is_choice:
        return part._replace(choices=_choices(reader, entry["choices"], (*path, "choices")))
    if "decimals" in entry and "digits" in entry:
        reader.fault((*path, "digits"), "give either decimals or digits, not both")
    if "decimals" in entry:
        part = part._replace(decimals=reader.whole(entry["decimals"], (*path, "decimals"), 0, 10))
    mistakes = reader.items(entry.get("mistakes"), (*path, "mistakes"))
    return part._replace(
        answer=reader.expression(entry.get("answer", "0"), (*path, "answer"), WORKING),
        also=tuple(
            reader.expression(*item, WORKING)
            for item in reader.items(entry.get("also"), (*path, "also"))
        ),
        digits=reader.whole(entry.get("digits", "3"), (*path, "digits"), 1, 10),
        exact=reader.flag(entry.get("exact", "false"), (*path, "exact")),
        unit=reader.optional(entry, "unit", path),
        mistakes=tuple(_mistake(reader, *item) for item in mistakes),
    )


def _mistake(reader: Reader, raw: Any, path: KeyPath) -> MistakeRule:
    entry = reader.mapping(raw, path, "value why name when", "value why")
    why = reader.wording(entry.get("why", "?"), (*path, "why"))
    name = entry.get("name", "…".join(why.template.literals) or "?")
    return MistakeRule(
        value=reader.expression(entry.get("value", "0"), (*path, "value"), WORKING),
        name=reader.text(name, (*path, "name")),
        why=why,
        when=reader.expression(entry["when"], (*path, "when"), TESTING)
        if "when" in entry
        else None,
    )


def _choices(reader: Reader, raw: Any, path: KeyPath) -> tuple[ChoiceRule, ...]:
    choices = []
    for item, where in reader.items(raw, path):
        entry = {"text": item}
        if not isinstance(item, str):
            entry = reader.mapping(item, where, "text when why", "text")
        otherwise = entry.get("when") == "otherwise"
        when = None
        if "when" in entry and not otherwise:
            when = reader.expression(entry["when"], (*where, "when"), TESTING)
        text = reader.wording(entry.get("text", "?"), where)
        choices.append(ChoiceRule(text, when, otherwise, reader.optional(entry, "why", where)))
    if not 2 <= len(choices) <= 9:
        reader.fault(path, "give a list of 2 to 9 choices")
    elif not any(choice.when for choice in choices):
        reader.fault(path, "no choice is ever right; add `when: CONDITION` or `when: true` to one")
    elif sum(choice.otherwise for choice in choices) > 1:
        reader.fault(path, "only one choice can have `when: otherwise`")
    return tuple(choices)


def _shown_in(wording: Wording | None) -> set[str]:
    """The names whose values can be read, digit for digit, from this text."""
    shown = set()
    for tree, _ in wording.template.placeholders if wording else ():
        whole = tree.args if tree.calls("table", "percent", "abs") else (tree,)
        shown |= {node.text for node in whole if node.kind == "name"}
    return shown


def _check_shown(reader: Reader, card: LiveCard) -> None:
    shown = _shown_in(card.text)
    for part in card.parts:
        shown |= _shown_in(part.ask)
        if part.answer is None:
            continue  # a choice may rest on a plot, or on the story
        for binding in card.chain:
            source = binding.expression.tree
            while source.kind == "field" or source.calls("[]", "length", "nrow"):
                source = source.args[0]
            # A cell of a shown table is shown, if it was read after the table was rounded.
            if binding.section == "givens" and source.kind == "name" and source.text in shown:
                earlier = card.chain[: card.chain.index(binding)]
                if any(b.name == source.text and b.section == "givens" for b in earlier):
                    shown.add(binding.name)
        working = [step.expression for step in card.steps_behind([part.answer])]
        for expression in (*working, part.answer):
            for name in sorted(expression.names - shown - set(card.steps)):
                if name in reader.sections:
                    cause = f"the answer uses {name}, which is never shown; put <<{name}>> in text"
                    reader.fault(expression.path, cause)
