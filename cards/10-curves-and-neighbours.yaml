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
      givens:
        x: sort(distinct(1, 25, 7))
        y: round(10 + 0.8 * x + normal(0, 4, 7))
        x0: integer(4, 22)
        K: integer(2, 4)
      require: min(y) > 0
      text: <<table(x, y)>>
      symbols: {near: N_0}
      steps:
        near: {value: 'sort(nearest(x, x0, K))', note: 'The rows whose $x$ is nearest to <<x0>>:'}
        y_hat: mean(y[near])
      parts:
        - ask: What does KNN regression with $K = <<K>>$ predict at $x_0 = <<x0>>$?
          answer: y_hat
          decimals: 1
          hint: Find the <<K>> rows whose $x$ is nearest to <<x0>>, and average their $y$.
          mistakes:
            - name: averaged x
              value: mean(x[near])
              why: The $x$ values pick the neighbours; it is their $y$ values that are averaged.
          explain: KNN assumes no formula. It takes a local average.

  - id: knn.bias-variance
    cloze: >-
      In K-nearest-neighbours regression, a small $K$ gives {{c1::low::low or high}} bias and
      {{c1::high::low or high}} variance.
    notes: >-
      With $K = 1$ the fit jumps to every noisy point. A large $K$ does the reverse: it is steady
      but blurs real features, and $K = n$ predicts $\bar y$ everywhere.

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
