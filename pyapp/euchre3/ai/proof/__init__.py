"""What a seat can prove from its own View: things that hold on every deal that fits it."""
