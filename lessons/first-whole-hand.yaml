format: 1
title: Your first whole hand
summary: Bid, play all 13 books with a guide, and add up the score.
recap:
  - Count your hand, bid, and add your partner's bid to get the contract.
  - In each book, ask which suit was led and who is winning.
  - Win as cheaply as you can, and play low when you can't win.
  - Keep track of what your team needs. After that, each book is a bag.
steps:
  - id: bid
    say: You dealt, so you bid last. Count your aces, guarded kings and extra spades. What is your bid?
    deal:
      north: K54.K62.Q83.J764
      east:  JT7.QT93.AT6.QT2
      south: A963.A84.K752.83
      west:  Q82.J75.J94.AK95
    leader: west
    bids: {north: 2, east: 2, west: 2}
    task: bid
    answer: 4
    hint: You have two aces, one guarded king, and a fourth spade.
    notes:
      5 6: That counts on small cards. Look for aces, guarded kings and a fourth spade.
      3: Close! Count the K♦ and your fourth spade, as well as the aces.
    after: The A♠, A♥, K♦ and your fourth spade make 4.
    teacher: Deal these hands with real cards, and let each table play along.

  - id: opening
    say: Your contract is 6.
    played: AC 4C 2C
    task: line
    line: >-
      3C
      KC 6C TC 8C
      5C 7C QC 3S
      AH 5H 2H 3H
    guide:
      3C: West bid first, so West leads. You can't beat the A♣. Follow suit with the 3♣.
      8C: Clubs again, and you have just one left. Play the 8♣.
      3S: You are out of clubs, and East is winning. Cut with the 3♠.
      AH: You won, so you lead. Play the A♥ early, before anyone can cut it.
    notes:
      8C: Now you have no clubs. That will soon be useful.
      3S: You played last, so your smallest spade was enough.
    hint: Read the step again. It names the card to play.
    after: Four books are done, and your team has two.

  - id: middle
    say: Your team needs 4 more books.
    task: line
    line: >-
      4H 7H KH 9H
      3D AD 2D 4D
      QH 8H JH 6H
      6D KD 9D 8D
      5D JD QD TD
    guide:
      4H: Your partner bid 2, and may hold a high heart. Lead the 4♥ and see.
      2D: East's A♦ is winning. Play the 2♦, and keep your king.
      8H: You can't cut while you still have a heart. Play the 8♥.
      KD: The A♦ is gone, so your king is the top diamond. Play the K♦.
      5D: Save your spades for cutting. Lead the 5♦.
    notes:
      4H: Your partner's books count just as much as yours.
      KD: That is the guarded king you counted in your bid.
    hint: Read the step again. It names the card to play.
    after: Your team has 5 books. One more makes the contract.

  - id: ending
    say: Four books are left, and your team needs one. You still have three spades.
    task: line
    line: >-
      JC 7S 9S 9C
      AS 2S 4S TS
      6S 8S KS JS
      5S TH 7D QS
    guide:
      9S: East cut your partner's J♣. You have no clubs, so over-cut with the 9♠.
      AS: Spades are broken, and your ace must win sooner or later. Lead the A♠.
      6S: You need no more books. Lead the 6♠ while higher spades are still out.
      7D: You have no spades left. Throw off your last card, the 7♦.
    notes:
      9S: Your contract is safe. Any more books will be bags.
      6S: You tried to lose it, but your partner's books are your team's bags too.
    hint: Read the step again. It names the card to play.
    after: You played all 13 books!

  - id: score
    say: Your team bid 6 and won 8. What goes on the score pad?
    task: score
    hint: Count 10 for each book you bid, and 1 for each bag.
    after: That was a whole hand of Spades. Now the deal moves left, to West.
