format: 1
title: Winning the game
summary: Hands go on until a team reaches 500 points, or falls to −200.
teaches: [mercy rule, Boston]
recap:
  - The game ends after a hand that leaves a team with 500 or more. A short game goes to 250.
  - The higher score wins. If the teams are tied, play another hand.
  - Under the mercy rule, the game also ends when a team falls to −200 or below.
  - Winning all 13 books is a Boston. It earns no bonus.
steps:
  - id: five-hundred
    say: You play hand after hand until a team has **500 points**. Your team had 452 before this one.
    bids: {north: 3, east: 3, south: 3, west: 3}
    books: {north: 3, east: 3, south: 4, west: 3}
    scores: {north-south: 452, east-west: 381}
    bags: {north-south: 2, east-west: 1}
    task: watch

  - id: both-over
    say: If both teams reach 500, the higher score wins. Add this hand to each score. Who wins?
    bids: {north: 2, east: 4, south: 3, west: 4}
    books: {north: 2, east: 4, south: 3, west: 4}
    scores: {north-south: 460, east-west: 440}
    bags: 0
    task: choice
    options: [Your team, The other team, Nobody yet]
    answer: The other team
    hint: Your team adds 50 to 460. They add 80 to 440.
    notes:
      Your team: You reach 510, but getting there is not enough. Work out their total too.
      Nobody yet: Both teams pass 500, and they are not tied. So the game is over.
    after: They win, 520 to 510. Always score the whole hand for both teams.

  - id: short-game
    say: You agreed on a short game, to **250**. A tie means one more hand. What happens after this one?
    rules: {base: standard, target: 250}
    bids: {north: 4, east: 3, south: 3, west: 3}
    books: {north: 4, east: 3, south: 3, west: 3}
    scores: {north-south: 190, east-west: 200}
    bags: 0
    task: choice
    options: [You win, They win, Play another hand]
    answer: Play another hand
    hint: Your team adds 70 to 190. They add 60 to 200.
    notes:
      You win: You scored more in this hand, but it is the totals that count.
      They win: They were ahead before this hand. Add the new points.
    after: Both teams have 260, so nobody has won yet.

  - id: so-close
    say: Both contracts are made, which gives you 502 and them 501. Two books are left. Win the game!
    deal:
      north: 3D 2C
      east:  9D AS
      south: JD 5D
      west:  7D 8C
    bids: {north: 3, east: 3, south: 3, west: 2}
    books: {north: 3, east: 3, south: 3, west: 2}
    scores: {north-south: 442, east-west: 451}
    bags: {north-south: 2, east-west: 1}
    spades_broken: yes
    leader: west
    played: 7D 3D 9D
    task: play
    answer: JD
    hint: Each bag is worth 1 point. What if they win both of these books?
    notes:
      5D: Dodging bags is a habit. But if they take both books, they win 503 to 502.
    after: That bag makes 503, and they can't pass 502. The game is yours!
    teacher: The usual mistake is to stop trying at 500. The game does not end until the hand does.

  - id: mercy
    say: The **mercy rule** ends the game when a team falls to −200 or below. Score this hand. Is the game over?
    bids: {north: 3, east: 4, south: 3, west: 3}
    books: {north: 4, east: 3, south: 3, west: 3}
    scores: {north-south: 120, east-west: -130}
    bags: 0
    task: choice
    options: [Yes, No]
    answer: Yes
    hint: They bid 7 and won 6. Take their loss from −130.
    notes:
      No: Nobody has 500, but the other team is set. Take 70 from their −130.
    after: They fall to exactly −200, so your team wins. Some tables play without this rule.

  - id: boston
    say: Winning all 13 books is called a **Boston**. Your team has the first 10. Take the rest!
    deal:
      north: AH KH 3C
      east:  9D QH KC
      south: AD 4H 7C
      west:  JD 8H AC
    bids: {north: 4, east: 1, south: 6, west: 1}
    books: {north: 4, east: 0, south: 6, west: 0}
    scores: 0
    bags: 0
    spades_broken: yes
    leader: south
    task: goal
    goal: {books: 3}
    hint:
      - Your partner has two winning hearts, but no diamond to lead back to you.
      - Take your own winner first. Then lead a heart.
    notes:
      4H: Your partner had no diamond to lead back, so your ace never won.
      7C: West was waiting with the A♣.
    after: That is a Boston. You may brag!
    teacher: Lead the A♦, so that North can throw off the 3♣. Then lead the 4♥.

  - id: score-boston
    say: Your team bid 10 and won all 13. A Boston is scored like any other hand. What do you get?
    task: score
    hint: Count 10 for each book you bid, and 1 for each bag.
    after: Some families give a bonus, so ask before you play.
