"""LaTeX as a tree: pylatexenc finds the commands and groups, and this attaches their arguments."""

from collections import deque
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from pylatexenc import latexwalker, macrospec

from flashapp.text.marks import MARK, UNMARK
from flashapp.text.math import symbols

MAX_LENGTH = 10_000
MAX_NESTING = 30


class Command(NamedTuple):
    name: str
    arguments: "tuple[Node, ...]" = ()


class Words(NamedTuple):
    text: str
    function: bool = False


class Group(NamedTuple):
    nodes: "list[Node]"
    marked: bool = False


class Scripts(NamedTuple):
    base: "Node"
    lower: "Node | None"
    upper: "Node | None"


class Fenced(NamedTuple):
    left: "Node"
    nodes: "list[Node]"
    right: "Node"


class Rows(NamedTuple):
    environment: str
    rows: "list[list[list[Node]]]"


# A str is one character.
Node: TypeAlias = str | Command | Words | Group | Scripts | Fenced | Rows

_NO_MACROS = macrospec.LatexContextDb()
_ROW_END = Command("\\")


class _Unreadable(ValueError):
    pass


@lru_cache(maxsize=512)
def parse(latex: str) -> list[Node] | None:
    """None if the formula is malformed, too long or too deep."""
    if len(latex) > MAX_LENGTH:
        return None
    source = symbols.ROW_SPACING.sub("", symbols.literal_percents(latex))
    source = source.replace(MARK, "{" + MARK).replace(UNMARK, UNMARK + "}")
    walker = latexwalker.LatexWalker(source, latex_context=_NO_MACROS, tolerant_parsing=False)
    try:
        rows = _rows("aligned", _Reader(walker.get_latex_nodes()[0], 0).nodes())
    except (latexwalker.LatexWalkerError, _Unreadable, RecursionError):
        return None
    return rows.rows[0][0] if [len(row) for row in rows.rows] == [1] else [rows]


class _Reader:
    def __init__(self, parsed: list[Any], depth: int) -> None:
        self._depth = depth
        self._queue: deque[Any] = deque()
        for node in parsed:
            if isinstance(node, latexwalker.LatexCharsNode):
                self._queue.extend("".join(node.chars.split()))
            else:
                self._queue.append(node)

    def nodes(self, until: str = "") -> list[Node]:
        found: list[Node] = []
        while self._queue:
            if until and self._take(until):
                break
            node = self._node()
            if node == "_" or node == "^":
                base = found.pop() if found else Group([])
                found.append(_attach(base, node == "_", self._node()))
            elif node in (Command("over"), Command("choose")):
                name = "frac" if node == Command("over") else "binom"
                return [Command(name, (Group(found), Group(self._deeper(until))))]
            elif not (isinstance(node, Command) and node.name in symbols.LAYOUT):
                found.append(node)
        return found

    def _deeper(self, until: str) -> list[Node]:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise _Unreadable
        found = self.nodes(until)
        self._depth -= 1
        return found

    def _node(self) -> Node:
        if not self._queue:
            return Group([])
        head = self._queue.popleft()
        if isinstance(head, str):
            return head
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise _Unreadable
        is_command = isinstance(head, latexwalker.LatexMacroNode)
        node = self._command(head.macroname) if is_command else self._container(head)
        self._depth -= 1
        return node

    def _container(self, parsed: Any) -> Node:
        inner = _Reader(parsed.nodelist, self._depth)
        if isinstance(parsed, latexwalker.LatexEnvironmentNode):
            if parsed.environmentname == "array":
                inner._node()  # the columns' alignments
            return _rows(parsed.environmentname.rstrip("*"), inner.nodes())
        marked = inner._take(MARK)
        inner._queue = deque(node for node in inner._queue if _spelling(node) not in (MARK, UNMARK))
        return Group(inner.nodes(), marked)

    def _command(self, name: str) -> Node:
        if name in symbols.TEXTS or name == "operatorname":
            if name == "operatorname":
                self._take("*")
            return Words(self._words(), name == "operatorname")
        if name == "left":
            return Fenced(self._node(), self.nodes("\\right"), self._node())
        if name == "sqrt":
            index = self.nodes("]") if self._take("[") else []
            return Command(name, (Group(index), self._node()))
        if name in symbols.INVISIBLE:
            self._node()
            return Command("!")
        if name in symbols.ARITY:
            return Command(name, tuple(self._node() for _ in range(symbols.ARITY[name])))
        arguments = []
        while not symbols.is_known(name) and self._queue and hasattr(self._queue[0], "delimiters"):
            arguments.append(self._node())
        return Command(name, tuple(arguments))

    def _take(self, spelling: str) -> bool:
        found = bool(self._queue) and _spelling(self._queue[0]) == spelling
        if found:
            self._queue.popleft()
        return found

    def _words(self) -> str:
        head = self._queue.popleft() if self._queue else ""
        return symbols.words(head if isinstance(head, str) else head.latex_verbatim())


def _spelling(parsed: Any) -> str:
    return parsed if isinstance(parsed, str) else "\\" + getattr(parsed, "macroname", "")


def _attach(base: Node, is_lower: bool, script: Node) -> Scripts:
    if isinstance(base, Scripts):
        if (base.lower if is_lower else base.upper) is not None:
            raise _Unreadable  # x^a^b has no meaning in LaTeX
        return base._replace(lower=script) if is_lower else base._replace(upper=script)
    return Scripts(base, script, None) if is_lower else Scripts(base, None, script)


def _rows(environment: str, nodes: list[Node]) -> Rows:
    rows: list[list[list[Node]]] = [[[]]]
    for node in nodes:
        if node == _ROW_END:
            rows.append([[]])
        elif node == "&":
            rows[-1].append([])
        else:
            rows[-1][-1].append(node)
    return Rows(environment, rows[:-1] if rows[-1] == [[]] and len(rows) > 1 else rows)
