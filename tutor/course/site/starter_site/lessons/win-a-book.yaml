# yaml-language-server: $schema=../schema/lesson.schema.json
# To make a new lesson, copy this file and add its name to content.yaml.
format: 1
title: Win a book
summary: The highest card of the suit led wins, unless someone plays a spade.

# Each step starts with a dash.
steps:
  # A step that only says something. Two stars make words bold.
  - say: Each player puts down **one card**. Those four cards are a book.

  # A card is its rank and then its suit: KH is the king of hearts.
  # In your own words, write [KH] to draw the card.
  - say: West led a heart, and East's [JH] is on top. Can you win this book?
    id: win-it            # optional, and keeps learners' progress if you reword the step
    deal:                 # the same number of cards each
      north: 9H 4C 3D
      east: JH QC 8D
      south: KH 3H AC     # the learner sits south
      west: 7H 6C 4D
    leader: west
    played: 7H 9H JH      # already on the table, in order
    task: play
    answer: KH
    hint: Which of your hearts beats the jack?
    notes:                # added to what the coach says about a card
      3H: That follows suit, but look who keeps the book.

  # With no new deal, play goes on from the step before.
  - say: You won, so you lead. Play your best card.
    task: play
    answer: AC

  # The coach knows who wins, so this step needs no answer.
  - say: You lead your last card, and nobody else has a heart. Who takes this book?
    played: 3H 4D 3D 8D
    task: winner

recap:
  - Play the suit that was led if you can.
  - The winner of a book leads the next one.
