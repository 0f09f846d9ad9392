"""Everything about playing that knows no chat platform. Private: see docs/compatibility.md."""
