format: 1
title: Nil
summary: Promise to win no books at all, and gain or lose 100 points.
teaches: [nil]
recap:
  - Nil is a bid to win no books. It earns 100 if you win none, and costs 100 if you win any.
  - Bid nil with low cards, and at most three small spades. Never bid it with the A♠.
  - Your partner must make their own bid alone.
  - A nil bidder's books are bags. They never help the partner.
steps:
  - id: a-nil-made
    say: A bid of **nil** is a promise to win no books at all. Your partner kept it, and earned 100 points.
    bids: {north: nil, east: 4, south: 5, west: 4}
    books: {north: 0, east: 4, south: 5, west: 4}
    task: watch
    teacher: The nil and the partner's bid are scored apart, then added.

  - id: bid-nil
    say: Nil needs low cards in every suit, and few spades. Your partner bid 5. What do you bid?
    deal:
      north: AK98.A94.K65.A73
      east:  JT76.QJ7.AQ.KJT5
      south: 32.8532.742.9642
      west:  Q54.KT6.JT983.Q8
    leader: west
    bids: {north: 5, east: 3, west: 3}
    scores: 0
    bags: 0
    task: bid
    answer: nil
    hint: Can you find even one card that is likely to win?
    notes:
      1: That adds 10 points at best, and you have no winner. Nil can earn 100.
    after: You can play under almost any card that is led.
    teacher: Go suit by suit, and ask what the lowest card is.

  - id: stay-under
    say: You bid nil, and four books are left. Lose them all. Play your highest card that still loses.
    deal:
      north: 5D 2D 4H 6H
      east:  TD 6D 7H 8H
      south: QD 9D 3D 5C
      west:  8D 4D 2H 3H
    bids: {north: 4, east: 4, south: nil, west: 3}
    books: {north: 5, east: 1, south: 0, west: 3}
    spades_broken: yes
    leader: west
    played: 8D 5D TD
    task: goal
    goal: make-nil
    hint:
      - Two of your diamonds lose to the 10♦. Which one will you need later?
      - Keep the 3♦ to play under East's 6♦.
    notes:
      QD: One book is all it takes to lose a nil.
      3D: That was safe for now. But you needed it to get under East's 6♦.
      9D: The 9♦ is gone, and you still have the 3♦ for later.
    after: Thirteen books, and not one of them yours.
    teacher: Play the 9♦ first, and keep the 3♦ until East leads the 6♦.

  - id: score-made
    say: You made your nil. Your partner bid 4 and won 5. What does your team score?
    task: score
    hint: Score the nil, then your partner's bid, then the bag. Add them up.
    teacher: Write it as 100 + 40 + 1.

  - id: one-bad-card
    say: Here is another hand full of low cards. Look at every one before you bid.
    deal:
      north: KT762.AKJ9.AT.A8
      east:  93.QT6.K954.QJT9
      south: A4.7532.863.7542
      west:  QJ85.84.QJ72.K63
    leader: west
    bids: {north: 4, east: 3, west: 3}
    scores: 0
    bags: 0
    task: bid
    answer: 1
    hint: Is there a card here that can never lose?
    notes:
      nil: The A♠ always wins a book, and you can't get rid of it. This nil must fail.
      2: Only the A♠ looks like a winner.
    after: Twelve low cards can't hide the A♠. Never bid nil with it.
    teacher: Ask how South could lose a book with the A♠. There is no way.

  - id: score-failed
    say: A failed nil costs 100, and each book it took is a bag. You took one. What does your team score?
    bids: {north: 4, east: 4, south: nil, west: 4}
    books: {north: 4, east: 4, south: 1, west: 4}
    scores: 0
    bags: 0
    task: score
    hint: Start at −100. Add your partner's bid, then 1 for the bag.
    after: Your partner's bid still counts, even when your nil fails.
    teacher: Write it as −100 + 40 + 1.

  - id: no-help
    say: A nil bidder's books never help the partner. Your partner's nil has already failed, and you need one more book.
    deal:
      north: JC 4H
      east:  6C KH
      south: QC 3C
      west:  8C 9H
    bids: {north: nil, east: 3, south: 4, west: 3}
    books: {north: 1, east: 4, south: 3, west: 3}
    scores: 0
    bags: 0
    spades_broken: yes
    leader: west
    played: 8C JC 6C
    task: play
    answer: QC
    hint: If your partner's J♣ wins, does that count toward your 4?
    notes:
      3C: Your partner's book is only a bag. You had to win this one yourself.
    after: Beside a nil, you make your bid alone.
    teacher: With any other bid, South would let the J♣ win. Ask what is different here.

  - id: score-no-help
    say: Your partner bid nil and took 2 books. You bid 4 and won 3. What does your team score?
    bids: {north: nil, east: 4, south: 4, west: 3}
    books: {north: 2, east: 4, south: 3, west: 4}
    scores: 0
    bags: 0
    task: score
    hint:
      - Did you win 4 books on your own?
      - The nil failed, and you are set. Your partner's books are bags.
    after: Your team won 5 books, but only your own 3 counted toward the bid.
    teacher: Write it as −100 − 40 + 2. The usual mistake is to add the two players' books.
