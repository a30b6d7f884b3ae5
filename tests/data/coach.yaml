# Each case's facts, with seats from north. South is "you", and leads unless `leader` says otherwise.
# A card is explained as it is played, in one sentence, and looked back on. A `book` gets only what it means for the bids.
a lead:
  {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], card: KH}
a lead, to a newcomer:
  {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], card: KH, untaught: [lead, follow suit, broken, cut, over-cut, throw off, renege]}
following:
  {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], played: KH, card: 7H}
following, with one to come:
  {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], played: KH 7H, card: 9H}
following, in plain words:
  {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], played: KH, card: 7H, untaught: [follow suit]}
following, to a newcomer:
  {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], played: KH, card: 7H, untaught: [lead, follow suit, broken, cut, over-cut, throw off, renege]}
a cut:
  {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], played: KH 7H 9H, card: 3S}
a cut, in plain words:
  {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], played: KH 7H 9H, card: 3S, untaught: [cut, broken]}
an over-cut:
  {hands: [9S, 3S, KH, 4S], played: KH 4S, card: 9S}
an over-cut, in plain words:
  {hands: [9S, 3S, KH, 4S], played: KH 4S, card: 9S, untaught: [over-cut]}
following after a cut:
  {hands: [AH, 3S, KH, 4S], played: KH 4S, card: AH}
throwing off an ace:
  {hands: [9S, 3S, 5H, AC], played: 5H, card: AC}
throwing off, in plain words:
  {hands: [9S, 3S, 5H, 9C], played: 5H, card: 9C, untaught: [throw off]}
a spade, once broken:
  {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], broken: yes, card: 6S}
a spade, once broken, in plain words:
  {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], broken: yes, card: 6S, untaught: [broken]}
a spade at any time:
  {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], rules: standard~lead_spades.anytime, card: 6S}
a forced lead:
  {hands: [9S 4C, 3H 5C, KS 6S, 7H 8H], card: KS}
a forced lead that does not break:
  {hands: [9S 4C, 3H 5C, KS 6S, 7H 8H], rules: standard~forced_lead_breaks.no, card: KS}
a joker led:
  {hands: [9S, 3S, BJ, 4S], rules: jokers, broken: yes, card: BJ}
the lowest club:
  {hands: [9S, 3S, 2C, 4S], rules: standard~first_lead.lowest-club, card: 2C}
a later lead, where the lowest club starts:
  {hands: [9S, 3S, 5H, 4S], rules: standard~first_lead.lowest-club, books: [0, 0, 1, 0], card: 5H}
the 2♦ on a joker:
  {hands: [9S, 3S, LJ, 4H 2D], rules: standard~jokers.joker-joker-deuce-deuce, broken: yes, played: LJ, card: 4H}
the 2♦ on a diamond:
  {hands: [9S, 3S, 5D, 4D 2D], rules: standard~jokers.joker-joker-deuce-deuce, played: 5D, card: 2D}
a renege:
  {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], played: KH, card: 8S}
a renege, to a newcomer:
  {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], played: KH, card: 8S, untaught: [lead, follow suit, broken, cut, over-cut, throw off, renege]}
a spade too soon:
  {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], card: 6S}
a spade too soon, to a newcomer:
  {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], card: 6S, untaught: [lead, follow suit, broken, cut, over-cut, throw off, renege]}
another's spade too soon:
  {hands: [9S, 3S, 4S, 2S 2H 3H 4H 2C 3C], leader: west, card: 2S}
not the lowest club:
  {hands: [9S, 3S, 2C 5C, 4S], rules: standard~first_lead.lowest-club, card: 5C}
a joker on a heart:
  {hands: [9S, 3S, 5H, 4H LJ], rules: standard~jokers.joker-joker-deuce-deuce, played: 5H, card: LJ}
a book toward the contract:
  {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, bids: [2, 3, 2, 3], books: [1, 0, 0, 0]}
the book that makes it:
  {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, bids: [1, 3, 1, 3], books: [1, 0, 0, 0]}
a bag:
  {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, bids: [1, 3, 1, 3], books: [1, 0, 1, 0], bags: [3, 0]}
an extra book:
  {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, bids: [1, 3, 1, 3], books: [1, 0, 1, 0], untaught: [bag]}
the tenth bag:
  {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, bids: [1, 3, 1, 3], books: [1, 0, 1, 0], bags: [9, 0]}
a tenth bag that costs nothing:
  {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, rules: standard~bag_penalty.0, bids: [1, 3, 1, 3], books: [1, 0, 1, 0], bags: [9, 0]}
a nil fails:
  {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, bids: [4, 3, nil, 3], books: [1, 0, 0, 0]}
a failed nil's book counts:
  {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, rules: standard~nil_books.count, bids: [4, 3, nil, 3], books: [1, 0, 1, 0]}
a failed nil's book is ignored:
  {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, rules: standard~nil_books.ignored, bids: [4, 3, nil, 3], books: [1, 0, 1, 0]}
a set, with a nil alive:
  {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, bids: [nil, 4, 9, 3], books: [0, 3, 6, 0]}
a set, in plain words:
  {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, bids: [1, 4, 9, 3], books: [0, 3, 6, 0], untaught: [set]}
your own nil comes first:
  {hands: [AH 2C, 3H 3C, 2H 4C, 4H 5C], book: 2H 4H AH 3H, bids: [4, 3, nil, 3]}
a nil made on the last book:
  {hands: [2H, 3H, AH, 4H], book: AH 4H 2H 3H, bids: [nil, 3, 4, 3], books: [0, 4, 4, 4]}
nobody plays a spade:
  {breaking: AH 2H 3H 4H}
