"""How each widget looks. A picture is centred on its widget's box, and may glow beyond it."""
