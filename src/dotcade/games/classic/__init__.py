"""Classic: one or two players clear a maze while four ghosts hunt them."""
