# yaml-language-server: $schema=../schema/lesson.schema.json
format: 1
title: Keep score
summary: A team that makes its bid scores 10 for each book it bid.

steps:
  # A question with answers to choose from.
  - say: You bid 4 and your partner bids 3. How many books must your team win?
    task: choice
    options: [3, 4, 7]
    answer: 7
    notes:
      3: That is only your partner's bid.
      4: That is only your bid.

  # Give the bids and the books. The coach works out the score, and the wrong answers too.
  - say: Your team bid 7 and won 8. Each extra book adds 1 point. What do you score?
    task: score
    bids: {north: 3, east: 3, south: 4, west: 3}
    books: {north: 4, east: 2, south: 4, west: 3}
    teacher: Ask for the bid first, then the extra book.   # only the teacher sees this

recap:
  - Partners add their bids together.
