# What is given, with seats from north, then what the coach says. South is "you", and leads unless `leader` says otherwise.
# A card is explained as it is played, in one sentence, and looked back on. A `book` gets only what it means for the bids.
a lead:
  given: {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], card: KH}
  says: |
    You lead the K♥ (info)
    It is your lead, so you pick the suit.
    Everyone must play a heart if they can.
    Your K♥ is winning for now, but West, your partner and East still have to play.
    You lead the K♥.
    The K♥ was allowed. It was your lead, and a heart may be led at any time.
a lead, to a newcomer:
  given: {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], card: KH, untaught: [lead, follow suit, broken, cut, over-cut, throw off, renege]}
  says: |
    You play the K♥ (info)
    You go first, with the K♥.
    Your K♥ is winning for now, but West, your partner and East still have to play.
    You play the K♥.
    The K♥ was allowed. It was your lead, and a heart may be led at any time.
following:
  given: {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], played: KH, card: 7H}
  says: |
    West plays the 7♥ (info)
    A heart was led, and West follows suit.
    West's 7♥ is lower than your K♥.
    Your K♥ is winning for now, but your partner and East still have to play.
    West follows with the 7♥.
    The 7♥ was allowed. A heart was led, and West played one.
following, with one to come:
  given: {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], played: KH 7H, card: 9H}
  says: |
    Your partner plays the 9♥ (info)
    A heart was led, and your partner follows suit.
    Your partner's 9♥ is lower than your K♥.
    Your K♥ is winning for now, but East still has to play.
    Your partner follows with the 9♥.
    The 9♥ was allowed. A heart was led, and your partner played one.
following, in plain words:
  given: {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], played: KH, card: 7H, untaught: [follow suit]}
  says: |
    West plays the 7♥ (info)
    A heart was led, and West plays one too.
    West's 7♥ is lower than your K♥.
    Your K♥ is winning for now, but your partner and East still have to play.
    West plays the 7♥.
    The 7♥ was allowed. A heart was led, and West played one.
following, to a newcomer:
  given: {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], played: KH, card: 7H, untaught: [lead, follow suit, broken, cut, over-cut, throw off, renege]}
  says: |
    West plays the 7♥ (info)
    West's 7♥ is lower than your K♥.
    Your K♥ is winning for now, but your partner and East still have to play.
    West plays the 7♥.
    The 7♥ was allowed. A heart was led, and West played one.
a cut:
  given: {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], played: KH 7H 9H, card: 3S}
  says: |
    East plays the 3♠ (info)
    East has no hearts, and so may cut.
    East's 3♠ beats your K♥ and breaks spades.
    East wins with the 3♠, the only spade played.
    East has no hearts and cuts with the 3♠, which breaks spades.
    The 3♠ was allowed. East had no hearts left, so any card would do.
a cut, in plain words:
  given: {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], played: KH 7H 9H, card: 3S, untaught: [cut, broken]}
  says: |
    East plays the 3♠ (info)
    East has no hearts, and so may play a spade.
    East's 3♠ beats your K♥.
    East wins with the 3♠, the only spade played.
    East has no hearts and plays the 3♠.
    The 3♠ was allowed. East had no hearts left, so any card would do.
an over-cut:
  given: {hands: [9S, 3S, KH, 4S], played: KH 4S, card: 9S}
  says: |
    Your partner plays the 9♠ (info)
    Your partner has no hearts, and so may cut.
    Your partner's 9♠ over-cuts West's 4♠.
    Your partner's 9♠ is winning for now, but East still has to play.
    Your partner has no hearts and over-cuts with the 9♠.
    The 9♠ was allowed. Your partner had no hearts left, so any card would do.
an over-cut, in plain words:
  given: {hands: [9S, 3S, KH, 4S], played: KH 4S, card: 9S, untaught: [over-cut]}
  says: |
    Your partner plays the 9♠ (info)
    Your partner has no hearts, and so may cut.
    Your partner's 9♠ beats West's 4♠.
    Your partner's 9♠ is winning for now, but East still has to play.
    Your partner has no hearts and plays the 9♠.
    The 9♠ was allowed. Your partner had no hearts left, so any card would do.
following after a cut:
  given: {hands: [AH, 3S, KH, 4S], played: KH 4S, card: AH}
  says: |
    Your partner plays the A♥ (info)
    A heart was led, and your partner follows suit.
    Your partner's A♥ loses to West's 4♠, since any spade beats any heart.
    West's 4♠ is winning for now, but East still has to play.
    Your partner follows with the A♥.
    The A♥ was allowed. A heart was led, and your partner played one.
