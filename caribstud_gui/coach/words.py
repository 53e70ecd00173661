"""Everything that the coach says about a hand."""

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
    "Even holding {a_rank}, you beat a qualified dealer in {beat} of deals: too few to bet."
)
NEVER_BEATS = (
    "With {a_rank} showing, your kickers beat no dealer who qualifies,"
    " and you lose {lose} of the time."
)
POOR_ODDS = "At {odds} to 1, a win pays too little to make up for losing {lose} of the time."
CAPPED = "With a win held to {most}, it pays too little to make up for losing {lose} of the time."
BLOCKER_GIVEN_UP = (
    "The {rank} that you gave up makes a dealer's pair less likely, so betting costs less."
)
BLOCKER_SEEN = "The cards seen make a dealer's pair less likely, so betting costs less."
SUITS_BLOCK = "Suits decide: with {held} you block enough of the dealer's flushes to bet."
SUITS_DO_NOT_BLOCK = (
    "Suits decide: with {held} you block too few of the dealer's flushes in {suit} to bet."
)

WORTH_BUYING = "{outs}."
BETTER_KICKER = "No card makes a better kind of hand, but a new one is still worth the fee."
DEAD_DRAW = "Every card that would complete the draw has been seen."
BETTER_AS_IT_IS = "{outs}, but betting is worth more."
TOO_FEW_OUTS = "{outs}: too few to repay the fee."

BET = "Bet"
RULE_MADE_HAND = "Always bet a pair or better."
RULE_BELOW_ACE_KING = "{fold} with less than Ace-King."
RULE_MATCH = "Rule 1: bet Ace-King when you hold the dealer's rank, here {an_up}."
RULE_QUEEN_OR_JACK = "Rule 2: against {an_up}, bet Ace-King with a Queen or a Jack."
RULE_NO_QUEEN_OR_JACK = "Rule 2: against {an_up}, Ace-King needs a Queen or a Jack. You have none."
RULE_NO_QUEEN = "Rule 3: Ace-King with no match for the dealer's card needs a Queen. You have none."
RULE_KICKER_ABOVE = "Rule 3: you hold a Queen, and your {fourth} is above the dealer's {up}."
RULE_KICKER_BELOW = "Rule 3: you hold a Queen, but your {fourth} is below the dealer's {up}."

RULE_DRAW = "{draw}: replace the {card}."
RULE_BREAK_PAIR = "{draw} is worth breaking the pair: replace the {card}."
RULE_BREAK_HAND = "{draw} is worth breaking the hand: replace the {card}."
RULE_NO_DRAW = "Here a new card is worth its fee with no draw: replace the {card}."
RULE_KEEP_HAND = "{draw} is not worth breaking this hand."
RULE_WEAK_DRAW = "{draw} is not worth the fee here."

RULE_NUMBER = "Rule {0}"
USUAL = "The usual rule"
RARE_EXCEPTION = "{rule} says {says}. That gives up almost nothing here, and is no mistake."
OVERTURNED_BY_TABLE = "{rule} says {says}, but it does not hold at this table."
OVERTURNED_BY_PRIZE = "{rule} says {says}, but the jackpot prize changes that."
OVERTURNED_BY_SEEN = "{rule} says {says}, but the cards seen change that."
OVERTURNED_BY_DISCARD = "{rule} says {says}, but the card that you gave up changes that."
