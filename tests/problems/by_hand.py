"""A simulated learner who rounds as they go. It shares no code with the band."""

from decimal import ROUND_HALF_EVEN, ROUND_HALF_UP, Context, Decimal

import numpy as np

from flashapp.problems.evaluation import apply, evaluate
from flashapp.problems.values import Scope

# Operations whose result a person writes down before going on.
WRITTEN_DOWN = {"+", "-", "*", "/", "^", "%*%", "sqrt", "exp", "log", "ln", "sum", "mean", "solve"}
WRITTEN_DOWN |= {"sd", "var", "cor", "cov", "det", "diff", "t_quantile"}


def to_digits(value, digits, rounding=ROUND_HALF_UP):
    return float(Context(prec=digits, rounding=rounding).create_decimal(f"{value:.13g}"))


def to_places(value, decimals, rounding=ROUND_HALF_UP):
    exact = Decimal(f"{value:.13g}")
    return f"{exact.quantize(Decimal(1).scaleb(-decimals), rounding, Context(prec=400)):f}"


class Learner:
    def __init__(self, problem, rng, digits=(3, 3, 4, 5, 13)):
        self.problem, self.rng, self.digits = problem, rng, digits
        self.scope = Scope(dict(problem.draw.scope.names))
        self.rounding = rng.choice((ROUND_HALF_UP, ROUND_HALF_EVEN))

    def answer(self, position, expression=None):
        """What they type for a numeric part, by its own route or by another expression."""
        rule, key = self.problem.card.parts[position], self.problem.draw.keys[position]
        tree = (expression or self.rng.choice((rule.answer, *rule.also))).tree
        value = evaluate(tree, self.scope) if rule.exact else self.work(tree, last=True)
        return to_places(value, key.decimals, self.rounding)

    def work(self, node, last=False):
        steps = self.problem.card.steps
        if node.kind == "name" and node.text in steps:
            return self.work(steps[node.text].expression.tree, last)
        if node.kind != "call":
            return evaluate(node, self.scope)
        if node.text == "if" and isinstance(test := evaluate(node.args[0], self.scope), bool):
            return self.work(node.args[1 if test else 2], last)
        if node.text in ("==", "!=", "and", "or", ":", "seq", "mod", "which", "rank", "unique"):
            return evaluate(node, self.scope)
        # Picking out or negating the final result does not make it an intermediate one.
        passes = last and node.calls("neg", "abs", "[]", "min", "max", "diag", "t", "c", "[")
        value = apply(node, [self.work(arg, passes) for arg in node.args], self.scope)
        if last or node.text not in WRITTEN_DOWN:
            return value
        rounded = np.vectorize(lambda v: to_digits(v, self.rng.choice(self.digits), self.rounding))
        return rounded(value) if np.ndim(value) else float(rounded(value))
