- {front: chien, back: dog, reverse: true, tags: [čaša]}
- {id: typed, front: Which call?, back: hatvalues(fit), typed: true}
- cloze: The hat matrix is {{c1::symmetric}} and {{c2::idempotent}}.
- {front: Which is wider?, back: Prediction, wrong: [Confidence]}
- id: double
  live:
    draw: {x: 'integer(100, 900)'}
    givens: {x: x}
    text: Double <<x>>.
    steps: {y: 2 * x}
    parts:
      - ask: What is it?
        answer: y
        decimals: 0
        mistakes: [{value: x / 2, name: halved, why: You halved it.}]
- {front: Retired for now, back: but remembered}
