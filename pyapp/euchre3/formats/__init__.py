"""Text and bytes that people type, share or keep: records, links and saves."""
