"""Interactive questions. Imported only when there is a terminal to ask in."""
