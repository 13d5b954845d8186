"""A card keeps its history through edits and moves, and never gets another card's."""

import pytest

from flashapp.study.following import follow, unfollow

OTHER = "- {front: Largest planet, back: Jupiter}\n"


def card(front, back, more=""):
    return f"- {{front: '{front}', back: '{back}'{more}}}\n"


def cloze(text):
    return f"- cloze: '{text}'\n"


def reviews(learner):
    return {each.sides: each.state.reviews for each in learner.cards("-Jupiter")}


FRANCE = card("What is the capitol of France?", "Paris")
SAME_CARD = {
    "typo": (FRANCE, card("What is the capital of France?", "Paris")),
    "new front": (FRANCE, card("Name the seat of government in France", "Paris")),
    "new front to a long back": (
        card("Osmosis?", "Water crossing a membrane"),
        card("Explain it", "Water crossing a membrane"),
    ),
    "a typo on each side": (
        card("Who wrote teh Odyssey?", "Homer, by traditon"),
        card("Who wrote the Odyssey?", "Homer, by tradition"),
    ),
    "new back": (FRANCE, card("What is the capitol of France?", "The city on the Seine")),
    "both a little": (
        card("What dose the mitochondrion do?", "It makes ATP for the cell"),
        card("What does the mitochondrion do?", "It makes ATP for cells"),
    ),
    "id, all new": (card("a", "b", ", id: x"), card("quite", "different", ", id: x")),
    "id added": (FRANCE, FRANCE.replace("}", ", id: france}")),
    "id renamed": (card("a", "b", ", id: x"), card("a", "b", ", id: y")),
    "made typed": (FRANCE, FRANCE.replace("}", ", typed: true}")),
    "typo beside yes": (
        card("Is Pluto a dwraf planet?", "yes"),
        card("Is Pluto a dwarf planet?", "yes"),
    ),
    "cloze typo": (cloze("Teh sun is a {{c1::star}}"), cloze("The sun is a {{c1::star}}")),
    "gap typo": (cloze("The sun is a {{c1::stra}} now"), cloze("The sun is a {{c1::star}} now")),
}
ANOTHER_CARD = {
    "unrelated": (FRANCE, card("Boiling point of water", "100 C")),
    "look-alike": (
        card("Capital of Austria?", "Vienna"),
        card("Capital of Australia?", "Canberra"),
    ),
    "same word": (FRANCE, card("Who abducted Helen of Troy?", "Paris")),
    "opposite": (
        card("Define hypertonic", "Higher solute concentration than the cell"),
        card("Define hypotonic", "Lower solute concentration than the cell"),
    ),
    "counterpart": (
        card("What is a Type I error?", "Rejecting a true null hypothesis"),
        card("What is a Type II error?", "Not rejecting a false null hypothesis"),
    ),
    "one letter": (card("Derivative of sin x?", "cos x"), card("Derivative of sinh x?", "cosh x")),
    "same yes": (card("Is Mars red?", "yes"), card("Do whales breathe air?", "yes")),
    "same number": (card("What is 2 + 2?", "4"), card("What is 1 + 3?", "4")),
    "numbered": (card("Question 17", "Answer 17"), card("Question 18", "Answer 18")),
    "cloze frame": (
        cloze("The capital of {{c1::France}} is nice"),
        cloze("The capital of {{c1::Japan}} is nice"),
    ),
    "gap moved": (cloze("{{c1::Water}} boils when hot"), cloze("Water {{c1::boils}} when hot")),
}


@pytest.mark.parametrize("name", SAME_CARD)
@pytest.mark.parametrize("file", ["deck.yaml", "renamed.yaml"])
def test_an_edited_card_keeps_its_history(learner, name, file):
    before, after = SAME_CARD[name]
    learner.write(before + OTHER)
    learner.study()
    (learner.home.decks / "deck.yaml").unlink()
    learner.write(OTHER + after, file)
    assert list(reviews(learner).values()) == [1]


