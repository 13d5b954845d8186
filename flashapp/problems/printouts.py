"""R's summary() and anova() as exhibits. A field is worth what its printed cell says."""

import re
from collections.abc import Callable

import numpy as np

from engine import printing
from engine.formatting import Table
from flashapp.problems.numerals import Written
from flashapp.problems.reading import likely
from flashapp.problems.regression import fitted
from flashapp.problems.syntax import NUMBER
from flashapp.problems.values import Call, Exhibit, Undefined, Value, positions

BLANK = "???"

_COLUMNS = {
    "Estimate": "coef",
    "Std. Error": "se",
    "t value": "t",
    "Pr(>|t|)": "p",
    "Df": "df",
    "Sum Sq": "ss",
    "Mean Sq": "ms",
    "F value": "f",
    "Pr(>F)": "p",
    "Res.Df": "df_resid",
    "RSS": "rss",
    "Sum of Sq": "ss",
    "F": "f",
}
_FOOTER = ("rse", "df_resid", "r2", "adj_r2", "f", "f_df1", "f_df2", "f_p")
_SECTIONS = ("call", "residuals", "stars", "fit")


class Printout(Exhibit):
    def read(self, name: str) -> Value:
        value = super().read(name)
        if isinstance(value, float) and np.isnan(value):
            raise Undefined(f".{name} is hidden, so it is never shown")
        return value


def _worth(cell: str) -> float:
    """R's "<2e-16" counts as 2e-16. A blank has no value."""
    text = cell.strip("< ")
    return Written(text) if re.fullmatch(f"-?{NUMBER}", text) else np.nan


def _words(value: Value, known: list[str]) -> list[tuple[str, str]]:
    """ "t se[2]" is [("t", ""), ("se", "2")]."""
    if not isinstance(value, str):
        raise Undefined(f'expected words in quotes, such as "{known[0]}"')
    words = re.findall(r"([^\s,\[]+)(?:\[([0-9]{1,4})\])?", value)
    for word, _ in words:
        if word not in known:
            mend = likely(word, known) or f"; there are {', '.join(known)}"
            raise Undefined(f"there is no {word!r} here{mend}")
    return words


def _blank(table: Table, hide: Value, row: Value, others: tuple[str, ...] = ()) -> set[str]:
    """Blank the table's cells, and return the words that name something else."""
    headings = {_COLUMNS[heading]: heading for heading in table.columns if heading in _COLUMNS}
    count, elsewhere = len(table.rows), set()
    for word, own_row in _words(hide, [*headings, *others]):
        if word not in headings:
            elsewhere.add(word)
            continue
        chosen = float(own_row) if own_row else row
        for index in range(count) if chosen is None else positions(chosen, count).tolist():
            if table[index, headings[word]].strip():
                table[index, headings[word]] = BLANK
        if word == "p":  # the stars would tell
            table.columns.pop(printing.STARS, None)
    return elsewhere


def _fields(table: Table) -> dict[str, Value]:
    fields: dict[str, Value] = {"terms": np.array(table.rows)}
    for heading, cells in table.columns.items():
        if heading in _COLUMNS:
            fields[_COLUMNS[heading]] = np.array([_worth(cell) for cell in cells])
    return fields


def _fenced(text: str) -> str:
    lines = (line.expandtabs().rstrip() for line in text.replace("`", "'").split("\n"))
    return "```text\n" + "\n".join(lines).strip("\n") + "\n```"


def _summary(
    call: Call, fit: Value, hide: Value = "", row: Value = None, show: Value = "stars fit"
) -> Printout:
    call.scope.allowance.spend(200)
    output = printing.summary(fitted(fit).model)
    sections = {word for word, _ in _words(show, list(_SECTIONS))}
    hidden = _blank(output.coefficients, hide, row, _FOOTER)
    if hidden & {"df_resid", "f_df2"}:  # one number, printed twice
        hidden |= {"df_resid", "f_df2"}
    for name in hidden:
        setattr(output, name, BLANK)
    if "stars" not in sections:
        output.coefficients.columns.pop(printing.STARS, None)
    footer = {name: _worth(getattr(output, name)) for name in _FOOTER if "fit" in sections}

    def lay_out() -> str:
        text = output.text(call="call" in sections, residuals="residuals" in sections)
        return _fenced(text if footer else text.rpartition("\nResidual standard error")[0])

    return Printout(lay_out, _fields(output.coefficients) | footer)


def _anova(call: Call, *fits: Value, hide: Value = "", row: Value = None) -> Printout:
    if len(fits) > 2:
        raise Undefined("give one fit, or two with the smaller first")
    call.scope.allowance.spend(200)
    output = printing.anova(*(fitted(fit).model for fit in fits))
    _blank(output.table, hide, row)
    return Printout(lambda: _fenced(output.text()), _fields(output.table))


FUNCTIONS: dict[str, Callable[..., Value]] = {"summary": _summary, "anova": _anova}
