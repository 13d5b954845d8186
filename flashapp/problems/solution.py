"""The worked solution, and the hint that a part gets when its card gives none."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from flashapp.problems.card import Binding, LiveCard, PartRule
from flashapp.problems.evaluation import evaluate
from flashapp.problems.symbols import symbol
from flashapp.problems.syntax import COMPARISONS, Node
from flashapp.problems.typeset import COUNTING, in_symbols, value_of, with_numbers
from flashapp.problems.values import Allowance, Record, Scope
from flashapp.problems.wording import prepare


def prepare_solution(card: LiveCard, scope: Scope) -> Callable[[Sequence[str]], str]:
    """Given each part's answer as text, the function returned writes the solution out."""
    notes = {step.name: prepare(step.note, scope) for step in card.steps.values()}
    meanings = [prepare(part.explain, scope) for part in card.parts]

    def write_out(answers: Sequence[str]) -> str:
        free = _unmetered(scope)
        blocks: list[str] = []
        done: set[str] = set()
        for number, (part, answer) in enumerate(zip(card.parts, answers, strict=True), 1):
            if len(card.parts) > 1:
                blocks.append(f"### Part {number}")
            for step in _steps(card, part, scope):
                if step.name not in done:
                    name = symbol(step.name, scope.symbols)
                    blocks += [notes[step.name](), _worked(step.expression.tree, free, name)]
                    done.add(step.name)
            if part.answer and not _is_lookup(part.answer.tree):
                blocks.append(_worked(part.answer.tree, free))
            blocks += _comparisons(card, part, free)
            blocks += [f"**Answer:** {answer}", meanings[number - 1]()]
        return "\n\n".join(filter(None, blocks))

    return write_out


def default_hint(card: LiveCard, part: PartRule, scope: Scope) -> str:
    free = _unmetered(scope)
    earlier = [e for other in card.parts[: card.parts.index(part)] for e in other.deciders()]
    done = {step.name for step in card.steps_behind(earlier)}
    formulas = [
        f"{symbol(step.name, scope.symbols)} = {in_symbols(step.expression.tree, free)}"
        for step in _steps(card, part, scope)
        if step.name not in done and not step.expression.tree.calls(*COUNTING)
    ]
    if part.answer and not _is_lookup(part.answer.tree):
        formulas.append(in_symbols(part.answer.tree, free))
    if formulas:
        return "\n\n".join(f"$${formula}$$" for formula in formulas)
    if part.answer:
        return "No arithmetic is needed: the answer is among the numbers shown."
    return "Take the choices one at a time, and hold each against what is shown."


def _is_lookup(tree: Node) -> bool:
    return tree.kind != "call" or (tree.calls("[]") and _is_lookup(tree.args[0]))


def _unmetered(scope: Scope) -> Scope:
    """Typesetting repeats only work that the draw has already been charged for."""
    return replace(scope, allowance=Allowance(float("inf")))


def _steps(card: LiveCard, part: PartRule, scope: Scope) -> list[Binding]:
    steps = card.steps_behind(part.deciders())
    return [step for step in steps if not isinstance(scope.names[step.name], str | Record)]


def _worked(tree: Node, scope: Scope, name: str = "") -> str:
    result = value_of(evaluate(tree, scope))
    forms = [name, in_symbols(tree, scope), with_numbers(tree, scope), result]
    if name and tree.calls(*COUNTING):
        forms[1] = ""  # a reader counts or picks these out, and knows no function for it
    # Longer than this, the numbers put in no longer fit a line, and the result says enough.
    if len(forms[2]) > 240 or forms[2].count(r"\begin") > 2:
        del forms[2]
    return "$$" + " = ".join(dict.fromkeys(filter(None, forms))) + "$$"


def _comparisons(card: LiveCard, part: PartRule, scope: Scope) -> list[str]:
    """The comparison behind the right choice, where the learner could have made it."""
    known = {binding.name for binding in card.chain if binding.section != "draw"}
    return [
        f"${in_symbols(tree, scope)}$, since ${with_numbers(tree, scope)}$."
        for tree in (choice.when.tree for choice in part.choices if choice.when)
        if tree.calls(*COMPARISONS[:4])
        and tree.names() <= known
        and not any(node.kind == "formula" for node in tree.walk())
        and evaluate(tree, scope)
    ]
