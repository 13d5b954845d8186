"""Quizzes taken in the terminal, with their questions and answers."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "quizzes",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("seed", sa.Integer, nullable=False),
        sa.Column("request", sa.Text, nullable=False),
        sa.Column("exam", sa.Integer, nullable=False),
        sa.Column("limit_ms", sa.Integer),
        sa.Column("day", sa.Integer, nullable=False),
        sa.Column("used_ms", sa.Integer, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("handed_in", sa.Integer, nullable=False),
        sqlite_strict=True,
        sqlite_autoincrement=True,
    )
    op.create_table(
        "quiz_questions",
        sa.Column(
            "quiz_id", sa.Integer, sa.ForeignKey("quizzes.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("card_id", sa.Integer, sa.ForeignKey("cards.id", ondelete="SET NULL")),
        sa.Column("topic", sa.Text, nullable=False),
        sa.Column("score", sa.REAL),
        sa.Column("marked_at", sa.Integer),
        sa.Column("mistakes", sa.Text),
        sa.Column("answers", sa.Text),
        sa.Column("marks", sa.Text),
        sa.Column("copy", sa.Text, nullable=False),
        sa.Index("quiz_questions_by_card", "card_id"),
        sqlite_strict=True,
    )
