# A lesson as first published. It must open unchanged in every release.
format: 1
title: Following suit
summary: When a suit is led, play that suit if you have it.
rules: standard
steps:
  - say: Everyone plays **one card**, going clockwise.

  - say: West led a heart. Can you win this book?
    id: win-it
    deal:
      north: 9H 4C 3D
      east:  JH QC 8D
      south: KH 2H AC
      west:  7H 6C 4D
    leader: west
    played: 7H 9H JH
    task: play
    answer: KH
    hint: Which of your hearts beats the jack?
    notes:
      2H: That follows suit, but look who keeps the book.
    teacher: Ask who is winning before anyone answers.

  - say: You won, so you lead. Cash your ace.
    task: play
    answer: AC
    then: 6C 4C QC
    show: all
