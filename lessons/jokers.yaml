format: 1
title: Big joker, little joker
summary: The two jokers are the highest spades, and every rule for spades holds for them.
rules: jokers
teaches: joker
recap:
  - The big joker is highest, then the little joker, then the A♠.
  - Jokers are spades when you follow suit, cut or lead.
  - The 2♥ and 2♦ leave the deck, so everyone still gets 13 cards.
steps:
  - id: two-new-spades
    say: Many tables swap the red 2s for two **jokers**. Both are spades. The big joker is highest, then the little one.
    deal:
      north: QS 9H 5D 8C
      east:  JS 7H 6D 9C
      south: BJ LJ AS KS
      west:  TS 8H 7D 4C
    leader: south

  - id: ace-is-third
    say: West led the A♠. Who takes this book?
    deal:
      north: 6S 9H 5D
      east:  LJ 7H 6D
      south: KS QH 3C
      west:  AS 8H 7D
    gone: rest
    spades_broken: yes
    leader: west
    played: AS 6S LJ KS
    task: winner
    hint: Two cards in this deck beat the A♠.
    notes:
      west: With jokers in the deck, the A♠ is only third best.
    teacher: Real jokers often look alike. Agree which is the big one before the deal, and mark it.

  - id: big-beats-little
    say: East played the little joker. You need all three books, so beat it.
    deal:
      north: 4S 9H 5D
      east:  LJ 7S 6D
      south: BJ AS AH
      west:  9S 8H 7D
    gone: rest
    spades_broken: yes
    leader: west
    bids: {north: 2, east: 3, south: 5, west: 3}
    books: {north: 2, east: 3, south: 2, west: 3}
    played: 9S 4S LJ
    task: play
    answer: BJ
    hint: Only one card in the deck beats the little joker.
    notes:
      AS: The ace ranks below both jokers.
      BJ: Both jokers are gone now, so your A♠ is the boss.
    teacher: Ask for the boss spade before and after this book.

  - id: not-a-wild-card
    say: West led a heart, and East's ace is winning. You hold the big joker. What can you play?
    deal:
      north: 9H 5D 8C
      east:  AH 6D 9C
      south: BJ 6H 4C
      west:  QH 7D JC
    leader: west
    played: QH 9H AH
    task: play
    answer: 6H
    hint: A joker is a spade. Could you play a spade here?
    notes:
      BJ: A joker is not a wild card. It has to wait, like any other spade.
      6H: Even the big joker can't cut while you have a heart.
    teacher: Pupils who know other games expect a joker to go anywhere. Let them try it.

  - id: a-joker-follows-spades
    say: Your partner leads the big joker. You would like to throw off a small card. Can you?
    deal:
      north: BJ 9H 5D
      east:  8S 7H 6D
      south: LJ 4D 3C
      west:  5S 8H 7D
    gone: rest
    spades_broken: yes
    leader: north
    played: BJ 8S
    task: play
    answer: LJ
    hint: A spade was led. Do you hold any card that counts as a spade?
    notes:
      4D 3C: There is no ♠ on it, but your joker is a spade all the same.
      LJ: It hurts, but that joker was your only spade.
    teacher: This is the rule most often broken by accident. Have pupils sort jokers in with their spades.

  - id: no-early-joker
    say: It is your lead, and spades are not broken. Lead any card that the rules allow.
    deal:
      north: 9H 5D 8C 6C
      east:  7H 6D 9C 5S
      south: BJ LJ AD AC
      west:  8H 7D JC 4S
    leader: south
    task: play
    answer: any
    hint: Which of your cards count as spades?
    after: Your jokers must wait until spades are broken. Cutting with a joker breaks them too.
    teacher: Ask when South could lead a joker without spades being broken. Only with nothing but spades left.

  - id: bid-with-jokers
    say: You hold both jokers, one small spade and two aces. Count your books and bid.
    deal:
      north: QS 9S 6S 2S TH 6H 4H 3H KD JD 6D QC JC
      east:  KS TS 8S 7S KH QH 9H QD TD KC TC 7C 2C
      south: BJ LJ 4S AH 8H 5H AD 7D 4D 9C 8C 6C 3C
      west:  AS JS 5S 3S JH 7H 9D 8D 5D 3D AC 5C 4C
    leader: east
    bids: {east: 3}
    task: bid
    answer: 4, 3
    hint: Count each joker, then each ace.
    notes:
      3: That is on the safe side. It allows for one ace being cut.
      1 2: The jokers are two sure books, and each ace should win one too.
      5 6: Don't count the 4♠. This deck has 15 spades, so a small one seldom wins.
      nil: The big joker always wins a book.
    after: Two jokers and two aces make four.
    teacher: With jokers there are 15 spades. Ask whether the A♠ would still be a sure book in another hand.

  - id: which-top-spade
    say: Win all four books. Take care which spade you lead first.
    deal:
      north: 4S 6D 3D 4C
      east:  9S 6S 5D 7C
      south: BJ AS KD QD
      west:  LJ 9C 8C 5C
    gone: rest
    spades_broken: yes
    leader: south
    bids: {north: 2, east: 3, south: 6, west: 2}
    books: {north: 2, east: 3, south: 2, west: 2}
    task: goal
    goal: {books: 4}
    hint: West has just one spade. Which of yours beats it?
    notes:
      AS: The ace was not the boss yet. West's little joker beat it.
      KD QD: West had no diamonds, and a joker cuts like any spade.
    after: The big joker drew the little one. Then your ace drew the last spade.
    teacher: Count each player's spades aloud, jokers included.
