format: 1
title: Bids and contracts
summary: Each player promises some books, and partners add their promises together.
teaches: [contract]
recap:
  - Each player bids once, starting on the dealer's left.
  - Bid only the books that you expect to win yourself.
  - Your bid plus your partner's is your team's contract. It does not matter who wins the books.
steps:
  - id: the-bidding
    say: Your bid is a promise to win that many books. Everyone bids once, starting on the dealer's left.
    deal:
      north: 765.AQT96.T92.82
      east:  T942.KJ7.KJ5.Q54
      south: AKQ.852.7643.963
      west:  J83.43.AQ8.AKJT7
    leader: west
    bids: {north: 3, east: 2, west: 2}

  - id: first-bid
    say: You dealt, so you bid last. Your three top spades are sure to win. The rest are low. Bid!
    task: bid
    answer: 3
    hint: Count one book for each of the A♠, K♠ and Q♠.
    notes:
      1 2: Nothing can beat those three spades. Count them all.
      4 5: It is not an auction. You need not top anyone's bid.
    after: You may bid the same as someone else, or less.
    teacher: Anyone who knows bridge may think that each bid must be higher than the last.

  - id: add-them
    say: Your bid and your partner's add up to your team's **contract**. What is your contract here?
    bids: {north: 4, east: 3, south: 2, west: 2}
    books: {north: 0, east: 0, south: 0, west: 0}
    task: choice
    options: [2, 4, 6, 11]
    answer: 6
    hint: Add the two bids under "Your team".
    notes:
      2: That is your bid alone. Add your partner's.
      4: The higher bid does not replace the lower one. Add them.
      11: That is all four bids. Each team has its own contract.
    after: The other team's contract is 5. The two need not add up to 13.

  - id: own-books
    say: Your partner bid 4. You have two aces, and little else. What do you bid?
    deal:
      north: KQ96.32.AJ43.AK9
      east:  J752.T986.KQ.T86
      south: AT3.AJ4.T652.J73
      west:  84.KQ75.987.Q542
    leader: west
    bids: {north: 4, east: 2, west: 2}
    task: bid
    answer: 2
    hint: Bid only for your own cards. The adding comes after.
    notes:
      3: A jack or a 10 seldom wins. Promise only what you expect.
      6: That is the team's total. Say only your own part of it.
      4: You need not match your partner. Count your own winners.
      1: Each of your aces should win a book.
    teacher: The usual mistake is to say the team's total.

  - id: weak-hand
    say: You have no aces or kings, but you can't skip your bid. Promise as little as you can.
    deal:
      north: KT8732.Q63.73.A3
      east:  94.AT4.A6542.KQ5
      south: QJ.J97.QT98.JT87
      west:  A65.K852.KJ.9642
    leader: west
    bids: {north: 4, east: 4, west: 3}
    task: bid
    answer: 1
    hint: Tap the smallest number.
    notes:
      2 3: You may promise less than that, and these cards will not win much.
    after: There is also a special bid for no books at all. It comes later.

  - id: who-won-them
    say: To **make** its contract, a team must win at least that many books. You fell short. Did your team make it?
    bids: {north: 2, east: 3, south: 4, west: 3}
    books: {north: 4, east: 3, south: 2, west: 4}
    task: choice
    options: [Yes, No]
    answer: Yes
    hint: Add your team's bids. Then add your team's books.
    notes:
      No: You fell short alone, but your partner's books count for the team too.
    after: You bid 6 together and won 6 together. That is all that counts.

  - id: not-done-yet
    say: You have won the 3 books that you bid. Look at what your team needs, then play.
    deal:
      north: 4C 6H
      east:  JC 9D
      south: KC 5C
      west:  8C TH
    bids: {north: 4, east: 3, south: 3, west: 2}
    books: {north: 3, east: 3, south: 3, west: 2}
    scores: 0
    bags: 0
    spades_broken: yes
    leader: west
    played: 8C 4C JC
    task: play
    answer: KC
    hint: The top right of the table shows how many books each team still needs.
    notes:
      5C: Your own bid is done, but the contract is not. Your partner needs help.
    after: You won a book for your partner's part of the promise.

  - id: two-more
    say: You are 2 short of your own bid, and so is your team. Make the contract.
    deal:
      north: KD 6D 5C
      east:  9D TD KC
      south: AD 4D 3C
      west:  7D JD AC
    bids: {north: 2, east: 3, south: 4, west: 3}
    books: {north: 2, east: 3, south: 2, west: 3}
    spades_broken: yes
    leader: west
    played: 7D KD 9D
    task: goal
    goal: make-contract
    hint: Your partner's K♦ is already winning. Could your A♦ win a different book?
    notes:
      AD: You took a book from your own partner. Two winners made only one book.
    after: You won 3 and your partner won 3. That makes your contract of 6.
    teacher: Play the 4♦ under the king, and win the next diamond with the ace.
