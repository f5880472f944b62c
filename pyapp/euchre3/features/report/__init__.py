"""Grades games in the page's spare time, and shows each one's report card."""
