deck: "Linear regression::01 Simple linear regression"
tags: [simple-linear-regression]
cards:
  - id: slr.roles
    cloze: >-
      In a regression, the variable being explained is the {{c1::response}} (or dependent variable).
      A variable used to explain it is a {{c2::predictor}} (or independent variable, or covariate).
    notes: >-
      The response is written $y$ and the predictor $x$. To "regress price on floor area" is to make
      price the response.

  - id: slr.name
    front: 'In "simple linear regression", what does "simple" mean?'
    back: There is only one predictor
    wrong:
      - The line has no intercept
      - The data contain no noise
      - There is only one response
    notes: >-
      "Simple" means one predictor. "Linear" means that the unknown constants are only multiplied by
      known values and added up. "Regression" means that the response is a number, not a category.

  - id: slr.model
    cloze: >-
      The simple linear regression model for response $y_i$ and predictor $x_i$ is signal plus
      noise: $y_i =$ {{c1::$\beta_0 + \beta_1 x_i$::signal}} + {{c2::$\varepsilon_i$::noise}}.
    notes: >-
      The line gives the mean response at each $x$, with intercept $\beta_0$ and slope $\beta_1$.
      The error $\varepsilon_i$ holds all that the line misses, such as other causes and measurement
      noise.

  - id: slr.approx-symbol
    front: >-
      Why is a regression model sometimes written $Y \approx \beta_0 + \beta_1 X$, with $\approx$ in
      place of an equals sign?
    back: 'The error term is left out, so the line does not give $Y$ exactly.'
    notes: >-
      Read it as "is approximately modelled as". Adding the error restores the equals sign:
      $Y = \beta_0 + \beta_1 X + \varepsilon$.

  - id: slr.coefficients
    front: >-
      What one word names both $\beta_0$ and $\beta_1$ in the model
      $y = \beta_0 + \beta_1 x + \varepsilon$?
    back: coefficients
    typed: true
    accept:
      - parameters
      - coefficient
      - parameter
      - regression coefficients
      - model coefficients
      - model parameters
      - the coefficients
      - the parameters
      - regression parameters
    notes: >-
      The coefficients, or parameters, are fixed but unknown numbers. Fitting the model means
      estimating them from data.

  - id: slr.intercept-meaning
    front: >-
      In $y = \beta_0 + \beta_1 x + \varepsilon$, what does the intercept $\beta_0$ stand for?
    back: 'The mean response at $x = 0$.'
    notes: >-
      Put $x = 0$ and the slope term vanishes. Single cases still scatter about that mean, by their
      errors.

  - id: slr.slope-meaning
    front: 'In $y = \beta_0 + \beta_1 x + \varepsilon$, what does the slope $\beta_1$ stand for?'
    back: 'The difference in mean response for each extra unit of $x$.'
    notes: >-
      Its units are units of $y$ per unit of $x$. If mean rent is $300 + 12x$ euros for $x$ square
      metres, flats one square metre larger cost 12 euros more on average.

  - id: slr.slope-meaning.causation
    front: >-
      In a survey, regressing exam mark on hours of study gives a slope of 3. What does that show?
    back: Students who studied an hour more scored 3 more on average
    wrong:
      - Studying an hour more causes a gain of 3 marks on average
      - Each student who studied an hour more scored exactly 3 more
      - Students who scored a mark more studied 3 hours more on average
    notes: >-
      A slope describes an association in the mean. Keen students may both study more and score
      more, so a claim of cause needs further grounds, such as a randomised experiment.
    tags: [misconception]

  - id: slr.extrapolation
    front: Extrapolation
    back: Using a regression model at predictor values outside the range of the data
    reverse: true
    notes: >-
      Nothing in the data shows that the line continues there. Even the intercept can be an
      extrapolation: in a fit of adults' weight on height, it describes someone 0 cm tall.

  - id: slr.fitted-line
    cloze: >-
      A best-fit line has estimated intercept $\hat\beta_0$ and estimated slope $\hat\beta_1$. Its
      fitted value at $x_i$ is $\hat y_i =$ {{c1::$\hat\beta_0 + \hat\beta_1 x_i$}}.
    notes: >-
      A hat marks an estimate: $\beta_1$ is the true slope and $\hat\beta_1$ is computed from the
      sample. There is no error term, because a fitted value lies on the line.

  - id: slr.residual
    front: >-
      A case has observed response $y_i$ and fitted value $\hat y_i$. What is its residual $e_i$?
    back: '$e_i = y_i - \hat y_i$, observed minus fitted.'
    notes: 'A point above the line has a positive residual: the line predicts too little for it.'

  - id: slr.rss
    cloze: 'With residuals $e_i$, the residual sum of squares is RSS $=$ {{c1::$\sum e_i^2$}}.'
    notes: >-
      Written out for a line, it is $\sum (y_i - \hat\beta_0 - \hat\beta_1 x_i)^2$. Squaring stops
      positive and negative residuals from cancelling, and makes large misses count most.

  - id: slr.mean-squared-residual
    front: >-
      A line fitted to $n$ points has residual sum of squares RSS. What is the mean squared
      residual?
    back: '$\mathrm{RSS} / n$'
    wrong:
      - '$\mathrm{RSS} / 2$'
      - '$\mathrm{RSS}^2 / n$'
      - '$\sqrt{\mathrm{RSS}} / n$'
    notes: >-
      RSS adds up $n$ squared vertical gaps between the points and the line, so their mean is that
      sum over $n$.

  - id: slr.least-squares
    front: How does ordinary least squares (OLS) choose the intercept and slope?
    back: It takes the pair with the smallest residual sum of squares (RSS).
    notes: >-
      Every candidate line has its own RSS. As long as the $x$ values are not all equal, exactly one
      line has the smallest.

  - id: slr.slope-formula
    cloze: >-
      Let $S_{xx} = \sum (x_i - \bar x)^2$ and $S_{xy} = \sum (x_i - \bar x)(y_i - \bar y)$. The
      least squares slope is $\hat\beta_1 =$ {{c1::$S_{xy} / S_{xx}$}}.
    notes: >-
      It sets how $x$ and $y$ vary together against how $x$ varies alone; $\bar x$ and $\bar y$ are
      the sample means. It comes from setting both derivatives of RSS to zero.

  - id: slr.slope-formula.live
    tags: [live]
    live:
      title: Slope and intercept from a tiny table
      stories:
        - {x_label: Hours of practice, y_label: Pieces learnt, sign: 1, base: 4}
        - {x_label: Age (years), y_label: Price (thousands), sign: -1, base: 32}
        - {x_label: Week, y_label: Height (cm), sign: 1, base: 8}
      givens:
        x: sort(distinct(1, 9, 4))
        y: round(base + sign * uniform(1, 2.5) * x + normal(0, 1.2, 4))
      require:
        - mod(sum(x), 4) == 0
        - mod(sum(y), 2) == 0 and min(y) > 0
        - sign * b1 > 0.3
      text: |
        Fit a least-squares line to predict the second column, $y$, from the first, $x$.

        <<table(x, y)>>
      symbols: {b0: \hat\beta_0, b1: \hat\beta_1}
      steps:
        x_bar: mean(x)
        y_bar: mean(y)
        sxy: sum((x - x_bar) * (y - y_bar))
        sxx: sum((x - x_bar)^2)
        b1: sxy / sxx
        b0: y_bar - b1 * x_bar
      parts:
        - ask: What is the slope?
          answer: b1
          decimals: 2
          mistakes:
            - name: regressed x on y
              value: sxy / sum((y - y_bar)^2)
              why: You divided by $S_{yy}$, which gives the slope of $x$ on $y$.
          explain: The fitted $y$ <<if(b1 > 0, "rises", "falls")>> by <<round(abs(b1), 2)>> for each unit of $x$.
        - ask: What is the intercept?
          answer: b0
          decimals: 1
          mistakes:
            - name: added the slope's term
              value: y_bar + b1 * x_bar
              why: The line passes through $(\bar{x}, \bar{y})$, so subtract $\hat\beta_1 \bar{x}$.
          explain: The line is $\hat{y} = <<round(b0, 1)>> + <<round(b1, 2)>>x$.

  - id: slr.intercept-formula
    cloze: >-
      Given the least squares slope $\hat\beta_1$ and the sample means $\bar x$ and $\bar y$, the
      intercept is $\hat\beta_0 =$ {{c1::$\bar y - \hat\beta_1 \bar x$}}.
    notes: >-
      Find the slope first. The intercept then moves the line up or down until the residuals sum to
      zero.

  - id: slr.intercept-formula.means
    front: Which point does every least squares line with an intercept pass through?
    back: 'The point of means, $(\bar x, \bar y)$.'
    notes: >-
      Rearranging $\hat\beta_0 = \bar y - \hat\beta_1 \bar x$ gives
      $\bar y = \hat\beta_0 + \hat\beta_1 \bar x$.

  - id: slr.least-squares.vertical
    front: >-
      In a scatter plot of $y$ against $x$, which distances from the points to the line does least
      squares add up and minimise?
    back: Squared vertical distances
    wrong:
      - Squared perpendicular distances
      - Absolute vertical distances
      - Squared horizontal distances
    notes: >-
      The aim is to predict $y$, so a miss is measured along the $y$ axis. That is why regressing
      $x$ on $y$ gives a different line.
    tags: [misconception]

  - id: slr.residual.sum
    front: What is the sum of the residuals from a least squares fit with an intercept?
    back: Zero.
    notes: If it were not, moving the line up or down by the mean residual would lower the RSS.

  - id: slr.residual.vs-error
    cloze: >-
      The gap from a point to the true line is its {{c1::error}}, which is never observed. The gap
      from the point to the fitted line is its {{c1::residual}}, which we can compute.
    notes: >-
      The error is $\varepsilon_i = y_i - \beta_0 - \beta_1 x_i$ and the residual is
      $e_i = y_i - \hat\beta_0 - \hat\beta_1 x_i$. They differ because the estimates are not the
      true coefficients.
    tags: [misconception]

  - id: slr.fitted-line.hats
    front: Which of these is the equation of a line fitted to a sample?
    back: '$\hat y = \hat\beta_0 + \hat\beta_1 x$'
    wrong:
      - '$\hat y = \beta_0 + \beta_1 x$'
      - '$\hat y = \hat\beta_0 + \hat\beta_1 x + \varepsilon$'
      - '$y = \beta_0 + \beta_1 x + \varepsilon$'
    notes: >-
      A fitted line is built from estimates, so its coefficients carry hats, and it has no error
      term. A bare $\beta$ is a true, unknown coefficient.
    tags: [misconception]
