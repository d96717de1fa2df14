"""Why a belief moved: the trails that news travels, the pattern they make, and words for it."""
