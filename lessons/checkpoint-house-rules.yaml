format: 1
title: "Checkpoint: house rules"
summary: Move from table to table, and play by the rules of each.
recap:
  - Before you play, ask about jokers, nil, board and the winning score.
  - At every table, you follow suit and the highest spade wins.
steps:
  - id: three-cuts
    say: Each step is at a new table. This one plays joker, joker, deuce. Who takes the book?
    rules: joker-joker-deuce
    deal:
      north: AS 9D 5C
      east:  LJ 7D 6C
      south: 2S QD 3C
      west:  AH 8H 7C
    gone: rest
    spades_broken: yes
    leader: west
    played: AH AS LJ 2S
    task: winner
    hint: Say the name of the game, in order.
    notes:
      south: The deuce beats the ace, but both jokers come first.
    teacher: From Joker, joker, deuce.

  - id: plain-deuce
    say: This table adds the two jokers, and nothing else. You need two more books. Win this one as cheaply as you can.
    rules: jokers
    deal:
      north: 5S 9D 5C
      east:  QS LJ 6C
      south: BJ AS 2S
      west:  8S KD 7C
    gone: rest
    spades_broken: yes
    leader: west
    bids: {north: 3, east: 3, south: 4, west: 3}
    books: {north: 3, east: 2, south: 2, west: 3}
    played: 8S 5S QS
    task: play
    answer: AS
    hint: Does the 2♠ move up at this table?
    notes:
      2S: The deuce is only high in joker, joker, deuce. Here it is the lowest spade.
      BJ: The ace was enough. Now the little joker is the boss, and it is still out.
      AS: The ace was enough, and your big joker is sure to win another.
    teacher: From Big joker, little joker. The same card can be high at one table and low at the next.

  - id: pass-for-blind-nil
    say: You bid blind nil. Pass three cards to your partner.
    rules: classic
    deal:
      north: KQ63.A743.J75.AT
      east:  752.9862.AQT.KQJ
      south: A.KQ.86432.97532
      west:  JT984.JT5.K9.864
    leader: west
    bids: {north: 5, east: 3, south: blind-nil, west: 3}
    scores: {north-south: 180, east-west: 430}
    task: pass
    answer: AS KH QH
    notes:
      9C 8D: That card has lower ones to hide behind. Your hearts have none.
    after: Your top spade is gone, and so are two hearts that had nowhere to hide.
    hint: Which high cards have nowhere to hide?
    teacher: From Blind nil.

  - id: draw-a-club
    say: Now there are just two players, and you want to win lots of books. Keep this card, or discard it?
    rules: two-player
    stock: >-
      8C 9S QS JH 4C 4S 5H TD 3C 8S 5C QH 2S 7D 5D KD 2C 7H KC AC AH 4H 2D 6H TC 4D
      6D 3S JS 8H 6C AD 3H 9H 9C AS QD QC KS 7C 7S KH 2H JC 9D JD 8D 6S TH TS 3D 5S
    task: draw
    answer: discard
    hint: Is it a spade, an ace or a king?
    notes:
      keep: A middle club seldom wins a book. The next card could be a spade or an ace.
    teacher: From Spades for two.

  - id: cut-in-solo
    say: This table plays solo. You need two more books, and you have no diamonds.
    rules: solo
    deal:
      north: AD QS 8H
      east:  7D 9H JC
      south: 5S AH 4C
      west:  TD 6H KC
    gone: rest
    spades_broken: yes
    leader: west
    bids: {north: 4, east: 3, south: 3, west: 3}
    books: {north: 3, east: 3, south: 1, west: 3}
    played: TD AD 7D
    task: play
    answer: 5S
    hint: Whose side is North on?
    notes:
      AH 4C: North is not your partner in solo. That ace was yours to cut.
      5S: In solo, North's ace is fair game.
    teacher: From Solo.

  - id: missed-ten
    say: This house plays ten for 200. Your team bid 10 and won 9. What do you score?
    rules: kitchen-table
    bids: {north: 5, east: 2, south: 5, west: 2}
    books: {north: 4, east: 2, south: 5, west: 2}
    task: score
    hint: The 200 is only for making it. What does any set cost?
    teacher: From At the kitchen table. Some houses charge 200 for a missed ten, so ask.

  - id: call-the-renege
    say: Someone at this kitchen table reneged. Tap the card that broke the rule.
    paper: Someone at this kitchen table reneged.
    rules: kitchen-table
    deal:
      north: 5S 8C QD 6H
      east:  9D 9C 4S 7H
      south: 3D 5C 8D 9H
      west:  KD AC 7D TH
    leader: west
    scores: 0
    bags: 0
    played: KD 5S 9D 3D 8C 9C 5C AC 7D QD 4S 8D
    show: none
    task: spot
    hint: Look at each cut. Did that player turn out to have the suit after all?
    after: Partners can renege too. You are ready for any table.
    teacher: From At the kitchen table. One of the two cuts is honest.
