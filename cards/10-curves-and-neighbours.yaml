deck: "Linear regression::10 Curves and nearest neighbours"
tags: [curves-and-neighbours]
cards:
  - id: poly.model
    cloze: >-
      The polynomial regression model of degree 3 in $x$ is $y =$
      {{c1::$\beta_0 + \beta_1 x + \beta_2 x^2 + \beta_3 x^3$}} + $\varepsilon$.
    notes: >-
      Each power has its own coefficient, so degree $d$ takes $d + 1$ of them, counting the
      intercept.

  - id: poly.model.coefficients
    front: >-
      How many coefficients, counting the intercept, does a polynomial regression of degree 4 in one
      predictor have?
    back: '5'
    wrong:
      - '4'
      - '2'
      - '6'
    notes: >-
      Each of $x$, $x^2$, $x^3$ and $x^4$ has a coefficient of its own. They do not share one slope.
    tags: [misconception]

  - id: poly.squared-term
    front: >-
      A scatter plot shows one smooth bend. What is the simplest polynomial term to add to
      $\beta_0 + \beta_1 x$?
    back: 'A squared term, $\beta_2 x^2$.'
    notes: >-
      A positive $\beta_2$ bends the curve upward like a U, and a negative one downward. The slope
      at $x$ becomes $\beta_1 + 2\beta_2 x$.

  - id: poly.squared-term.live
    tags: [live]
    live:
      title: Predict from a quadratic, and find where it turns
      stories:
        - {y: a plot's yield (kg), x: fertiliser (kg), base: 20, bend: -1, turn: highest}
        - {y: a test score, x: hours of sleep, base: 30, bend: -1, turn: highest}
        - {y: the cost of a part, x: the batch size (hundreds), base: 85, bend: 1, turn: lowest}
      givens:
        b0: base + integer(-6, 6)
        b2: bend * integer(3, 7) / 10
        b1: round(-2 * b2 * uniform(6, 9), 1)
        x0: integer(3, 10)
      text: |
        A model predicts <<y>> from $x$, <<x>>:

        $$\hat y = <<b0>> + <<b1>> x + <<b2>> x^2$$
      symbols: {b0: \hat\beta_0, b1: \hat\beta_1, b2: \hat\beta_2, x0: x}
      steps:
        y_hat: b0 + b1 * x0 + b2 * x0^2
        x_star: {value: -b1 / (2 * b2), note: 'The slope, $\hat\beta_1 + 2\hat\beta_2 x$, is zero at'}
      parts:
        - ask: What does it predict at $x = <<x0>>$?
          answer: y_hat
          decimals: 1
          mistakes:
            - name: did not square x
              value: b0 + b1 * x0 + b2 * x0
              why: The last coefficient multiplies $x^2 = <<x0^2>>$.
            - name: squared the coefficient too
              value: b0 + b1 * x0 + (b2 * x0)^2
              why: Only $x$ is squared, not its coefficient.
          explain: The model treats $x$ and $x^2$ as two predictors, each with its own coefficient.
        - ask: At what $x$ is the fitted curve <<turn>>?
          answer: x_star
          decimals: 1
          mistakes:
            - name: forgot the factor of two
              value: -b1 / b2
              why: The slope of $\hat\beta_2 x^2$ is $2\hat\beta_2 x$.
          explain: The curve <<if(b2 < 0, "rises up to this point and then falls", "falls up to this point and then rises")>>.

  - id: poly.still-linear
    front: 'Why does $y = \beta_0 + \beta_1 x + \beta_2 x^2 + \varepsilon$ count as a linear model?'
    back: It is linear in the coefficients.
    notes: >-
      Treat $x$ and $x^2$ as two predictors and it is an ordinary multiple regression. Other
      predictors can join them.

  - id: poly.still-linear.which
    front: 'Which of these mean functions is **not** a linear model in the coefficients $\beta$?'
    back: '$\beta_0 + \beta_1 x^{\beta_2}$'
    wrong:
      - '$\beta_0 + \beta_1 \log x$'
      - '$\beta_0 + \beta_1 x + \beta_2 x^3$'
      - '$\beta_0 + \beta_1 x + \beta_2 / x$'
    notes: >-
      In a linear model each coefficient only multiplies a known function of the predictors. The
      curve need not be straight, but a coefficient cannot be an exponent.
    tags: [misconception]

  - id: poly.overfitting
    front: Overfitting
    back: >-
      Following the noise in a sample, so that a model fits it closely but predicts new data badly
    reverse: true
    notes: >-
      A polynomial of high degree does this by wiggling between the points. Its RSS keeps falling
      while its error on new data rises.

  - id: poly.interpolation
    front: >-
      What is the lowest degree of polynomial that can always pass exactly through $n$ points with
      distinct $x$ values?
    back: '$n - 1$'
    notes: >-
      It has $n$ coefficients, one for each point. Then $R^2 = 1$ whatever the data, which says
      nothing of how well it predicts.

  - id: poly.degree-choice
    front: Which is a sound way to choose the degree of a polynomial regression?
    back: Take the lowest prediction error on held-out data
    wrong:
      - 'Take the highest $R^2$ on the data used for fitting'
      - Take the lowest RSS on the data used for fitting
      - Take degree 3, as any higher degree will overfit
    notes: >-
      RSS and $R^2$ always favour the highest degree. No limit suits every case: it depends on the
      true shape, the noise and the amount of data.

  - id: poly.degree-choice.live
    tags: [live]
    live:
      title: Choose a degree, and spot overfitting
      stories:
        - {y: river level, x: depth of rain, noise: 12}
        - {y: fuel use, x: speed, noise: 5}
        - {y: growth rate, x: temperature, noise: 25}
      draw:
        best: integer(1, 4)
        missed: rev(cumsum(rev(uniform(0.4, 1.1, 5) * ((1:5) < best))))
        excess: cumsum(uniform(0.1, 0.5, 5) * ((1:5) > best))
        other: pick((1:5)[(1:5) != best])
      givens:
        n: integer(12, 24)
        Degree: 1:5
        training: round(noise * (missed + 1 - cumsum(uniform(0.04, 0.1, 5))), 1)
        held_out: round(noise * (missed + excess + uniform(1.1, 1.3)), 1)
      symbols: {training: '\text{Training MSE}', held_out: '\text{Held-out MSE}'}
      text: >-
        Polynomials for <<y>> are fitted to <<n>> points, each at a different <<x>>. These are
        their mean squared errors.


        <<table(Degree, training, held_out)>>
      steps:
        degree: n - 1
      parts:
        - ask: Which degree should predict new data best?
          hint: One of the two columns falls with the degree whatever the truth is.
          choices:
            - {text: Degree 1, when: best == 1, why: Another degree has a lower held-out error.}
            - {text: Degree 2, when: best == 2, why: Another degree has a lower held-out error.}
            - {text: Degree 3, when: best == 3, why: Another degree has a lower held-out error.}
            - {text: Degree 4, when: best == 4, why: Another degree has a lower held-out error.}
            - {text: Degree 5, why: The highest degree always has the lowest training error.}
          explain: Its held-out error, <<held_out[best]>>, is the lowest.
        - ask: What is wrong with degree <<other>>?
          hint: Compare both of its errors with those of the best degree.
          choices:
            - text: It is too stiff, and misses real shape
              when: other < best
              why: It fits the training data better than degree <<best>> does, so it is not too stiff.
            - text: It overfits, and follows the noise
              when: other > best
              why: An overfitted model would beat degree <<best>> on the training data.
          explain: >-
            It does <<if(other < best, "worse than the best degree on both sets of data",
            "better than the best degree on the training data, but worse on new data")>>.
        - ask: What is the lowest degree that is sure to have a training error of zero?
          answer: degree
          exact: true
          mistakes:
            - name: left out the intercept
              value: n
              why: Degree $d$ has $d + 1$ coefficients, and one for each point is enough.
          explain: That curve passes through all <<n>> points, noise included.

  - id: knn.parametric
    front: What makes a regression method parametric, as opposed to non-parametric?
    back: It assumes a form for the mean function, with a fixed number of coefficients to estimate.
    notes: >-
      Linear regression is parametric. A non-parametric method lets the data set the shape, and
      needs more data to do so.

  - id: knn.idea
    front: How does K-nearest-neighbours (KNN) regression predict the response at a new point?
    back: 'It averages the responses of the $K$ cases whose predictor values are closest.'
    notes: It is a local average, with no equation fitted to the data as a whole.

  - id: knn.formula
    cloze: >-
      Let $N_0$ be the set of the $K$ cases nearest to $x_0$, and $y_i$ their responses.
      K-nearest-neighbours regression predicts $\hat f(x_0) =$
      {{c1::$\frac{1}{K} \sum_{i \in N_0} y_i$}}.
    notes: >-
      If the three nearest cases have responses 4, 5 and 9, the prediction for $K = 3$ is 6. Each
      neighbour counts equally.

  - id: knn.formula.live
    tags: [live]
    live:
      title: A KNN prediction by hand
      stories:
        - {x_label: Age (years), y_label: Tree height (m)}
        - {x_label: Distance (km), y_label: Journey (minutes)}
        - {x_label: Experience (years), y_label: Hourly wage}
      givens:
        x: sort(distinct(2, 25, 7))
        y: round(10 + 0.8 * x + normal(0, 3, 7))
        x0: integer(4, 22)
        K: integer(2, 4)
      require: min(y) > 5
      text: |
        KNN regression predicts the second column, $y$, from the first, $x$.

        <<table(x, y)>>
      symbols: {near: N_0}
      steps:
        near: {value: 'sort(nearest(x, x0, K))', note: 'The <<K>> values of $x$ nearest to <<x0>> are <<x[near]>>. Counting from the top, their rows are'}
        y_hat: mean(y[near])
      parts:
        - ask: What does it predict at $x_0 = <<x0>>$, with $K = <<K>>$?
          answer: y_hat
          decimals: 1
          hint: Find the <<K>> rows whose $x$ is nearest to <<x0>>, and average their $y$.
          mistakes:
            - name: averaged x
              value: mean(x[near])
              why: The $x$ values pick the neighbours; it is their $y$ values that are averaged.
            - name: averaged every row
              value: mean(y)
              why: Only the <<K>> nearest rows count.
          explain: KNN assumes no formula. It takes a local average.

  - id: knn.formula.live-plane
    tags: [live]
    live:
      title: KNN with two predictors
      stories:
        - {x1_label: East (km), x2_label: North (km), y_label: Rain (mm), centre: 40}
        - {x1_label: Quiz 1, x2_label: Quiz 2, y_label: Exam mark, centre: 55}
        - {x1_label: Sweetness, x2_label: Crispness, y_label: Rating, centre: 60}
      givens:
        x1: distinct(1, 9, 5)
        x2: distinct(1, 9, 5)
        y: round(centre + 2 * (x1 + x2 - 10) + uniform(-8, 8, 5))
        a: integer(3, 7)
        b: integer(3, 7)
        K: integer(2, 3)
      require: min(squares) > 0
      text: >-
        KNN regression predicts the last column from the two before it, using Euclidean distance on
        the values as they stand.


        <<table(x1, x2, y, index = "Row")>>
      symbols: {near: N_0, squares: d^2}
      steps:
        squares:
          value: (x1 - a)^2 + (x2 - b)^2
          note: 'Squared distances from $(a, b) = (<<a>>, <<b>>)$ rank the rows as the distances do:'
        near: {value: 'sort(nearest(squares, 0, K))', note: 'The <<K>> nearest rows:'}
        y_hat: mean(y[near])
      parts:
        - ask: What does it predict at (<<a>>, <<b>>), with $K = <<K>>$?
          answer: y_hat
          decimals: 1
          hint: For each row, square the gap in each predictor and add. Average $y$ over the <<K>> smallest.
          mistakes:
            - name: used one predictor only
              value: mean(y[order(abs(x1 - a))[1:K]])
              why: Those rows are nearest in the first predictor alone. Distance uses both.
            - name: averaged every row
              value: mean(y)
              why: Only the <<K>> nearest rows count.
          explain: A neighbour has to be close in both predictors at once.

  - id: knn.bias-variance
    cloze: >-
      In K-nearest-neighbours regression, a small $K$ gives {{c1::low::low or high}} bias and
      {{c1::high::low or high}} variance.
    notes: >-
      With $K = 1$ the fit jumps to every noisy point. A large $K$ does the reverse: it is steady
      but blurs real features, and $K = n$ predicts $\bar y$ everywhere.

  - id: knn.bias-variance.live
    tags: [live]
    live:
      title: Choose K, and see what a wrong K costs
      stories:
        - {y: house prices, noise: 40}
        - {y: ozone levels, noise: 15}
        - {y: waiting times, noise: 8}
      draw:
        best: integer(2, 4)
        blur: cumsum(uniform(0.2, 0.6, 5) * ((1:5) > best))
        variance: noise * uniform(0.85, 1.25)
        other: pick((1:5)[(1:5) != best])
      givens:
        K: '[1, integer(6, 8), integer(12, 15), 5 * integer(5, 7), 10 * integer(6, 9)]'
        training: round(variance * (1 - 1 / K + blur), 1)
        held_out: round(variance * (1 + 1 / K + blur), 1)
      symbols: {training: '\text{Training MSE}', held_out: '\text{Held-out MSE}'}
      text: |
        KNN regression is tried on <<y>>, with these mean squared errors.

        <<table(K, training, held_out)>>
      parts:
        - ask: Which $K$ should be used?
          hint: In the training data, each point is its own nearest neighbour.
          choices:
            - {text: $K = 1$, why: 'Each training point is its own nearest neighbour, so that zero means nothing.'}
            - {text: '$K = <<K[2]>>$', when: best == 2, why: Another $K$ has a lower held-out error.}
            - {text: '$K = <<K[3]>>$', when: best == 3, why: Another $K$ has a lower held-out error.}
            - {text: '$K = <<K[4]>>$', when: best == 4, why: Another $K$ has a lower held-out error.}
            - {text: '$K = <<K[5]>>$', why: Another $K$ has a lower held-out error.}
          explain: Its held-out error, <<held_out[best]>>, is the lowest.
        - ask: Why does $K = <<K[other]>>$ predict worse than the best $K$?
          hint: An average of more neighbours is steadier, but reaches further away.
          choices:
            - text: It has more bias
              when: other > best
              why: Fewer neighbours stay closer to the point, which lowers the bias.
            - text: It has more variance
              when: other < best
              why: An average of more neighbours is steadier, so its variance is lower.
            - text: It has more of both
              why: Changing $K$ trades one for the other.
          explain: >-
            <<if(other > best, "Too many neighbours blur the real shape.",
            "With too few neighbours, the fit follows their noise.")>>

  - id: knn.parametric-wins
    front: >-
      The true relationship is nearly a straight line. Why does linear regression tend to predict
      better than K-nearest neighbours?
    back: It has lower variance, at almost no cost in bias.
    notes: >-
      It uses all the data to estimate a few coefficients. KNN pays for flexibility that is not
      needed.

  - id: knn.knn-wins
    front: >-
      When is K-nearest-neighbours regression most likely to predict better than a straight-line
      model?
    back: Strong curvature, few predictors, many observations
    wrong:
      - Strong curvature, many predictors, few observations
      - Little curvature, few predictors, many observations
      - Little curvature, many predictors, few observations
    notes: Curvature gives the linear model a large bias, and dense data keep the neighbours close.

  - id: knn.flexibility
    front: What is the main strength of K-nearest-neighbours regression over linear regression?
    back: There is no functional form to choose, so it can follow almost any shape.
    notes: >-
      You need not guess at powers, transforms or interactions. You still choose $K$ and a distance.

  - id: knn.curse
    front: Curse of dimensionality
    back: >-
      The problem that, with many predictors, even a point's nearest neighbours are far away from it
    reverse: true
    notes: >-
      To hold 1% of uniformly spread data, a cube in 10 dimensions must span 63% of each axis. A
      local average is then no longer local.

  - id: knn.interpretability
    front: Why is a K-nearest-neighbours fit harder to interpret than a linear regression?
    back: It has no coefficients to describe each predictor's effect.
    notes: >-
      So there are no slopes to report or test. When the two predict about equally well, that
      favours the linear model.

  - id: knn.idea.scale
    front: >-
      One of several predictors is converted from kilograms to grams. Whose predictions can change:
      those of least squares or of K-nearest neighbours?
    back: Only those of K-nearest neighbours
    wrong:
      - Only those of least squares
      - Those of both methods
      - Those of neither method
    notes: >-
      KNN works from distances, which that predictor now dominates, so standardise first. Least
      squares just divides its coefficient by 1000.
    tags: [misconception]
