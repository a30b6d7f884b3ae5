format: 1
title: A spade led too soon
summary: Until spades are broken, a player with another suit must lead that.
recap:
  - Before you lead a spade, ask whether spades are broken.
  - If they are not, lead any other suit that you hold.
steps:
  - id: first
    say: Nobody has played a spade yet. West leads.
    task: watch
    show: all
    deal:
      north: 5S 9H JC 8D
      east: 8S 3H 6C QD
      south: TS 6H 9C 2D
      west: AS KH 4C 7D
    leader: west
    played: KH 9H 3H 6H
    notes:
      6H: Everyone followed suit, so no spade has been played.
    teacher: Ask the class to keep track of whether spades are broken.

  - id: spot
    say: In the second book, one card broke a rule. Which one?
    task: spot
    played: AS 5S 8S TS
    hint: Had anyone cut before this book?
    after: At a real table, speak up before the next card, so the lead can be taken back.
    teacher: The other three only followed suit. Ask what West could have led instead.

  - id: lead
    say: A new hand, and spades are not broken. Pick a card that South may lead.
    task: play
    show: all
    deal:
      north: 4S 7H QC 9D
      east: 9S JH 3C KD
      south: AS KS 8C 5D
      west: 7S 2H TC 6D
    answer: any
    hint: South holds two suits that are not spades.
    after: The high spades will keep. They can still win later.
    teacher: Try the A♠ first. Being the best card does not make it legal.
