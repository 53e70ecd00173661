"""Deals as `--deal` takes them: the player's cards, then the dealer's, face-up card first."""

WIN = "Ks Kd Th 8c 4s / Kh Kc Td 6s 5d"
LOSS = "Ah Qs Jd 9c 8h / As Kd 4h 3c 2s"
TIE = "Ks Kd Th 8c 4s / Kh Kc Td 8s 4d"
ACE_KING_JACK = "As Kd Jh 8c 3s / 8d 2c 2d Qh 4s"
PAIR_OF_TWOS = "2c 2d 5h 7s 9c / Ah Qd Jh Tc 9d"
ROYAL = "As Ks Qs Js Ts / 2c 2d 5h 9s Kd"

# Each deal, and the net dollars of betting on a $10 ante at `classic` and at `casino`.
WORKED_HANDS = [
    (WIN, 30, 30),
    (TIE, 0, 0),
    ("2c 2d 5h 7s 9c / As Qd Jh Tc 9d", 10, 10),
    ("3c 5d 7h 9s Jc / As Qd Jh Tc 9d", -10, 10),
    ("As Qh 9c 5d 3h / Ad Qc 9s 5h 3d", 0, 10),
    (LOSS, -30, -30),
    ("As 2d 3h 4c 5s / Ks Kd Kh 9c 7d", 90, 90),
    ("As 2d 3h 4c 5s / 2c 3d 4h 5c 6s", -30, -30),
    (ROYAL, 4010, 2010),
    ("As Ks Qs Js Ts / 2c 3d 5h 9s Kd", 10, 10),
]