@pytest.mark.parametrize("name", ANOTHER_CARD)
def test_a_replacement_starts_afresh_and_the_original_can_return(learner, name):
    before, after = ANOTHER_CARD[name]
    learner.write(before + OTHER)
    learner.study()
    original = reviews(learner)
    learner.write(after + OTHER)
    assert list(reviews(learner).values()) == [0]
    learner.write(before + OTHER)
    assert reviews(learner) == original


def test_a_typo_mended_as_the_only_card_changes_file(learner):
    learner.write(FRANCE)
    learner.study()
    (learner.home.decks / "deck.yaml").unlink()
    learner.write(FRANCE.replace("capitol", "capital"), "geography.yaml")
    assert (learner.card().state.reviews, learner.card().note.deck) == (1, "geography")


@pytest.mark.parametrize("order", [("a.yaml", "b.yaml"), ("b.yaml", "a.yaml")])
def test_a_move_keeps_history_whichever_file_is_saved_first(learner, order):
    learner.write(FRANCE + OTHER, "a.yaml")
    learner.study()
    for name in order:
        learner.write({"a.yaml": OTHER, "b.yaml": FRANCE}[name], name)
    assert (learner.card("paris").note.deck, learner.card("paris").state.reviews) == ("b", 1)


@pytest.mark.parametrize("studied_first", [False, True])
def test_a_twin_left_by_a_paste_before_a_cut_does_not_spoil_an_edit(learner, studied_first):
    learner.write(FRANCE, "a.yaml")
    if studied_first:
        learner.study()
    learner.write(FRANCE, "b.yaml")
    if studied_first:
        learner.study()
    learner.write(OTHER, "a.yaml")
    learner.study()
    learner.write(card("What is the capital of France?", "Paris"), "b.yaml")
    assert reviews(learner) == {("What is the capital of France?", "Paris"): 1}


@pytest.mark.parametrize("more", ["", ", id: france"])
def test_a_card_moved_back_is_not_taken_for_the_twin_that_it_left(learner, more):
    moved = card("Capital of France?", "Paris", more)
    learner.write(moved, "a.yaml")
    learner.write(moved, "b.yaml")
    learner.write(OTHER, "a.yaml")
    learner.study()
    learner.write("[]", "b.yaml")
    learner.write(moved, "a.yaml")
    assert reviews(learner) == {("Capital of France?", "Paris"): 1}


def test_an_id_carries_history_to_another_deck_through_a_rewrite(learner):
    learner.write(card("a", "b", ", id: r2-meaning") + OTHER)
    learner.study()
    learner.write(OTHER)
    learner.write(card("quite", "different", ", id: r2-meaning"), "other.yaml")
    assert learner.card("quite").state.reviews == 1


@pytest.mark.parametrize("ident", ["", ", id: q{n}", ", id: {word}"])
@pytest.mark.parametrize("how", ["unload", "delete"])
def test_another_languages_deck_takes_nothing(learner, ident, how):
    def deck(*backs):
        pairs = enumerate(zip(("dog", "cat", "house"), backs, strict=True))
        return "".join(card(a, b, ident.format(n=n, word=a)) for n, (a, b) in pairs)

    learner.write(deck("chien", "chat", "maison"), "french.yaml")
    learner.study()
    if how == "unload":
        unfollow(learner.collection, "french")
    else:
        (learner.home.decks / "french.yaml").unlink()
    learner.write(deck("Hund", "Katze", "Haus"), "german.yaml")
    assert list(reviews(learner).values()) == [0, 0, 0]


def test_history_follows_a_gap_that_is_renumbered_or_removed_and_restored(learner):
    def by_gap():
        return {back: count for (_, back), count in reviews(learner).items()}

    learner.write(cloze("{{c1::Alpha}} and {{c2::beta}}"))
    learner.study()
    learner.write(cloze("{{c2::Alpha}} and {{c1::beta}}"))
    assert by_gap() == {"Alpha": 1, "beta": 0}
    learner.write(cloze("Alpha and {{c1::beta}}"))
    assert by_gap() == {"beta": 0}
    learner.write(cloze("{{c2::Alpha}} and {{c1::beta}}"))
    assert by_gap() == {"Alpha": 1, "beta": 0}


