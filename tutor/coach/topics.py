"""The lesson that teaches each rule."""

from tutor.coach.explanation import Topic

FOLLOWING = Topic("following-suit", "When must I follow suit?")
BREAKING = Topic("breaking-spades", "When may I lead a spade?")
WINNING = Topic("winning-a-book", "Who wins a book?")
TRUMP = Topic("spades-are-trump", "When does a spade win?")
DEALING = Topic("the-table", "How does a hand go?")
JOKERS = Topic("jokers", "How do jokers work?")
BIDDING = Topic("bids-and-contracts", "How do bids work?")
NIL = Topic("nil", "How does nil work?")
BLIND_NIL = Topic("blind-nil", "How does blind nil work?")
HOUSE_RULES = Topic("kitchen-table", "Which house rules are common?")
