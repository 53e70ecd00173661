"""Everything that the coach says about a hand. The blanks are filled in by coach.py."""

UNQUALIFIED = "Dealer does not qualify"
UNQUALIFIED_WIN = "Unqualified: ante wins"
UNQUALIFIED_PUSH = "Unqualified: ante pushes"
UNQUALIFIED_LOSS = "Unqualified: ante loses"
WIN = "You beat the dealer"
TIE = "You tie"
LOSE = "Dealer beats you"

ALMOST_NEVER = "under 1%"
ALMOST_ALWAYS = "over 99%"

LEVEL = "Betting and folding cost exactly the same on average, so neither is a mistake."
JACKPOT = (
    "A bet collects your {prize} jackpot prize whatever the dealer holds; folding forfeits it."
)
UNBEATABLE = "Nothing that the dealer can hold beats your hand, so betting risks nothing."
PROFIT = "You win {win} of the time, and betting makes money on average; folding always loses."
SMALLER_LOSS = "You lose {lose} of the time, but betting still costs less on average than folding."
BLOCKER = "Your {rank} makes a dealer's pair less likely, and betting costs less than folding."
KICKERS = (
    "The dealer fails to qualify {unqualified} of the time and your kickers win {beat} more:"
    " enough to bet."
)
TOO_WEAK = (
    "You cannot beat a dealer who qualifies, and with {a_rank} showing that happens"
    " {qualified} of the time."
)
NO_BLOCKER = (
    "You hold no {rank} to block the dealer's pair, and you lose {lose} of the time:"
    " too often to bet."
)
BLOCKER_NOT_ENOUGH = (
    "Even holding {a_rank}, you beat a qualified dealer in only {beat} of deals: too few to bet."
)
NEVER_BEATS = (
    "With {a_rank} showing, your kickers beat no dealer who qualifies,"
    " and you lose {lose} of the time."
)
POOR_ODDS = "At {odds} to 1, a win pays too little to make up for losing {lose} of the time."
