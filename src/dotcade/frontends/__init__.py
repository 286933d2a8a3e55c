"""How each game looks, sounds, is controlled and is edited. Each is one folder."""
