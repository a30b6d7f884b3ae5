format: 1
title: Joker, joker, deuce
summary: The 2♠ jumps above the ace to become the third highest spade.
rules: joker-joker-deuce
teaches: deuce
recap:
  - The top spades are big joker, little joker, 2♠, then A♠.
  - The lowest spade is now the 3♠.
  - Some tables make the 2♦ a spade too, just above the 2♠.
steps:
  - id: the-new-order
    say: A 2 is also called a **deuce**. At this table the 2♠ ranks just under the jokers. Your hand shows the order.
    deal:
      north: QS 9H 5D 8C 3H
      east:  JS 7H 6D 9C 4H
      south: BJ LJ 2S AS KS
      west:  TS 8H 7D 4C 5H
    leader: south

  - id: deuce-over-ace
    say: Four spades, and no jokers. Who takes this book?
    deal:
      north: 2S 9H 5D
      east:  AS 7H 6D
      south: 5S QH 3C
      west:  KS 8H 7D
    gone: rest
    spades_broken: yes
    leader: west
    played: KS 2S AS 5S
    task: winner
    hint: Say the name of the game. Joker, joker, and then what?
    notes:
      east: The ace is only fourth here. Joker, joker, deuce, and then the ace.
    teacher: Chant the order together, "joker, joker, deuce, ace".

  - id: over-cut-the-ace
    say: East cut with the A♠. You have no hearts, and you need two more books. Win this one.
    deal:
      north: KH 9D 5C
      east:  AS 7S 6D
      south: 2S KS 4D
      west:  9H QD 8C
    gone: rest
    spades_broken: yes
    leader: west
    bids: {north: 3, east: 3, south: 4, west: 3}
    books: {north: 3, east: 2, south: 2, west: 3}
    played: 9H KH AS
    task: play
    answer: 2S
    hint: One of your spades ranks above the ace.
    notes:
      KS: The king is still below the ace. Only the deuce moved up.
      4D: You could have won that book, and your team needs it.
      2S: Both jokers are gone too, so your K♠ is now the boss.
    teacher: Ask which cards could have beaten the 2♠.

  - id: not-your-lowest
    say: North's K♠ is winning, and you play last. Play your lowest spade.
    deal:
      north: KS 6H 5D
      east:  9S JS KD
      south: 2S 7S 4C
      west:  4S AH QC
    gone: rest
    spades_broken: yes
    leader: west
    bids: {north: 3, east: 3, south: 4, west: 3}
    books: {north: 2, east: 3, south: 3, west: 2}
    played: 4S KS 9S
    task: play
    answer: 7S
    hint: Lowest means lowest in rank, not the smallest number.
    notes:
      2S: Old habits! The deuce is a top spade, and you spent it on your partner's book.
      7S: The deuce is saved to win a book of its own.
    teacher: Nearly everyone makes this slip once. Have pupils move the 2♠ next to the jokers when they sort.

  - id: only-one-deuce
    say: West led the 2♣. Who takes this book?
    deal:
      north: 9C 6H 5D
      east:  6C 7H KD
      south: 4C QH 8D
      west:  2C 8H 7D
    leader: west
    played: 2C 9C 6C 4C
    task: winner
    hint: Which deuce moved up? Is it this one?
    notes:
      west: Only the 2♠ moved up. The 2♣ is still the lowest club.
    teacher: The 2♥ and 2♦ are out of the deck, so the 2♣ is the only low 2.

  - id: count-the-deuce
    say: Time to bid. How many books are you sure to win with this hand?
    deal:
      north: KS JS 6S 5S TH 6H QD 7D 5D JC 8C 5C 4C
      east:  AS 9S 7S 4S 3S KH QH 8H AD JD TC 6C 3C
      south: BJ LJ 2S 9H 7H 4H TD 8D 6D 3D 9C 7C 2C
      west:  QS TS 8S AH JH 5H 3H KD 9D 4D AC KC QC
    leader: west
    bids: {north: 1, east: 4, west: 4}
    task: bid
    answer: 3
    hint: Which cards can beat your 2♠? Who holds them?
    notes:
      1 2: You counted the deuce as a small card. With both jokers in your hand, nothing can beat it.
      4 5: Only your three spades look like winners. The 2♣ is just a 2.
      nil: The big joker always wins a book.
      3: Joker, joker, deuce. You hold the three best cards in the deck.
    teacher: Ask what the same hand is worth with only the jokers moved up.

  - id: two-deuces
    say: Some tables play **joker, joker, deuce, deuce**. The 2♦ becomes a spade, just above the 2♠. Who takes this book?
    rules: {base: standard, jokers: joker-joker-deuce-deuce}
    deal:
      north: 2S 9H 5D
      east:  8S 7H 6D
      south: AS QH 3C
      west:  2D 8H 7D
    gone: rest
    spades_broken: yes
    leader: north
    played: 2S 8S AS 2D
    task: winner
    hint: The order is big joker, little joker, 2♦, 2♠, A♠.
    notes:
      north: At this table one deuce is higher still.
      south: Both deuces rank above the ace here.
    teacher: In this deck the 2♥ and 2♣ come out, and the 2♦ stays in.

  - id: a-diamond-no-more
    say: The 2♦ is still a spade. West leads a diamond, and you need one more book. Can you take this one?
    rules: {base: standard, jokers: joker-joker-deuce-deuce}
    deal:
      north: 5D LJ 8C
      east:  AD 7H 6S
      south: 2D 9H 4C
      west:  QD 8H 7D
    gone: rest
    spades_broken: yes
    leader: west
    bids: {north: 3, east: 3, south: 3, west: 3}
    books: {north: 3, east: 2, south: 2, west: 3}
    played: QD 5D AD
    task: play
    answer: 2D
    hint: Do you hold any real diamonds? If not, you may cut.
    notes:
      9H 4C: Your 2♦ is a spade, so it could have cut that ace.
      2D: It looks like following suit, but it is a cut.
    teacher: Ask what changes if South also holds the 9♦. Then the 9♦ must be played.