throwing off an ace:
  given: {hands: [9S, 3S, 5H, AC], played: 5H, card: AC}
  says: |
    West plays the A♣ (info)
    West has no hearts, so any card is allowed.
    But a club can't win a heart book, not even the A♣.
    Your 5♥ is winning for now, but your partner and East still have to play.
    West has no hearts and throws off the A♣.
    The A♣ was allowed. West had no hearts left, so any card would do.
throwing off, in plain words:
  given: {hands: [9S, 3S, 5H, 9C], played: 5H, card: 9C, untaught: [throw off]}
  says: |
    West plays the 9♣ (info)
    West has no hearts, so any card is allowed.
    But a club can't win a heart book.
    Your 5♥ is winning for now, but your partner and East still have to play.
    West has no hearts and plays the 9♣.
    The 9♣ was allowed. West had no hearts left, so any card would do.
a spade, once broken:
  given: {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], broken: yes, card: 6S}
  says: |
    You lead the 6♠ (info)
    Spades are broken, so you may lead one.
    Everyone must play a spade if they can.
    Your 6♠ is winning for now, but West, your partner and East still have to play.
    You lead the 6♠.
    The 6♠ was allowed. Spades were broken by then.
a spade, once broken, in plain words:
  given: {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], broken: yes, card: 6S, untaught: [broken]}
  says: |
    You lead the 6♠ (info)
    A spade was played earlier, so you may lead one.
    Everyone must play a spade if they can.
    Your 6♠ is winning for now, but West, your partner and East still have to play.
    You lead the 6♠.
    The 6♠ was allowed. A spade had been played by then.
a spade at any time:
  given: {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], rules: standard~lead_spades.anytime, card: 6S}
  says: |
    You lead the 6♠ (info)
    Under these rules, a spade may be led at any time.
    Everyone must play a spade if they can.
    Your 6♠ is winning for now, but West, your partner and East still have to play.
    You lead the 6♠.
    The 6♠ was allowed. Under these rules, a spade may be led at any time.
a forced lead:
  given: {hands: [9S 4C, 3H 5C, KS 6S, 7H 8H], card: KS}
  says: |
    You lead the K♠ (info)
    You have only spades left, so you may lead one.
    Your K♠ breaks spades.
    Your K♠ is winning for now, but West, your partner and East still have to play.
    You have only spades and lead the K♠, which breaks spades.
    The K♠ was allowed. You had only spades left.
a forced lead that does not break:
  given: {hands: [9S 4C, 3H 5C, KS 6S, 7H 8H], rules: standard~forced_lead_breaks.no, card: KS}
  says: |
    You lead the K♠ (info)
    You have only spades left, so you may lead one.
    Your K♠ does not break spades under these rules.
    Your K♠ is winning for now, but West, your partner and East still have to play.
    You have only spades and lead the K♠.
    The K♠ was allowed. You had only spades left.
a joker led:
  given: {hands: [9S, 3S, BJ, 4S], rules: jokers, broken: yes, card: BJ}
  says: |
    You lead the big joker (info)
    Spades are broken, so you may lead one.
    The big joker counts as a spade, so everyone must play one if they can.
    West, your partner and East still have to play, but your big joker will win.
    You lead the big joker.
    The big joker was allowed. Spades were broken by then.
the lowest club:
  given: {hands: [9S, 3S, 2C, 4S], rules: standard~first_lead.lowest-club, card: 2C}
  says: |
    You lead the 2♣ (info)
    You have the lowest club and must lead it.
    Everyone must play a club if they can.
    Your 2♣ is winning for now, but West, your partner and East still have to play.
    You lead the 2♣.
    The 2♣ was allowed. Under these rules, the lowest club starts the first book.
a later lead, where the lowest club starts:
  given: {hands: [9S, 3S, 5H, 4S], rules: standard~first_lead.lowest-club, books: [0, 0, 1, 0], card: 5H}
  says: |
    You lead the 5♥ (info)
    It is your lead, so you pick the suit.
    Everyone must play a heart if they can.
    Your 5♥ is winning for now, but West, your partner and East still have to play.
    You lead the 5♥.
    The 5♥ was allowed. It was your lead, and a heart may be led.
the 2♦ on a joker:
  given: {hands: [9S, 3S, LJ, 4H 2D], rules: standard~jokers.joker-joker-deuce-deuce, broken: yes, played: LJ, card: 4H}
  says: |
    Not allowed: follow suit (illegal, following-suit, 2D)
    Jokers and the 2♦ count as spades.
    You led a spade and West still has one, so the 4♥ has to wait.
    West must play the 2♦.
    That card was not allowed (illegal, following-suit, 2D)
    A spade was led, and West played the 4♥.
    But West still had the 2♦.
    That is called a renege.
