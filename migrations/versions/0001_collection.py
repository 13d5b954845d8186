"""Deck sources, notes, cards and the review log."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "meta",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
        sqlite_strict=True,
    )
    op.create_table(
        "sources",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("path", sa.Text, nullable=False, unique=True),
        sa.Column("stamp", sa.Text),
        sa.Column("faults", sa.Text, nullable=False),
        sqlite_strict=True,
    )
    op.create_table(
        "decks",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        sqlite_strict=True,
    )
    op.create_table(
        "notes",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guid", sa.Text, nullable=False),
        sa.Column("source_id", sa.Integer, sa.ForeignKey("sources.id"), nullable=False),
        sa.Column("retired", sa.Integer, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("deck_id", sa.Integer, sa.ForeignKey("decks.id"), nullable=False),
        sa.Column("ident", sa.Text),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("tags", sa.Text, nullable=False),
        sa.Column("front", sa.Text, nullable=False),
        sa.Column("back", sa.Text, nullable=False),
        sa.Column("extra", sa.Text),
        sa.Index("notes_by_source", "retired", "source_id"),
        sqlite_strict=True,
    )
    op.create_table(
        "cards",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("note_id", sa.Integer, sa.ForeignKey("notes.id"), nullable=False),
        sa.Column("slot", sa.Integer, nullable=False),
        sa.Column("deck_id", sa.Integer, sa.ForeignKey("decks.id"), nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("siblings", sa.Integer, nullable=False),
        sa.Column("retired", sa.Integer, nullable=False, server_default="0"),
        sa.Column("last_answer", sa.Text),
        sa.Column("suspended", sa.Integer, nullable=False, server_default="0"),
        sa.Column("buried_until", sa.Integer, nullable=False, server_default="0"),
        sa.Column("due", sa.Integer),
        sa.Column("interval", sa.Integer, nullable=False, server_default="0"),
        sa.Column("ease", sa.Integer, nullable=False, server_default="250"),
        sa.Column("passes", sa.Integer, nullable=False, server_default="0"),
        sa.Column("lapses", sa.Integer, nullable=False, server_default="0"),
        sa.Column("reviews", sa.Integer, nullable=False, server_default="0"),
        sa.Column("last_day", sa.Integer),
        sa.Column("repeat", sa.Integer, nullable=False, server_default="0"),
        sa.Column("stability", sa.REAL),
        sa.Column("difficulty", sa.REAL),
        sa.Index("cards_by_note", "note_id"),
        sa.Index(
            "cards_in_queue",
            *("deck_id", "retired", "suspended", "due", "position"),
            *("siblings", "buried_until", "last_day"),
        ),
        sa.Index("cards_to_repeat", "last_day", sqlite_where=sa.text("repeat = 1")),
        sqlite_strict=True,
    )
    op.create_table(
        "log",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("card_id", sa.Integer, sa.ForeignKey("cards.id"), nullable=False),
        sa.Column("at", sa.Integer, nullable=False),
        sa.Column("day", sa.Integer, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("grade", sa.Integer),
        sa.Column("due", sa.Integer),
        sa.Column("interval", sa.Integer, nullable=False),
        sa.Column("ease", sa.Integer, nullable=False),
        sa.Column("ms", sa.Integer, nullable=False),
        sa.Column("seed", sa.Integer),
        sa.Column("answer", sa.Text),
        sa.Column("mistake", sa.Text),
        sa.Index("log_by_card", "card_id"),
        sa.Index("log_by_day", "day", "kind", "grade", "ms", "card_id"),
        sa.Index("log_mistakes", "mistake", sqlite_where=sa.text("mistake IS NOT NULL")),
        sqlite_strict=True,
        sqlite_autoincrement=True,
    )
    op.create_table(
        "words",
        sa.Column("source_id", sa.Integer, sa.ForeignKey("sources.id"), primary_key=True),
        sa.Column("note_ids", sa.LargeBinary, nullable=False),
        sa.Column("ends", sa.LargeBinary, nullable=False),
        sa.Column("text", sa.LargeBinary, nullable=False),
        sqlite_strict=True,
    )
