"""Matrices, cases and aligned equations."""

from flashapp.text.math import boxes
from flashapp.text.math.boxes import Box
from flashapp.text.math.symbols import MATRICES


def flat(environment: str, cells: list[list[Box]]) -> Box:
    """On one line: [1, 2; 3, 4]."""
    left, right = MATRICES.get(environment, ("", ""))
    comma = ", " if environment in MATRICES else ""
    text = "; ".join(comma.join(cell.lines[0] for cell in row) for row in cells)
    return boxes.line(left + text + (right or "}" * bool(left)))


def draw(environment: str, cells: list[list[Box]]) -> Box:
    columns = max(map(len, cells))
    widths = [max(row[n].width for row in cells if n < len(row)) for n in range(columns)]
    if environment in MATRICES:
        alignments, gaps = "<<" if environment == "cases" else ">>", ("  ", "  ")
    else:
        alignments, gaps = "><" if columns > 1 else "<<", ("  ", "")
    rows: list[Box] = []
    for row in cells:
        pieces = []
        for n, cell in enumerate(row):
            pieces += [boxes.line(gaps[n % 2]), boxes.padded(cell, widths[n], alignments[n % 2])]
        box = boxes.beside(*pieces[1:])
        if rows and (box.tall or rows[-1].tall):
            rows.append(boxes.line(""))
        rows.append(box)
    body = boxes.above(rows)
    left, right = MATRICES.get(environment, ("", ""))
    if left and body.tall:
        body = boxes.beside(boxes.line(" "), body, boxes.line(" "))
    return boxes.bracketed(left, body, right)
