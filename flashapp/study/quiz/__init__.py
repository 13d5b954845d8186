"""Quizzes: choosing their questions, drawing their versions, and sitting them."""
