"""The editors' Markdown, with figures of cards, tricks and scores."""
