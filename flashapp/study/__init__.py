"""The use cases: sync, review, browse, edit, quiz, statistics."""
