"""The one evaluator: it walks a tree, and can call only the functions listed for it."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from flashapp.problems.arithmetic import FUNCTIONS
from flashapp.problems.syntax import Node
from flashapp.problems.values import Call, Record, Scope, Undefined, Value, tidy
from flashapp.problems.vocabulary import CONSTANTS, SIGNATURES

_ONE_BY_ONE = {"round", "signif"}  # these loop in Python, so each number costs more


def evaluate(node: Node, scope: Scope) -> Value:
    if node.kind == "name":
        return scope.names[node.text] if node.text in scope.names else _constant(node.text)
    if node.kind == "number":
        return float(node.text)
    if node.kind == "field":
        record = evaluate(node.args[0], scope)
        if not isinstance(record, Record):
            raise Undefined(f"only a fit, a data set or R output has fields like .{node.text}")
        return tidy(record.read(node.text))
    if node.kind != "call":
        return None if node.kind == "all" else node.text
    first = [evaluate(arg, scope) for arg in node.args[:1]]
    if (taken := branch(node, *first)) is not None:
        return evaluate(taken, scope)
    return apply(node, first + [evaluate(arg, scope) for arg in node.args[1:]], scope)


def branch(node: Node, test: Value = None) -> Node | None:
    """The argument that settles `if`, `and` or `or`; the others may well be undefined."""
    if not isinstance(test, bool):
        return None
    if node.text == "if":
        return node.args[1 if test else 2]
    if node.text in ("and", "or"):
        return node.args[1] if test == (node.text == "and") else Node("name", str(test).lower())
    return None


def apply(node: Node, args: Sequence[Value], scope: Scope) -> Value:
    size = sum(arg.size for arg in args if isinstance(arg, np.ndarray))
    scope.allowance.spend(len(args) + size / (2 if node.text in _ONE_BY_ONE else 10))
    try:
        with np.errstate(all="ignore"):
            if node.text in FUNCTIONS:
                result = FUNCTIONS[node.text](*args)
            else:
                split = len(args) - len(node.keywords)
                named = dict(zip(node.keywords, args[split:], strict=True))
                result = _others()[node.text](Call(scope, node), *args[:split], **named)
        if isinstance(result, np.ndarray):
            scope.allowance.spend(result.size / 10)
            if result.dtype.kind == "f" and np.isnan(result).any():
                raise Undefined("the result is undefined")
        return tidy(result)
    except (Undefined, ValueError) as error:
        cause = str(error)
    except (ArithmeticError, TypeError, LookupError):
        cause = "it cannot take these values"
    raise Undefined(f"{node.text}(): {cause}" if node.text in SIGNATURES else cause)


def _constant(name: str) -> Value:
    if name not in CONSTANTS:
        raise Undefined(f"unknown name {name!r}")
    return CONSTANTS[name]


@cache
def _others() -> dict[str, Callable[..., Value]]:
    from flashapp.problems import chance, exhibits, patterns, printouts, regression

    modules = (chance, regression, patterns, printouts, exhibits)
    return {name: function for module in modules for name, function in module.FUNCTIONS.items()}