def test_history_follows_the_direction_when_sides_are_swapped(learner):
    learner.write(card("chien", "dog", ", reverse: true"))
    learner.study()
    learner.write(card("dog", "chien", ", reverse: true"))
    assert reviews(learner) == {("chien", "dog"): 1, ("dog", "chien"): 0}


@pytest.mark.parametrize("broken", ["", "- front: half", "- front: a: b\n  back: c"])
def test_a_faulty_file_keeps_its_cards_and_others_still_work(learner, broken):
    learner.write(FRANCE)
    learner.study()
    learner.write(broken)
    report = learner.write(OTHER, "other.yaml")
    assert [fault.partition(": ")[0] for fault in report.faults] == [
        f"{learner.home.decks}/deck.yaml:1"
    ]
    assert [each.state.reviews for each in learner.cards()] == [1, 0]
    assert not learner.write(FRANCE).faults


def test_a_folder_missing_for_a_day_loses_nothing(learner, tmp_path):
    (folder := tmp_path / "stick").mkdir()
    (folder / "a.yaml").write_text(FRANCE)
    follow(learner.collection, [folder])
    learner.collection.refresh()
    learner.study()
    folder.rename(tmp_path / "away")
    assert "cannot be found" in learner.collection.refresh().notices[0]
    assert learner.card().state.reviews == 1
    (tmp_path / "away").rename(folder)
    assert not learner.collection.refresh().notices
    assert learner.card().state.reviews == 1


def test_a_followed_file_loaded_under_its_new_name_ends_the_notice(learner, tmp_path):
    (tmp_path / "a.yaml").write_text(FRANCE)
    follow(learner.collection, [tmp_path / "a.yaml"])
    learner.collection.refresh()
    learner.study()
    (tmp_path / "a.yaml").unlink()
    (tmp_path / "b.yaml").write_text(FRANCE.replace("capitol", "capital"))
    follow(learner.collection, [tmp_path / "b.yaml"])
    assert not learner.collection.refresh().notices
    assert learner.card().state.reviews == 1


def test_unloading_and_loading_again_carries_on(learner):
    learner.write(FRANCE)
    learner.study()
    unfollow(learner.collection, "deck")
    learner.collection.refresh()
    assert not learner.cards()
    follow(learner.collection, [learner.home.decks / "deck.yaml"])
    learner.collection.refresh()
    assert learner.card().state.reviews == 1


def test_an_id_is_unique_across_a_decks_files_until_one_gives_way(learner):
    learner.write("deck: D\ncards:\n" + card("a", "b", ", id: x"), "b.yaml")
    report = learner.write("deck: D\ncards:\n" + card("c", "d", ", id: x"), "a.yaml")
    assert "a.yaml:3: the id 'x' is already used" in report.faults[0]
    assert not learner.write("deck: D\ncards: []", "b.yaml").faults
    assert learner.card().note.front == "c"


def test_an_unchanged_file_is_not_parsed(learner, monkeypatch):
    learner.write(FRANCE, "a.yaml")
    from flashapp.study import course_edits

    read, real = [], course_edits.read_deck
    monkeypatch.setattr(
        course_edits, "read_deck", lambda path: read.append(path.name) or real(path)
    )
    learner.write(OTHER, "b.yaml")
    learner.collection.refresh()
    assert read == ["b.yaml"]


def test_a_file_whose_name_is_not_text_gets_a_notice_and_stops_nothing(learner):
    learner.write(FRANCE)
    assert "Rename it" in learner.write(OTHER, "caf\udce9.yaml").notices[0]
    assert len(learner.cards()) == 1
