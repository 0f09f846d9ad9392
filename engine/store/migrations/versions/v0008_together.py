"""Tables whose seats take their turns together, and the boards that show one seat."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("tables", sa.Column("turns", sa.Text, nullable=False, server_default="in-order"))
    op.add_column("boards", sa.Column("seat", sa.Integer))
