"""Finds the faults in a live card that only drawing it can show."""

from collections import defaultdict

from flashapp.problems.card import Fault, KeyPath, LiveCard, LiveError
from flashapp.problems.drawing import commonest
from flashapp.problems.key import Rejected
from flashapp.problems.problem import make_problem

# With one fair draw in 30, a seed finds none in about one showing in a billion.
MAX_MEAN_ATTEMPTS = 30


def check_live(card: LiveCard, draws: int = 40) -> list[Fault]:
    faults: dict[KeyPath, str] = {}
    by_story: dict[int, list[list[Rejected]]] = defaultdict(list)
    for seed in range(draws):
        try:
            drawn = make_problem(card, seed).draw
        except LiveError as error:
            return list((faults | dict(error.faults)).items())
        by_story[drawn.story].append(drawn.rejections)
        for rejection in drawn.rejections:
            if rejection.faulty:
                cause = f"{rejection.cause}, on some draws; rule them out with `require`"
                faults.setdefault(rejection.path, cause)
    for story, seeds in sorted(by_story.items()):
        rejections = [rejection for seed in seeds for rejection in seed]
        # The allowance of three seeds keeps a short run of bad luck from counting as a fault.
        if len(rejections) > MAX_MEAN_ATTEMPTS * (len(seeds) + 3):
            path, cause = commonest(rejections)
            where = f" of story {story + 1}" if len(card.stories) > 1 else ""
            rate = f"only one draw{where} in {len(rejections) // len(seeds)} is fair"
            faults.setdefault(path, f"{rate}: {cause}")
    return list(faults.items())
