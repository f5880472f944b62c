"""The page: draws what `table` says, and forwards input. Nothing else imports pyscript or js.

`art`, `markup` and `pages` only build strings, so they are tested without a browser.
"""
