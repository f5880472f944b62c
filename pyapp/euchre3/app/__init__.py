"""What a player sees and may do, as plain data: nothing here touches the browser."""
