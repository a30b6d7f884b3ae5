format: 1
title: Two high deuces
summary: In joker, joker, deuce, deuce, the 2♦ counts as the third highest spade.
rules: {base: standard, jokers: joker-joker-deuce-deuce}
recap:
  - The top spades are the big joker, the little joker, the 2♦, the 2♠ and then the A♠.
  - The 2♦ is a spade in every way, and never a diamond.
steps:
  - id: ace
    say: This table plays joker, joker, deuce, deuce. Spades are broken, and West leads the ace.
    task: watch
    show: all
    deal:
      north: 2S 7S 8H
      east: 2D 5S QC
      south: 9S 4S 6C
      west: AS KS 5H
    leader: west
    spades_broken: yes
    played: AS 2S
    notes:
      2S: Both jokers and both high deuces beat the ace.
    teacher: Write the order on the board. Big joker, little joker, 2♦, 2♠, A♠. The 2♥ and 2♣ leave the deck.

  - id: who
    say: East plays the 2♦. Who takes the book?
    task: winner
    show: all
    played: 2D 4S
    hint: What suit is the 2♦ in this deck?
    after: East did follow suit. Here the 2♦ is a spade, just above the 2♠.

  - id: not-a-diamond
    say: A new deal, and a diamond is led. What must South play?
    task: play
    show: all
    deal:
      north: 9H 8D 5D
      east: 6C JD 4D
      south: 2D 4H 7D
      west: TC AD KD
    leader: west
    played: AD 5D 4D
    answer: 7D
    hint: Only one of South's cards counts as a diamond.
    teacher: Try the 2♦ first. It looks like following suit, but it would be a renege.

  - id: cut
    say: West leads another diamond. Now South has none.
    task: watch
    show: all
    played: KD 8D JD 2D
    notes:
      2D: It looks like four diamonds, but the last card is a cut.