the 2♦ on a diamond:
  given: {hands: [9S, 3S, 5D, 4D 2D], rules: standard~jokers.joker-joker-deuce-deuce, played: 5D, card: 2D}
  says: |
    Not allowed: follow suit (illegal, following-suit, 4D)
    The 2♦ counts as a spade here.
    You led a diamond and West still has one, so the 2♦ has to wait.
    West must play the 4♦.
    That card was not allowed (illegal, following-suit, 4D)
    A diamond was led, and West played the 2♦.
    But West still had the 4♦.
    That is called a renege.
a renege:
  given: {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], played: KH, card: 8S}
  says: |
    Not allowed: follow suit (illegal, following-suit, 7H)
    You led a heart and West still has one, so the 8♠ has to wait.
    West must play the 7♥.
    That card was not allowed (illegal, following-suit, 7H)
    A heart was led, and West played the 8♠.
    But West still had the 7♥.
    That is called a renege.
a renege, to a newcomer:
  given: {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], played: KH, card: 8S, untaught: [lead, follow suit, broken, cut, over-cut, throw off, renege]}
  says: |
    Not allowed: play a heart (illegal, following-suit, 7H)
    You started with a heart and West still has one, so the 8♠ has to wait.
    West must play the 7♥.
    That card was not allowed (illegal, following-suit, 7H)
    A heart was led, and West played the 8♠.
    But West still had the 7♥.
    You must play the suit led if you can.
a spade too soon:
  given: {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], card: 6S}
  says: |
    Not allowed: spades aren't broken (illegal, breaking-spades, KH)
    Nobody has broken spades yet.
    You still have another suit, so the 6♠ has to wait.
    Lead the K♥.
    That card was not allowed (illegal, breaking-spades, KH)
    You led the 6♠ before spades were broken.
    But you still had the K♥.
    Only a hand of nothing but spades may lead one early.
a spade too soon, to a newcomer:
  given: {hands: [9H 4C, 3S 5C, KH 6S, 7H 8S], card: 6S, untaught: [lead, follow suit, broken, cut, over-cut, throw off, renege]}
  says: |
    Not allowed: no spades yet (illegal, breaking-spades, KH)
    It is too early to lead a spade.
    You still have another suit, so the 6♠ has to wait.
    Lead the K♥.
    That card was not allowed (illegal, breaking-spades, KH)
    You led the 6♠ too early.
    But you still had the K♥.
    Only a hand of nothing but spades may lead one early.
another's spade too soon:
  given: {hands: [9S, 3S, 4S, 2S 2H 3H 4H 2C 3C], leader: west, card: 2S}
  says: |
    Not allowed: spades aren't broken (illegal, breaking-spades, 4H, 3H, 2H, 3C, 2C)
    Nobody has broken spades yet.
    West still has other suits, so the 2♠ has to wait.
    West must lead any heart or club.
    That card was not allowed (illegal, breaking-spades, 4H, 3H, 2H, 3C, 2C)
    West led the 2♠ before spades were broken.
    But West still had the 4♥, 3♥ and 2♥.
    Only a hand of nothing but spades may lead one early.
not the lowest club:
  given: {hands: [9S, 3S, 2C 5C, 4S], rules: standard~first_lead.lowest-club, card: 5C}
  says: |
    Not allowed: lowest club first (illegal, kitchen-table, 2C)
    Under these rules, the lowest club starts the first book.
    You hold it, so the 5♣ has to wait.
    Lead the 2♣.
    That card was not allowed (illegal, kitchen-table, 2C)
    You led the 5♣.
    But you still had the 2♣.
    Under these rules, the lowest club starts the first book.
a joker on a heart:
  given: {hands: [9S, 3S, 5H, 4H LJ], rules: standard~jokers.joker-joker-deuce-deuce, played: 5H, card: LJ}
  says: |
    Not allowed: follow suit (illegal, following-suit, 4H)
    Jokers count as spades.
    You led a heart and West still has one, so the little joker has to wait.
    West must play the 4♥.
    That card was not allowed (illegal, following-suit, 4H)
    A heart was led, and West played the little joker.
    But West still had the 4♥.
    That is called a renege.
a book toward the contract:
  given: {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, bids: [2, 3, 2, 3], books: [1, 0, 0, 0]}
  says: |
    Your team has 2 of 4 and needs 2 more.
