"""One court figure, in the layers from which its card is built."""

from dataclasses import dataclass

from robes import Cloth


@dataclass(frozen=True)
class Figure:
    skin: str
    cloth: Cloth
    robe: str
    # The next two are in the faces' coordinates; back_hair falls behind the shoulders.
    head: str
    prop: str
    back_hair: str = ""
    backdrop: str = ""
    looks_right: bool = False
