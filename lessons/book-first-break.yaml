format: 1
title: Spades are broken
summary: The first cut of a hand lets everyone lead spades.
recap:
  - You may not lead a spade until spades are broken, unless you hold nothing else.
  - The first cut breaks spades for everyone, for the rest of the hand.
steps:
  - id: not-yet
    say: Nobody has played a spade yet. West leads.
    task: watch
    show: all
    deal:
      north: AS 3S 8H 4C
      east: 9S JH 9C 6C
      south: 6S 2H TC 7C
      west: KS 5H AC KC
    leader: west
    played: AC 4C 6C 7C
    notes:
      AC: West could lead any card here but the K♠.
      4C: That was North's last club.
    teacher: Ask which of West's cards may not be led, and why.

  - id: break
    say: West leads another club. Keep an eye on North.
    task: watch
    show: all
    played: KC 3S 9C TC
    notes:
      3S: From this card on, whoever has the lead may lead a spade.
      9C: East holds a spade too, but has a club and must play it.
    teacher: Point to the corner of the table, where "Spades not broken" changes.

  - id: may-lead
    say: North has the lead. May North lead the A♠?
    task: choice
    show: all
    options: ["No, North still has a heart", "Yes, spades are broken"]
    answer: Yes, spades are broken
    hint: What did North's 3♠ change?
    notes:
      "No, North still has a heart": That only matters before spades are broken.
    after: North's own cut broke them, one book ago.
    teacher: Ask what West could not have done a book earlier.

  - id: lead
    say: North leads the ace.
    task: watch
    show: all
    played: AS 9S 6S KS
    notes:
      KS: The king is West's only spade, so it falls under the ace.
