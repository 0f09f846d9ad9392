"""Everything about playing that knows no chat platform. Private: see docs/compatibility.md."""

import os

# NumPy's own threads gain nothing on our small matrices, and spin on the core that answers presses.
# It reads this when it is first imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
