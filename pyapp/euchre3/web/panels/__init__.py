"""The screens that open over the table. They are fetched after the first deal."""