a throw-off breaks nothing:
  {breaking: AH 2C 3D 4H}
a cut breaks spades:
  {breaking: AH 2C 3S 4S}
a forced lead breaks spades:
  {breaking: AS 2C}
a forced lead that the house does not count:
  {breaking: AS 2C, rules: standard~forced_lead_breaks.no}
the first bid of a team:
  {bid: 3}
the second bid of a team:
  {bid: 3, bids: [nil]}
two nils:
  {bid: nil, bids: [nil], rules: classic}
a blind nil:
  {bid: blind nil, bids: [4], rules: classic}
a solo bid:
  {bid: 1, rules: solo}
a contract made, with bags:
  {bids: [3, 3, 2, 3], books: [4, 3, 3, 3]}
a contract made, in plain words:
  {bids: [3, 3, 2, 3], books: [4, 3, 3, 3], untaught: [bag]}
a set:
  {bids: [4, 3, 3, 3], books: [3, 4, 3, 3]}
a set, told of others:
  {bids: [4, 3, 3, 3], books: [3, 4, 3, 3], onlooker: yes}
a missed bid:
  {bids: [4, 3, 3, 3], books: [3, 4, 3, 3], untaught: [set]}
two nils made:
  {bids: [nil, 6, nil, 7], books: [0, 6, 0, 7]}
two nils made, with no word for a Boston:
  {bids: [nil, 6, nil, 7], books: [0, 6, 0, 7], untaught: [Boston]}
a blind nil made and a nil failed:
  {rules: classic, bids: [blind nil, 6, nil, 6], books: [0, 6, 1, 6]}
both sides on the target:
  {bids: [3, 3, 3, 4], books: [3, 3, 3, 4], scores: [450, 430]}
a cut from a hand of only spades:
  {hands: [9H 4C, JH QC, 4S 9S, 7H 6C], leader: east, played: JH, card: 4S}
a cut on the first book, where spades are kept off it:
  {rules: standard~first_book.no-spades, hands: [9H 4C, JH QC, 4S 9D, 7H 6C], leader: east, played: JH, card: 4S}
another player's forced cut on that book:
  {rules: standard~first_book.no-spades, hands: [9H 4C, JH QC, KH 9D, 7S 6S], played: KH, card: 6S}
a club that is not the lowest:
  {rules: standard~first_book.lowest-clubs, hands: [9H 4C, JH QC, KC 3C, 7H 6C], leader: east, played: QC, card: KC}
the lowest club in hand:
  {rules: standard~first_book.lowest-clubs, hands: [9H 4C, JH QC, KC 3C, 7H 6C], leader: east, played: QC, card: 3C}
a blind contract:
  {rules: standard~blind_bid.6, bid: blind 6}
a blind contract that is too low:
  {rules: standard~blind_bid.6, bid: blind 5}
a blind contract after the partner's bid:
  {rules: standard~blind_bid.6, bid: blind 6, bids: [3]}
a blind contract after looking:
  {rules: standard~blind_bid.6, bid: blind 6, hand: AS}
a blind contract where there is only blind nil:
  {rules: classic, bid: blind 6}
a Whiz bid that forgets the joker:
  {rules: whiz~jokers.big-little, bid: 3, hand: BJ AK4.QT.953.J765}
a Mirror nil with spades:
  {rules: mirror, bid: nil, hand: AK4.QT2.932.J765, onlooker: yes}
a Mirror bid with no spades:
  {rules: mirror, bid: 1, hand: -.AKQT42.932.J765}
a first Suicide bid:
  {rules: suicide, bid: 5}
a first Suicide bid under the board:
  {rules: suicide, bid: 3}
two numbers in Suicide:
  {rules: suicide, bid: 4, bids: [5]}
two nils in Suicide:
  {rules: suicide, bid: nil, bids: [nil]}
a nil with a pass:
  {rules: standard~nil_pass.1, bid: nil}
a blind contract made:
  {rules: standard~blind_bid.6, bids: [blind 6, 5], books: [7, 6]}
a first hand under the board:
  {rules: kitchen-table~first_hand.bids-itself~short_first_hand.set, is_first_hand: yes, books: [3, 10]}
a first hand that loses the game:
  {rules: kitchen-table~first_hand.bids-itself~short_first_hand.loses, is_first_hand: yes, books: [10, 3]}
three books handed over:
  {rules: standard~renege.give-three, renege: north, bids: [6, 7], books: [7, 6]}
a renege that is a set:
  {rules: standard~renege.set, renege: south, bids: [6, 5], books: [7, 6]}
a renege that loses the game:
  {rules: standard~renege.game, renege: west, bids: [6, 5], books: [7, 6], scores: [0, 490]}
a missed ten:
  {rules: kitchen-table~ten_missed.150, bids: [10, 4], books: [9, 4]}
a Boston that wins the game:
  {rules: standard~bid_boston.wins, bids: [13, 2], books: [13, 0]}
a second set in a row:
  {rules: standard~sets_in_a_row_lose.2~sets_lose.4, sets: [2, 0], sets_in_a_row: [1, 0], bids: [7, 5], books: [6, 7]}
both sides out on sets:
  {rules: standard~sets_lose.3, sets: [2, 2], bids: [7, 8], books: [6, 7]}
one of three players out on sets:
  {rules: three-player~sets_lose.2, sets: [1, 0, 0], scores: [400, 0, 0], bids: [7, 5, 6], books: [5, 6, 6]}
one of three players out, and the rest tied:
  {rules: three-player~sets_lose.2, sets: [1, 0, 0], bids: [7, 6, 6], books: [5, 6, 6]}
a hand thrown in:
  {rules: standard~min_table_bid.11, bids: [4, 4], books: []}