the book that makes it:
  given: {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, bids: [1, 3, 1, 3], books: [1, 0, 0, 0]}
  says: |
    Your team has made the contract of 2.
a bag:
  given: {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, bids: [1, 3, 1, 3], books: [1, 0, 1, 0], bags: [3, 0]}
  says: |
    That book is a bag for your team.
an extra book:
  given: {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, bids: [1, 3, 1, 3], books: [1, 0, 1, 0], untaught: [bag]}
  says: |
    That is an extra book for your team.
the tenth bag:
  given: {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, bids: [1, 3, 1, 3], books: [1, 0, 1, 0], bags: [9, 0]}
  says: |
    That book is a bag for your team. That makes 10 bags, which will cost 100 points.
a tenth bag that costs nothing:
  given: {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, rules: standard~bag_penalty.0, bids: [1, 3, 1, 3], books: [1, 0, 1, 0], bags: [9, 0]}
  says: |
    That book is a bag for your team.
a nil fails:
  given: {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, bids: [4, 3, nil, 3], books: [1, 0, 0, 0]}
  says: |
    Your nil has failed. That book does not help, so your team still needs 3. That book is a bag for your team.
a failed nil's book counts:
  given: {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, rules: standard~nil_books.count, bids: [4, 3, nil, 3], books: [1, 0, 1, 0]}
  says: |
    Your nil had already failed. Your team has 3 of 4 and needs 1 more.
a failed nil's book is ignored:
  given: {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, rules: standard~nil_books.ignored, bids: [4, 3, nil, 3], books: [1, 0, 1, 0]}
  says: |
    Your nil had already failed. That book does not help, so your team still needs 3.
a set, with a nil alive:
  given: {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, bids: [nil, 4, 9, 3], books: [0, 3, 6, 0]}
  says: |
    The other team can no longer make the contract, and is set. Your team has 7 of 9 and needs 2 more. Your partner's nil is still alive.
a set, in plain words:
  given: {hands: [2H 2C, 3H 3C, AH 4C, 4H 5C], book: AH 4H 2H 3H, bids: [1, 4, 9, 3], books: [0, 3, 6, 0], untaught: [set]}
  says: |
    The other team can no longer make the contract. Your team has 7 of 10 and needs 3 more.
your own nil comes first:
  given: {hands: [AH 2C, 3H 3C, 2H 4C, 4H 5C], book: 2H 4H AH 3H, bids: [4, 3, nil, 3]}
  says: |
    Your nil is still alive. Your team has 1 of 4 and needs 3 more.
a nil made on the last book:
  given: {hands: [2H, 3H, AH, 4H], book: AH 4H 2H 3H, bids: [nil, 3, 4, 3], books: [0, 4, 4, 4]}
  says: |
    That book is a bag for your team. Your partner's nil is made.
    The hand is over. Your team made a contract of 4, made a nil and took 1 bag. That comes to +141.
    Your team: +141.
    The other team: +62.
nobody plays a spade:
  given: {breaking: AH 2H 3H 4H}
  says: |
    Breaking spades (info, breaking-spades)
    Nobody played a spade, so spades are not broken.
a throw-off breaks nothing:
  given: {breaking: AH 2C 3D 4H}
  says: |
    Breaking spades (info, breaking-spades, 2C)
    West threw off the 2♣, but that is not a spade.
    So spades are not broken.
a cut breaks spades:
  given: {breaking: AH 2C 3S 4S}
  says: |
    Breaking spades (info, breaking-spades, 3S)
    Your partner had no hearts and played the 3♠.
    That broke spades.
a forced lead breaks spades:
  given: {breaking: AS 2C}
  says: |
    Breaking spades (info, breaking-spades, AS)
    You had only spades and led the A♠.
    That broke spades.
a forced lead that the house does not count:
  given: {breaking: AS 2C, rules: standard~forced_lead_breaks.no}
  says: |
    Breaking spades (info, breaking-spades, AS)
    You had only spades and led the A♠.
    Under these rules, that does not break spades.
the first bid of a team:
  given: {bid: 3}
  says: |
    You bid 3 (info)
    You promise to win at least 3 books.
    Your partner still has to bid.
the second bid of a team:
  given: {bid: 3, bids: [nil]}
  says: |
    You bid 3 (info)
    You promise to win at least 3 books.
    Your partner bid nil, so your team needs 3.
two nils:
  given: {bid: nil, bids: [nil], rules: classic}
  says: |
    You bid nil (info)
    You promise to win no books, for +100 or −100.
    Your partner bid nil too, and each nil is scored on its own.
