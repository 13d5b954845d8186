"""A quiz as JSON, answers included. Its texts are card text."""

import json
from pathlib import Path
from typing import Any

from flashapp.exchange.quiz.job import Job
from flashapp.study.exercise import Ask
from flashapp.study.quiz.question import Question
from flashapp.text import marks
from flashapp.text.escape import printable


def write(job: Job, path: Path) -> dict[Path, bytes]:
    variants = [
        {"version": number, "questions": list(map(_question, questions))}
        for number, questions in job.versions()
    ]
    whole = {"title": job.title, "seed": job.quiz.seed, "variants": variants}
    return {path: json.dumps(whole).encode() + b"\n"}


def _question(question: Question) -> dict[str, Any]:
    exercise, problem = question.exercise, question.exercise.problem
    prompt = exercise.prompt
    if exercise.gap is not None:
        prompt = printable(marks.ask(printable(prompt), exercise.gap, reveal=False))
    parts: list[dict[str, Any]] = [
        {"question": ask.question, "answer": ask.answer, "choices": ask.choices}
        | {"low": None, "high": None, "mistakes": []}
        for ask in exercise.asks or (Ask(question.answer),)
    ]
    for record, part in zip(parts, problem.parts if problem else (), strict=False):
        mistakes = [mistake._asdict() for mistake in part.mistakes]
        record.update(answer=part.answer, low=part.low, high=part.high, mistakes=mistakes)
    return {
        "id": question.name,
        "deck": question.topic,
        "type": exercise.note.type,
        "seed": exercise.seed if problem else None,
        "prompt": prompt,
        "givens": problem.givens if problem else {},
        "parts": parts,
        "solution": exercise.explanation,
    }
