# A dispute's link, then what the referee says. "[Label]! a=b" is an answer, primary if it has the mark, and the facts that
# it changes. The last line is what has been told, each with the changes that reopen it.
"card?": |
  Tap the card in question
  52 of 52 cards: AS play=AS&picking=table
"card?table=9H": |
  Tap the card in question
  51 of 52 cards: AS play=AS&picking=
  On the table 9H (picking=table)
"card?play=4S&picking=table": |
  Which card was led?
  [None: the 4♠ was the lead] picking=
  51 of 52 cards: AS table=AS&picking=table
  In question 4S (play=&picking=)
"card?play=4S&table=9H JH&picking=table": |
  Any more before the 4♠?
  [No, the 4♠ came next]! picking=
  51 of 52 cards: 9H table=JH&picking=table; JH table=9H&picking=table; AS table=9H JH AS&picking=
  In question 4S (play=&picking=); On the table 9H JH (picking=table)
"card?play=4S&table=9H JH 3D&picking=table": |
  Any more before the 4♠?
  [No, the 4♠ came next]! picking=
  3 of 52 cards: 9H table=JH 3D&picking=table; JH table=9H 3D&picking=table; 3D table=9H JH&picking=table; JH table=9H 3D&picking=table
  In question 4S (play=&picking=); On the table 9H JH 3D (picking=table)
"card?play=4S&table=9H": |
  Any hearts left in that hand?
  Tap each heart it holds.
  [No hearts] lacks=hearts&picking=
  12 of 13 cards: AH hand=AH&picking=hand
  In question 4S (play=&picking=); On the table 9H (picking=table)
