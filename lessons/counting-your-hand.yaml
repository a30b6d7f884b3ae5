format: 1
title: Counting your hand
summary: Find your bid by counting aces, kings and spare spades.
teaches: [guard]
recap:
  - Count each ace, and each king that has a smaller card beside it.
  - Count each spade after your third. With spare spades, a suit you lack is worth a book too.
  - Leave out queens and jacks that are not spades. They often get cut.
  - A count is a good guess. If you are torn, bid the lower number.
steps:
  - id: how-to-count
    say: To find your bid, count the cards that should win. Start with aces. Here the A♥ and A♣ make two books.
    deal:
      north: K962.QT.QT5.T642
      east:  QJ73.J942.87.QJ7
      south: 854.A73.9642.A85
      west:  AT.K865.AKJ3.K93
    leader: south

  - id: aces
    say: Now you try. Count one book for each ace, and bid.
    deal:
      north: JT8543.J9.97.J82
      east:  K6.7642.JT62.K95
      south: A92.T53.A84.AT73
      west:  Q7.AKQ8.KQ53.Q64
    leader: west
    bids: {north: 3, east: 2, west: 2}
    task: bid
    answer: 3
    hint: Look at the first card in each suit.
    notes:
      1 2: Look again. You hold three aces.
      4 5: Count only the aces. A 10 seldom wins.
    after: An ace nearly always wins the first time its suit is led.

  - id: guard
    say: A king needs a smaller card beside it, as a **guard**. East leads the A♥. Keep your king safe.
    deal:
      north: KQJ5.87632.K2.J6
      east:  AT83.AJ.AQ74.A98
      south: 962.K4.J853.T742
      west:  74.QT95.T96.KQ53
    leader: east
    bids: {north: 4, east: 4, south: 1, west: 3}
    played: AH
    task: play
    answer: 4H
    hint: Give the ace your small heart.
    notes:
      KH: That is what happens to a king with no guard. But you had one!
    after: Now your K♥ is the highest heart. Alone, it would have fallen to the ace.
    teacher: Ask what South would have to play without the 4♥.

  - id: kings
    say: Count each ace, and each king that has a **guard**. What do you bid?
    deal:
      north: 98.T96.KT2.A8632
      east:  AJ653.Q743.J8.T4
      south: 74.K852.A97643.K
      west:  KQT2.AJ.Q5.QJ975
    leader: west
    bids: {north: 3, east: 4, west: 3}
    task: bid
    answer: 2
    hint: One of your kings is all alone.
    notes:
      1: The K♥ has three guards, so count it as well as the ace.
      3: The K♣ has no guard. If someone leads the A♣, your king falls.
    after: The A♦ and the guarded K♥ make 2.

  - id: long-spades
    say: Small spades win once the others run out. Add a book for each spade after your third.
    deal:
      north: KJ75.T863.A4.QT6
      east:  42.QJ92.863.AKJ3
      south: AT986.A74.T95.82
      west:  Q3.K5.KQJ72.9754
    leader: west
    bids: {north: 2, east: 2, west: 2}
    task: bid
    answer: 4
    hint: Count your aces. Then count your fourth and fifth spades.
    notes:
      3: You have a fourth spade and a fifth. Count them both.
      2: That is just the aces. Your five spades are worth two more.
      5 6 7: Not every spade wins. The first few often lose to higher ones.
    after: Two aces and two extra spades make 4.

  - id: short-suit
    say: You have no clubs, so a spare spade can cut them. Add a book for that, and bid.
    deal:
      north: AKQ.KJ.J9.AQJT94
      east:  762.8752.AQ2.K53
      south: T98.AT964.KT875.
      west:  J543.Q3.643.8762
    leader: west
    bids: {north: 3, east: 3, west: 3}
    task: bid
    answer: 3
    hint: Count an ace, a guarded king, and one cut.
    notes:
      4 5: You may get a second cut, but with three small spades, count on one.
      2: That leaves out the cut. Even the 8♠ beats the A♣.
    after: The A♥, the K♦ and a cut make 3.
    teacher: Ask what the missing suit would be worth with no spades. Nothing.

  - id: pretty-cards
    say: What a lot of picture cards! Count with care, and bid.
    deal:
      north: AJT743.82.T86.82
      east:  KQ9.K9743.K92.76
      south: 52.QJ6.QJ74.AQJ3
      west:  86.AT5.A53.KT954
    leader: west
    bids: {north: 3, east: 3, west: 3}
    task: bid
    answer: 1, 2
    hint: Look for aces, guarded kings and extra spades. How many are there?
    notes:
      3 4 5 6 7: Queens and jacks fool many new players. By their turn to win, someone can often cut.
    after: Only the A♣ counts. With so many queens, hoping for one more is fair.
    teacher: The usual mistake is to count every picture card.

  - id: on-your-own
    say: Put it all together. What is this hand worth?
    deal:
      north: JT983.Q74.QT8.QT
      east:  62.JT.KJ954.AK86
      south: AK74.K83.A62.J95
      west:  Q5.A9652.73.7432
    leader: west
    bids: {north: 2, east: 2, west: 2}
    task: bid
    answer: 5, 4
    hint:
      - Go suit by suit. Count aces, guarded kings, and spades after the third.
      - Spades give you three. Now look at hearts and diamonds.
    notes:
      2 3: You left some out. Count both kings, and your fourth spade.
      6 7: That counts on small cards. Your clubs are not likely to win.
    after: The A♠, K♠, fourth spade, K♥ and A♦ make 5. A careful 4 is fine too.
    teacher: Have each pupil count aloud, suit by suit.