a blind nil:
  given: {bid: blind nil, bids: [4], rules: classic}
  says: |
    You bid blind nil (info)
    You promise to win no books, for +200 or −200.
    Your partner bid 4, so your team needs 4.
    After the bids, the partners swap 3 cards.
a solo bid:
  given: {bid: 1, rules: solo}
  says: |
    You bid 1 (info)
    You promise to win at least 1 book.
a contract made, with bags:
  given: {bids: [3, 3, 2, 3], books: [4, 3, 3, 3]}
  says: |
    The score (info)
    Your team made a contract of 5 and took 2 bags. That comes to +52.
    Your team: +52. | Bid 5 and made it: 5 × 10 +50 | 2 bags +2 | This hand +52 | Bags carried on 2
    The other team: +60. | Bid 6 and made it: 6 × 10 +60 | This hand +60
a contract made, in plain words:
  given: {bids: [3, 3, 2, 3], books: [4, 3, 3, 3], untaught: [bag]}
  says: |
    The score (info)
    Your team made a contract of 5 and took 2 extra books. That comes to +52.
    Your team: +52. | Bid 5 and made it: 5 × 10 +50 | 2 extra books +2 | This hand +52
    The other team: +60. | Bid 6 and made it: 6 × 10 +60 | This hand +60
a set:
  given: {bids: [4, 3, 3, 3], books: [3, 4, 3, 3]}
  says: |
    The score (info)
    Your team was set on a contract of 7. That comes to −70.
    Your team: −70. | Bid 7 and fell 1 short: 7 × −10 −70 | This hand −70
    The other team: +61. | Bid 6 and made it: 6 × 10 +60 | 1 bag +1 | This hand +61 | Bags carried on 1
a set, told of others:
  given: {bids: [4, 3, 3, 3], books: [3, 4, 3, 3], onlooker: yes}
  says: |
    The score (info)
    North and South were set on a contract of 7. That comes to −70.
    North and South: −70. | Bid 7 and fell 1 short: 7 × −10 −70 | This hand −70
    East and West: +61. | Bid 6 and made it: 6 × 10 +60 | 1 bag +1 | This hand +61 | Bags carried on 1
a missed bid:
  given: {bids: [4, 3, 3, 3], books: [3, 4, 3, 3], untaught: [set]}
  says: |
    The score (info)
    Your team missed a contract of 7. That comes to −70.
    Your team: −70. | Bid 7 and fell 1 short: 7 × −10 −70 | This hand −70
    The other team: +61. | Bid 6 and made it: 6 × 10 +60 | 1 bag +1 | This hand +61 | Bags carried on 1
two nils made:
  given: {bids: [nil, 6, nil, 7], books: [0, 6, 0, 7]}
  says: |
    The score (info)
    Your team made two nils. That comes to +200.
    The other team took all 13 books, a Boston.
    Your team: +200. | Your partner's nil made +100 | Your nil made +100 | This hand +200
    The other team: +130. | Bid 13 and made it: 13 × 10 +130 | All 13 books: a Boston 0 | This hand +130
two nils made, with no word for a Boston:
  given: {bids: [nil, 6, nil, 7], books: [0, 6, 0, 7], untaught: [Boston]}
  says: |
    The score (info)
    Your team made two nils. That comes to +200.
    Your team: +200. | Your partner's nil made +100 | Your nil made +100 | This hand +200
    The other team: +130. | Bid 13 and made it: 13 × 10 +130 | All 13 books 0 | This hand +130
a blind nil made and a nil failed:
  given: {rules: classic, bids: [blind nil, 6, nil, 6], books: [0, 6, 1, 6]}
  says: |
    The score (info)
    Your team made a blind nil, failed a nil and took 1 bag. That comes to +101.
    Your team: +101. | Your partner's blind nil made +200 | Your nil failed, with 1 book −100 | 1 bag from nil books +1 | This hand +101 | Bags carried on 1
    The other team: +120. | Bid 12 and made it: 12 × 10 +120 | This hand +120
both sides on the target:
  given: {bids: [3, 3, 3, 4], books: [3, 3, 3, 4], scores: [450, 430]}
  says: |
    The score (info)
    Your team made a contract of 6. That comes to +60.
    More than one side reached 500, and your team wins with the top score of 510.
    Your team: +60. | Bid 6 and made it: 6 × 10 +60 | This hand +60 | New score (it was 450) 510
    The other team: +70. | Bid 7 and made it: 7 × 10 +70 | This hand +70 | New score (it was 430) 500
