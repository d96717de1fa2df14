"""How well a learned tree does on examples that it has not seen."""
