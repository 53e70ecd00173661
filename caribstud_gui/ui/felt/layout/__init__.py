"""Where everything on the felt goes, worked out from the window's size and the table's needs."""

from functools import lru_cache

from . import compact, tall, wide
from .plan import Layout, Needs


@lru_cache(maxsize=8)
def layout_for(across: int, down: int, needs: Needs) -> Layout:
    """The arrangement that suits a window."""
    # On a screen too small for the smallest window, small words are better than a lost button.
    shrink = max(0.5, min(1, across / compact.LEAST_WIDTH, down / compact.LEAST_HEIGHT))
    width = max(across / shrink, compact.LEAST_WIDTH)
    height = max(down / shrink, compact.LEAST_HEIGHT)
    if height >= max(width, tall.LEAST_HEIGHT):
        arrange, unit = tall.tall_layout, min(width / tall.LEAST_WIDTH, height / tall.LEAST_HEIGHT)
    elif width >= wide.LEAST_WIDTH and height >= wide.LEAST_HEIGHT:
        arrange = wide.wide_layout
        unit = max(1, min(width / wide.USUAL_WIDTH, height / wide.USUAL_HEIGHT))
    else:
        arrange = compact.compact_layout
        unit = min(width / compact.LEAST_WIDTH, height / compact.LEAST_HEIGHT)
    return arrange(width / unit, height / unit, unit * shrink, needs)
