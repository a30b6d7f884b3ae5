format: 1
title: At the kitchen table
summary: Learn board and ten for 200, and catch a player who fails to follow suit.
rules: kitchen-table
teaches: board, renege, ten for 200
recap:
  - Board means that each team must bid at least 4.
  - Bid 10 or more and make it, and you score 200.
  - A renege is failing to follow suit when you could. It often costs three books.
  - Ask about the house rules before the first deal.
steps:
  - id: make-board
    say: This house plays joker, joker, deuce. Each team must also bid at least 4, called **board**. North bid 1. Your bid?
    deal:
      north: JS TS 9S 7S JH 7H 5H QD 9D 4D QC TC 8C
      east:  2S KS QS 3S KH 6H 3H TD 8D 6D AC KC 3C
      south: AS 8S 5S AH 9H 4H JD 7D 5D 3D 9C 6C 4C
      west:  BJ LJ 6S 4S QH TH 8H AD KD JC 7C 5C 2C
    leader: west
    bids: {north: 1, east: 4, west: 4}
    task: bid
    answer: 3
    hint: What must you add to North's 1 to reach 4?
    notes:
      1 2: That may be all your hand is worth, but the team has to reach board.
      4 5: Board is for the team, not for each player. North's 1 counts toward it.
      3: It is a stretch, so bid no more than board makes you.
    teacher: The second partner to bid is the one who must bring the team up to board.

  - id: no-nil-here
    say: This house has no nil bid. North bid 5, and your cards are awful. What do you bid?
    deal:
      north: LJ 2S AS 9S 6S QH 5H KD 7D 3D KC 9C 4C
      east:  QS JS 7S 4S AH KH TH 7H QD 6D AC JC TC
      south: 5S 3S 8H 6H 4H 3H 9D 5D 4D 7C 5C 3C 2C
      west:  BJ KS TS 8S JH 9H AD JD TD 8D QC 8C 6C
    leader: west
    bids: {north: 5, east: 3, west: 3}
    task: bid
    answer: 1
    hint: North has already made board. What is the lowest bid left?
    notes:
      2 3 4: North's 5 already makes board. Don't promise books that you can't win.
      1: With no nil, 1 is as low as you can go.
    teacher: Ask what South would bid under the standard rules.

  - id: ten-for-200
    say: Under **ten for 200**, making a contract of 10 scores 200. Your team bid 10 and won 11. What does it score?
    bids: {north: 4, east: 2, south: 6, west: 2}
    books: {north: 5, east: 1, south: 6, west: 1}
    task: score
    hint: The contract earns 200 in place of 100. Bags count as usual.
    teacher: A team that bids 9 and wins 10 gets only 91. The ten must be bid.

  - id: reach-for-ten
    say: North bid 4. You have five likely winners, and your small spades may add one. Think about the bonus, then bid.
    deal:
      north: KS QS 8S 7S 5S QH JH 8H AD 7D KC 8C 7C
      east:  AS JS TS 3S KH 6H QD JD TD 9D 4D JC TC
      south: BJ LJ 2S 9S 6S AH 7H 4H KD 8D 9C 5C 3C
      west:  4S TH 9H 5H 3H 6D 5D 3D AC QC 6C 4C 2C
    leader: west
    bids: {north: 4, east: 2, west: 2}
    scores: 0
    bags: 0
    task: bid
    answer: 6
    hint: A contract of 9 earns 90. What does one more book earn?
    notes:
      4 5: That is sound at most tables. Here, a contract of 10 earns more than twice as much.
      7 8: Ten is enough for the bonus. Bidding more only adds risk.
      6: Going from 9 to 10 adds 110 points. That is worth a small stretch.
    teacher: Stretch by one book for the bonus, not by three. A missed 10 costs 100.

  - id: spot-the-renege
    say: With real cards, slips happen. Failing to follow suit when you could is a **renege**. Tap the one here.
    paper: With real cards, slips happen. Failing to follow suit when you could is a **renege**. There is one here.
    deal:
      north: 9H 5D 8C
      east:  6S 4H 9C
      south: 7D QC 3C
      west:  AH 8H JD
    leader: west
    played: AH 9H 6S 7D
    task: spot
    hint: Two players did not follow suit. Which of them still holds a heart?
    after: At most tables a renege costs three books. At some, the team is set.
    teacher: Agree on the penalty before the game starts.

  - id: catch-it-later
    say: At a real table you can't see their hands. A renege shows up later. Find it in these three books.
    deal:
      north: 4C JC 6D 9H
      east:  9C 5H KD 7H
      south: AC KC 3D 4H
      west:  7D 3C AD 8H
    leader: south
    played: AC 7D 4C 9C KC 3C JC 5H 3D AD 6D KD
    show: none
    task: spot
    hint: Find a player who skipped a suit, and then played that suit later.
    after: When someone does not follow suit, remember it. If that suit turns up in their hand, speak up.
    teacher: This is why each book is kept in its own neat pile. It can be turned over as proof.

  - id: the-hidden-spade
    say: One more renege, and this one is sneaky. Remember which cards are spades.
    deal:
      north: 7S 9D 5C 6H
      east:  6C LJ 8C 9H
      south: BJ 4D KC 5H
      west:  5S AD 7C JH
    gone: rest
    spades_broken: yes
    leader: south
    played: BJ 5S 7S 6C 4D AD 9D LJ
    show: none
    task: spot
    hint: The first book was led with a spade. Who did not play one, and what did they play next?
    after: A joker is a spade, so it has to follow a spade lead.
    teacher: Most reneges are honest slips. Sorting jokers in with the spades prevents this one.
