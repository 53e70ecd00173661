"""Scripts that lead from one scene to the next. They only move pictures: the move is saved."""
