title: Spades Tutor