"card?play=4S&table=9H&hand=KH&picking=hand": |
  Any hearts left in that hand?
  Tap each heart it holds.
  [That's all of them]! picking=
  12 of 13 cards: KH hand=&picking=hand; AH hand=KH AH&picking=hand
  In question 4S (play=&picking=); On the table 9H (picking=table)
"card?play=4S&table=9H&hand=KH": |
  Not allowed: follow suit (illegal, following-suit)
  East led a heart and you still have one, so the 4♠ has to wait.
  Play the K♥.
  What was allowed - Any heart in the hand.
  Who is winning - East's 9♥, so far.
  If the card stays played - That is a renege. The usual penalty is three books, or an automatic set. Go by what your table agreed.
  allowed KH
  table [9H] hand [4S KH] lit [KH] tried 4S
  In question 4S (play=&picking=); On the table 9H (picking=table)
"card?play=4S&table=9H JH&lacks=hearts": |
  Allowed (right, spades-are-trump)
  You have no hearts, so you may cut.
  Your 4♠ beats East's J♥.
  Your 4♠ is winning for now, but West still has to play.
  What was allowed - Any card in the hand.
  table [9H JH 4S] hand [] lit [9H 4S] tried None
  In question 4S (play=&picking=); On the table 9H JH (picking=table); No hearts (lacks=)
"card?play=4S&table=9S": |
  Allowed (right, following-suit)
  A spade was led, and you follow suit.
  Your 4♠ is lower than East's 9♠.
  East's 9♠ is winning for now, but West and your partner still have to play.
  What was allowed - Any spade in the hand.
  table [9S 4S] hand [] lit [9S 4S] tried None
  In question 4S (play=&picking=); On the table 9S (picking=table)
"card?play=5C&table=9H&hand=5C KS&whole=yes": |
  Allowed (right, following-suit)
  You have no hearts, so any card is allowed.
  But a club can't win a heart book.
  East's 9♥ is winning for now, but West and your partner still have to play.
  What was allowed - Any card in the hand.
  allowed KS 5C
  table [9H 5C] hand [KS] lit [9H 5C] tried None
  In question 5C (play=&picking=); On the table 9H (picking=table)
"card?play=4H&table=9S&rules=jokers": |
  Any spades left in that hand?
  Tap each spade it holds. Jokers count.
  [No spades] lacks=spades&picking=
  14 of 15 cards: BJ hand=BJ&picking=hand
  In question 4H (play=&picking=); On the table 9S (picking=table)
"card?play=4H&table=9H&rules=jokers": |
  Allowed (right, following-suit)
  A heart was led, and you follow suit.
  Your 4♥ is lower than East's 9♥.
  East's 9♥ is winning for now, but West and your partner still have to play.
  What was allowed - Any heart in the hand.
  table [9H 4H] hand [] lit [9H 4H] tried None
  In question 4H (play=&picking=); On the table 9H (picking=table)
"card?play=4S&table=9H&rules=jokers": |
  Any hearts left in that hand?
  Tap each heart it holds.
  [No hearts] lacks=hearts&picking=
  11 of 12 cards: AH hand=AH&picking=hand
  In question 4S (play=&picking=); On the table 9H (picking=table)
"card?play=4S&table=9H&hand=AC KC QC JC 9C 8C 7C 6C 5C 4C 3C KH&picking=hand": |
  Any hearts left in that hand?
  Tap each heart it holds.
  [That's all of them]! picking=
  1 of 13 cards: KH hand=AC KC QC JC 9C 8C 7C 6C 5C 4C 3C&picking=hand; KH hand=AC KC QC JC 9C 8C 7C 6C 5C 4C 3C&picking=hand
  In question 4S (play=&picking=); On the table 9H (picking=table)
"card?play=4S&table=9H 3S&lacks=hearts": |
  Allowed (right, spades-are-trump)
  You have no hearts, so you may cut.
  Your 4♠ over-cuts East's 3♠.
  Your 4♠ is winning for now, but West still has to play.
  What was allowed - Any card in the hand.
  table [9H 3S 4S] hand [] lit [9H 4S] tried None
  In question 4S (play=&picking=); On the table 9H 3S (picking=table); No hearts (lacks=)
"card?play=4S&table=9H&lacks=hearts&first=yes": |
  Allowed (right, spades-are-trump)
  You have no hearts, so you may cut.
  Your 4♠ beats East's 9♥ and breaks spades.
  Your 4♠ is winning for now, but West and your partner still have to play.
  What was allowed - Any card in the hand.
  table [9H 4S] hand [] lit [9H 4S] tried None
  In question 4S (play=&picking=); On the table 9H (picking=table); No hearts (lacks=)
"card?play=4S&hand=4S&whole=yes": |
  Allowed (right, breaking-spades)
  You have only spades left, so you may lead one.
  Everyone must play a spade if they can.
  Your 4♠ is winning for now, but West, your partner and East still have to play.
  What was allowed - Any spade in the hand.
  allowed 4S
  table [4S] hand [] lit [4S] tried None
  In question 4S (play=&picking=)
"card?play=4S&table=2H&rules=jokers": |
  table - The 2♥ is not in this deck. It is taken out to make room for the jokers.
"card?play=4H": |
  Allowed (right, winning-a-book)
  It is your lead, so you pick the suit.
  Everyone must play a heart if they can.
  Your 4♥ is winning for now, but West, your partner and East still have to play.
  What was allowed - Any heart, club or diamond in the hand. A spade too, once spades are broken.
  table [4H] hand [] lit [4H] tried None
  In question 4H (play=&picking=)
"card?play=4S": |
  Were spades broken?
  They are broken once someone has played a spade on another suit, or has had to lead one.
  [Yes, broken] broken=yes
  [No, not yet] broken=no
  In question 4S (play=&picking=)
"card?play=4S&rules=jokers~forced_lead_breaks.no": |
  Were spades broken?
  They are broken once someone has played a spade or a joker on another suit.
  [Yes, broken] broken=yes
  [No, not yet] broken=no
  In question 4S (play=&picking=)
"card?play=4S&broken=no": |
  Any hearts, clubs or diamonds left in that hand?
  Tap each one it holds.
  [None: only spades] lacks=hearts clubs diamonds&picking=
  39 of 39 cards: AH hand=AH&picking=hand
  In question 4S (play=&picking=); Not broken (broken=)
"card?play=4S&broken=yes": |
  Allowed (right, breaking-spades)
  Spades are broken, so you may lead one.
  Everyone must play a spade if they can.
  Your 4♠ is winning for now, but West, your partner and East still have to play.
  What was allowed - Any card in the hand.
  table [4S] hand [] lit [4S] tried None
  In question 4S (play=&picking=); Broken (broken=)
"card?play=4S&broken=no&hand=7H": |
  Not allowed: spades aren't broken (illegal, breaking-spades)
  Nobody has broken spades yet.
  You still have another suit, so the 4♠ has to wait.
  Lead the 7♥.
  What was allowed - Any heart, club or diamond in the hand.
  allowed 7H
  table [] hand [4S 7H] lit [7H] tried 4S
  Allowed if you play with spades led any time.
  In question 4S (play=&picking=); Not broken (broken=)
"card?play=4S&broken=no&lacks=hearts clubs diamonds": |
  Allowed (right, breaking-spades)
  You have only spades left, so you may lead one.
  Your 4♠ breaks spades.
  Your 4♠ is winning for now, but West, your partner and East still have to play.
  What was allowed - Any spade in the hand.
  table [4S] hand [] lit [4S] tried None
  In question 4S (play=&picking=); Not broken (broken=); No hearts, clubs or diamonds (lacks=)
"card?play=LJ&table=AS&rules=jokers": |
  Allowed (right, jokers)
  A spade was led, and you follow suit.
  Your little joker, a spade here, beats East's A♠.
  Your little joker is winning for now, but West and your partner still have to play.
  What was allowed - Any spade in the hand.
  table [AS LJ] hand [] lit [AS LJ] tried None
  In question LJ (play=&picking=); On the table AS (picking=table)
"card?play=BJ": |
  Not allowed: not in this deck (illegal, jokers)
  These rules have no jokers, so the big joker is not in the deck.
  The ruling may change if you play with big and little joker.
  In question BJ (play=&picking=)
"card?play=2H&table=9H&hand=KH 4C&whole=yes&rules=jokers": |
  Not allowed: not in this deck (illegal, jokers)
  The 2♥ is taken out to make room for the jokers.
  Play the K♥.
  What was allowed - Any heart in the hand.
  Who is winning - East's 9♥, so far.
  allowed KH
  table [9H] hand [KH 4C] lit [KH] tried 2H
  In question 2H (play=&picking=); On the table 9H (picking=table)
"card?play=4H&rules=standard~first_lead.lowest-club": |
  Was this the first book?
  [Yes, the first] first=yes
  [No, a later one] first=no
  In question 4H (play=&picking=)
"card?play=4H&first=yes&rules=standard~first_lead.lowest-club": |
  Not allowed: lowest club first (illegal, kitchen-table)
  Under these rules, the lowest club starts the first book.
  Whoever holds the 2♣ must lead it.
  What was allowed - Only the 2♣.
  table [] hand [4H] lit [] tried 4H
  Allowed if you play with the dealer's left leading first.
  In question 4H (play=&picking=)
"card?play=2C&rules=standard~first_lead.lowest-club": |
  Allowed (right, winning-a-book)
  It is your lead, so you pick the suit.
  Everyone must play a club if they can.
  Your 2♣ is winning for now, but West, your partner and East still have to play.
  What was allowed - Any heart, club or diamond in the hand. A spade too, once spades are broken. On the first book, only the 2♣.
  table [2C] hand [] lit [2C] tried None
  In question 2C (play=&picking=)
"card?play=9H&table=9H": |
  play - The 9♥ appears twice. It is already on the table.
"winner?": |
  Tap the card that was led
  52 of 52 cards: AS book=AS
"winner?book=7H 9H": |
  Tap the third card
  52 of 52 cards: 7H book=9H; 9H book=7H; AS book=7H 9H AS
  The book 7H 9H (book=7H)
"winner?book=7H 9H AC 8H": |
  The 9♥ wins (right, winning-a-book)
  Player 2 wins with the 9♥, the highest heart played.
  Why the rest lose - Player 1's 7♥ is not the highest heart in this book. Player 3's A♣ is a club, but a heart was led. So it can't win this book. Player 4's 8♥ is not the highest heart in this book.
  table [7H 9H AC 8H] hand [] lit [9H] tried None
  The book 7H 9H AC 8H (book=7H 9H AC)
"winner?book=AH 2S 9S KH": |
  The 9♠ wins (right, spades-are-trump)
  Player 3 wins with the 9♠, the highest spade played.
  Why the rest lose - Player 1's A♥ is a heart, and someone played a spade. Any spade beats any heart. Player 2's 2♠ is not the highest spade in this book. Player 4's K♥ is a heart, and someone played a spade.
  table [AH 2S 9S KH] hand [] lit [9S] tried None
  The 2♠ wins if you play with joker-joker-deuce.
  The book AH 2S 9S KH (book=AH 2S 9S)
"winner?book=AS 2S LJ KS&rules=joker-joker-deuce": |
  The little joker wins (right, jokers)
  Player 3 wins with the little joker, the highest spade played.
  The top spades here are the big joker, little joker, 2♠ and A♠, in that order.
  Why the rest lose - Player 1's A♠ is not the highest spade in this book. Player 2's 2♠ is not the highest spade in this book. Player 4's K♠ is not the highest spade in this book.
  table [AS 2S LJ KS] hand [] lit [LJ] tried None
  The book AS 2S LJ KS (book=AS 2S LJ)
"winner?book=7H 9H AC 8H 2H": |
  book - A book has only 4 cards, and this one has 5.
"bid?": |
  What was the bid?
  1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, Nil, Blind nil
"bid?bid=3": |
  Allowed (right, bids-and-contracts)
  You promise to win at least 3 books.
  The ruling may change if you play with a board of 4.
  Bid: 3 (bid=)
"bid?bid=nil": |
  Allowed (right, nil)
  You promise to win no books, for +100 or −100.
  Not allowed if you play with no nil.
  The ruling may change if you play with a board of 4.
  Bid: nil (bid=)
"bid?bid=nil&rules=kitchen-table": |
  Not allowed: no nil here (illegal, kitchen-table)
  These rules have no nil bid.
  The ruling may change if you play with nil for 100.
  Bid: nil (bid=)
"bid?bid=nil&partner=1&rules=kitchen-table": |
  Not allowed: no nil here (illegal, kitchen-table)
  These rules have no nil bid.
  Bid 3 or more.
  Bid: nil (bid=); Partner: 1 (partner=)
"bid?bid=2&rules=kitchen-table": |
  What had the partner bid?
  A team must bid at least 4.
  1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, Not yet
  Bid: 2 (bid=)
"bid?bid=2&partner=none&rules=kitchen-table": |
  Allowed (right, bids-and-contracts)
  You promise to win at least 2 books.
  Your partner must now bid at least 2, to make 4.
  Bid: 2 (bid=)
"bid?bid=4&partner=none&rules=kitchen-table": |
  Allowed (right, bids-and-contracts)
  You promise to win at least 4 books.
  Your partner still has to bid.
  Bid: 4 (bid=)
"bid?bid=2&partner=1&rules=kitchen-table": |
  Not allowed: too low a bid (illegal, kitchen-table)
  Under these rules, a team must bid at least 4.
  Your partner bid 1, so that would make only 3.
  Bid 3 or more.
  Allowed if you play with no board.
  Bid: 2 (bid=); Partner: 1 (partner=)
"bid?bid=2&partner=nil&rules=kitchen-table": |
  partner - These rules have no nil. So the partner cannot have bid it.
"bid?bid=2&partner=1&rules=solo": |
  Allowed (right, bids-and-contracts)
  You promise to win at least 2 books.
  Bid: 2 (bid=)
"bid?bid=blind nil&rules=classic": |
  Had the bidder seen the cards?
  [Yes, seen] looked=yes
  [No, not seen] looked=no
  Bid: blind nil (bid=)
"bid?bid=blind nil&looked=yes&rules=classic": |
  Not allowed: too late to go blind (illegal, blind-nil)
  Blind nil must be bid before looking.
  You have seen the cards.
  Bid 1 or more, or nil.
  Bid: blind nil (bid=)
"bid?bid=blind nil&looked=no&rules=classic~blind_nil_behind.100": |
  How many points behind was that side?
  Type 0 if it was not behind.
  type behind
  Bid: blind nil (bid=)
"bid?bid=blind nil&looked=no&behind=99&rules=classic~blind_nil_behind.100~min_team_bid.4": |
  Not allowed: not far enough behind (illegal, blind-nil)
  To bid blind nil here, a side must be 100 points behind.
  Your team is only 99 behind.
  The ruling may change if you play with blind nil at any score.
  Bid: blind nil (bid=)
"bid?bid=blind nil&looked=no&behind=100&rules=classic~blind_nil_behind.100~min_team_bid.4": |
  What had the partner bid?
  A team must bid at least 4.
  1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, Nil, Blind nil, Not yet
  Bid: blind nil (bid=)
"bid?bid=blind nil&looked=no&behind=100&rules=classic~blind_nil_behind.100": |
  Allowed (right, blind-nil)
  You promise to win no books, for +200 or −200.
  Not allowed if you play with no blind nil.
  The ruling may change if you play with a board of 4.
  Bid: blind nil (bid=)
"bid?bid=blind nil&behind=lots": |
  behind - "lots" is not a number for points behind. Use a whole number from -100000 to 100000.
"renege?": |
  Tap the card that was led
  Start at the book you doubt, and go on in order.
  52 of 52 cards: AS books=AS&picking=books
"renege?books=AH 3S 5H&picking=books": |
  Book 1: what did Player 4 play?
  [Undo] books=AH 3S&picking=books
  [That's all]! picking=
  50 of 52 cards: 5H books=AH 3S&picking=books; AS books=AH 3S 5H AS&picking=books
  Book 1 AH 3S 5H (picking=more)
"renege?books=AH 3S 5H 9H&picking=books": |
  Book 2: what did Player 2 lead?
  [Undo] books=AH 3S 5H&picking=books
  [That's all]! picking=
  49 of 52 cards: 9H books=AH 3S 5H&picking=books; AS books=AH 3S 5H 9H / AS&picking=books
  Book 1 AH 3S 5H 9H (picking=more)
"renege?books=AH 2H 5H 9H": |
  No renege in these books (right, following-suit)
  Everyone followed suit.
  Book 1 AH 2H 5H 9H (picking=more)
"renege?books=AH 3S 5H 9H / KC 4C": |
  No renege in these books (right, following-suit)
  Nobody played a suit after failing to follow it.
  A later book could still show one.
  Watch for - A heart from Player 2.
  Book 2 KC 4C (picking=more)
"renege?books=AH 3S 5H 9H / KC 4C 6C 7C / 6H&names=Ann, Bo, Cy, Di,": |
  Bo reneged in book 1 (illegal, following-suit)
  A heart was led, and Bo played the 3♠.
  But Bo still had the 6♥.
  That is called a renege.
  The proof - Bo played the 3♠ on a heart in book 1, then the 6♥ in book 3.
  The penalty - The usual penalty is three books, or an automatic set. Go by what your table agreed.
  table [AH 3S 5H 9H / 6H] hand [] lit [6H] tried 3S
  Book 3 6H (picking=more)
"renege?books=AH 3C 5D 9H / KH 2H 4H 6H": |
  Player 2 reneged in book 1 (illegal, following-suit)
  A heart was led, and Player 2 played the 3♣.
  But Player 2 still had the 2♥.
  That is called a renege.
  The proof - Player 2 played the 3♣ on a heart in book 1, then the 2♥ in book 2.
  The penalty - The usual penalty is three books, or an automatic set. Go by what your table agreed.
  And again - Player 3 played the 5♦ on a heart in book 1, then the 4♥ in book 2.
  table [AH 3C 5D 9H / KH 2H 4H 6H] hand [] lit [2H] tried 3C
  Book 2 KH 2H 4H 6H (picking=more)
? "renege?books=AH KH QH JH / TH 9H 8H 7H / 6H 5H 4H 3H / AD KD QD JD / TD 9D 8D 7D / 6D 5D 4D 3D / AC KC QC JC / TC 9C 8C 7C / 6C 5C 4C 3C / 2H 2D 2C 2S / AS KS QS JS / TS 9S 8S 7S / 6S 5S 4S 3S"
: |
  No renege (right, following-suit)
  Nobody played a suit after failing to follow it.
  Book 13 6S 5S 4S 3S (picking=more)
? "renege?books=AH KH QH JH / TH 9H 8H 7H / 6H 5H 4H 3H / AD KD QD JD / TD 9D 8D 7D / 6D 5D 4D 3D / AC KC QC JC / TC 9C 8C 7C / 6C 5C 4C 3C / 2H 2D 2C 2S / AS KS QS JS / TS 9S 8S 7S / 6S 5S 4S 3S&picking=more"
: |
  All 13 books are in
  [Undo] books=AH KH QH JH / 10H 9H 8H 7H / 6H 5H 4H 3H / AD KD QD JD / 10D 9D 8D 7D / 6D 5D 4D 3D / AC KC QC JC / 10C 9C 8C 7C / 6C 5C 4C 3C / 2H 2D 2C 2S / AS KS QS JS / 10S 9S 8S 7S / 6S 5S 4S&picking=books
  [That's all]! picking=
  Book 13 6S 5S 4S 3S (picking=more)
"renege?books=AH 3S 5H / KC": |
  books - Book 1 has 3 cards, but a book has 4. Put each book on its own line.
"renege?books=AH&names=a b c d e": |
  names - This game has only 4 players. Put commas between their names.
"renege?books=AH&names=Ann, ann": |
  names - Two players are called "ann". Add an initial to tell them apart.
"renege?books=AH&names=Wilhelmina Fortescues, Bo": |
  names - "Wilhelmina Fortescues" is too long. Keep a name to 20 letters.
