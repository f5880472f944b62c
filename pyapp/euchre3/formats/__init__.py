"""Reads and writes records and links, and checks stored JSON."""
