"""Each day's answers and time, which triggers keep in step with the log."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "day_totals",
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("answers", sa.Integer, nullable=False),
        sa.Column("ms", sa.Integer, nullable=False),
        sqlite_strict=True,
    )
    op.execute("INSERT INTO day_totals SELECT day, count(grade), sum(ms) FROM log GROUP BY day")
    op.execute(
        """
        CREATE TRIGGER log_added AFTER INSERT ON log BEGIN
            INSERT INTO day_totals VALUES (new.day, new.grade IS NOT NULL, new.ms)
            ON CONFLICT (day) DO UPDATE SET answers = answers + excluded.answers, ms = ms + new.ms;
        END
        """
    )
    op.execute(
        """
        CREATE TRIGGER log_removed AFTER DELETE ON log BEGIN
            UPDATE day_totals SET answers = answers - (old.grade IS NOT NULL), ms = ms - old.ms
            WHERE day = old.day;
        END
        """
    )
