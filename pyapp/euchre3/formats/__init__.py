"""Text and bytes that people type, share or keep: records, links, saves and spoken positions."""
