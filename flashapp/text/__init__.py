"""Card text: one parse of Markdown, math and cloze gaps, and its renderings."""
