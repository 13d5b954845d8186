deck: "Linear regression::05 Multiple regression"
tags: [multiple-regression]
cards:
  - id: mlr.model
    cloze: >-
      The multiple linear regression model with predictors $X_1, \dots, X_p$ is $Y =$
      {{c1::$\beta_0 + \beta_1 X_1 + \dots + \beta_p X_p + \varepsilon$}}.
    notes: >-
      There is still one response. With $p$ predictors there are $p + 1$ coefficients, counting the
      intercept.

  - id: mlr.motivation
    cloze: >-
      One multiple regression can predict better than a separate simple regression for each
      predictor. It also adjusts each predictor's coefficient for {{c1::the other predictors}}.
    notes: >-
      In a simple regression, a predictor also takes the credit for any omitted variables that move
      with it.

  - id: mlr.estimation
    front: What quantity does least squares minimise in multiple regression?
    back: 'The residual sum of squares, $\sum (y_i - \hat y_i)^2$.'
    notes: >-
      The rule is the same as for a line. The fitted surface is a plane for two predictors and a
      hyperplane for more.

  - id: mlr.coefficient-meaning
    front: >-
      In a multiple regression with one linear term for each predictor, what does the coefficient
      $\beta_j$ of $X_j$ stand for?
    back: 'The difference in mean response per unit of $X_j$, with the other predictors held fixed.'
    notes: Its value therefore depends on which other predictors are in the model.

  - id: mlr.controlling
    front: 'In a regression of salary on education, what does "controlling for age" mean?'
    back: Adding age as a predictor, to compare people of equal age
    wrong:
      - Removing age from the model, so that it has no effect
      - Making age the response, to see what else explains it
      - Sampling equal numbers of people from every age group
    notes: >-
      The coefficient of education then describes salary differences that a linear effect of age
      does not account for.

  - id: mlr.controlling.limits
    front: >-
      A regression on observational data controls for ten variables. Why might a coefficient still
      not be a causal effect?
    back: 'A confounder may be missing: only variables in the model are controlled for.'
    notes: >-
      A confounder affects both the predictor and the response. Adding more of the other variables
      does not make up for it.
    tags: [misconception]

  - id: mlr.negative-coefficient
    front: >-
      A fit gives predicted car price $= 30 - 2 \cdot \text{age} + 0.1 \cdot \text{power}$, with age
      in years. What does the $-2$ say?
    back: At equal power, cars a year older average 2 less in price
    wrong:
      - Over all cars, those a year older average 2 less in price
      - At equal power, cars a year older average 2% less in price
      - Age is less useful than power for predicting a car's price
    notes: >-
      A negative coefficient means that the mean response falls as that predictor rises, with the
      others fixed. Ignoring power, the slope could differ even in sign.

  - id: mlr.lost-significance
    front: >-
      Used alone, ice cream sales are a significant predictor of drownings. Once temperature joins
      the model they are not. What is the likely reason?
    back: Sales were standing in for temperature, with which they are correlated.
    notes: Hot days bring more of both. Once temperature is known, sales add little information.

  - id: mlr.four-questions
    cloze: >-
      Four questions guide a multiple regression. Two concern the predictors: first {{c1::whether
      any of them is useful}}, then {{c2::which ones are}}. Two concern the model: how closely it
      fits the sample, and {{c3::how well it predicts new cases}}.
    notes: >-
      They lead in turn to an overall test, variable selection, the RSE and $R^2$, and intervals
      about a prediction.

  - id: mlr.rse
    cloze: >-
      With $n$ observations, $p$ predictors and an intercept, the residual standard error in terms
      of RSS is {{c1::$\sqrt{\mathrm{RSS} / (n - p - 1)}$}}.
    notes: >-
      Each of the $p + 1$ estimated coefficients costs one degree of freedom. With $p = 1$ the
      divisor is $n - 2$.

  - id: mlr.rse.degrees-of-freedom
    front: >-
      A regression has 100 rows, two numeric predictors and an intercept. How many residual degrees
      of freedom does it have?
    back: '97'
    wrong:
      - '98'
      - '99'
      - '96'
    notes: >-
      Three coefficients are estimated. The shorter formula $n - p$ is right only in books whose $p$
      counts the intercept too.
    tags: [misconception]

  - id: mlr.multiple-r2
    front: >-
      A regression on three predictors has RSS = 30 and TSS = 120. What is its multiple $R^2$?
    back: '0.75'
    notes: >-
      The formula is the same for any number of predictors:
      $1 - \mathrm{RSS} / \mathrm{TSS} = 1 - 30/120$.

  - id: mlr.multiple-r2.correlation
    front: >-
      With several predictors and an intercept, $R^2$ is the squared correlation between which two
      quantities?
    back: The response and the fitted values
    wrong:
      - The response and the best predictor
      - The response and the residuals
      - The fitted values and the residuals
    notes: >-
      The rule $R^2 = r^2$ for $x$ and $y$ needs a single predictor. Its general form uses $y$ and
      $\hat y$.
    tags: [misconception]

  - id: mlr.r2-never-falls
    front: >-
      A predictor is added to a least squares model, which is refitted to the same rows. What can
      happen to $R^2$?
    back: It rises or stays the same
    wrong:
      - It always rises strictly
      - It falls if the predictor is useless
      - It rises only if the predictor is significant
    notes: >-
      The larger model can copy the smaller by giving the new predictor a zero coefficient, so RSS
      cannot rise. Even pure noise nearly always lowers RSS a little.

  - id: mlr.adjusted-r2-purpose
    front: 'Why is adjusted $R^2$ better than $R^2$ for comparing models of different sizes?'
    back: It charges for each extra predictor, so a useless one can lower it.
    notes: >-
      Plain $R^2$ never falls when a predictor is added, so it always favours the largest model.

  - id: mlr.adjusted-r2-formula
    cloze: >-
      With $n$ observations, $p$ predictors and an intercept, adjusted $R^2$ is $1 - A / B$, where
      $A = \mathrm{RSS} \div$ {{c1::$(n - p - 1)$}} and $B = \mathrm{TSS} \div$ {{c2::$(n - 1)$}}.
    notes: >-
      Each sum of squares is divided by its degrees of freedom. An equal form is
      $1 - (1 - R^2)(n - 1)/(n - p - 1)$.

  - id: mlr.adjusted-r2-formula.negative
    front: 'Can adjusted $R^2$ be negative?'
    back: Yes, when the predictors explain very little for their number.
    notes: >-
      With $n = 11$, $p = 5$ and $R^2 = 0.2$ it is $1 - 0.8 \times 10/5 = -0.6$. It is never above
      $R^2$.
    tags: [misconception]

  - id: mlr.adjusted-r2-formula.live
    tags: [live]
    live:
      title: Adjusted R² from the sums of squares
      stories:
        - {who: An estate agent, y: sale price (thousands of euros), rows: houses, sigma: 9}
        - {who: A doctor, y: blood pressure (mmHg), rows: patients, sigma: 7}
        - {who: A brewer, y: bitterness (IBU), rows: batches, sigma: 3}
        - {who: An ecologist, y: trunk diameter (cm), rows: oaks, sigma: 4}
        - {who: A planner, y: journey time (minutes), rows: bus routes, sigma: 2.5}
      draw:
        n: integer(12, 40)
        p: integer(2, 6)
        fit: lm(y ~ ., simulate(n, p, signal = uniform(0.3, 0.8), sigma = sigma))
      givens:
        rss: round(fit.rss, 1)
        tss: round(fit.tss, 1)
        n: n
        p: p
      require: r2_adj > 0.15
      text: >-
        <<who>> models <<y>> for n = <<n>> <<rows>>, with an intercept and p = <<p>> predictors.
        The fit has RSS = <<rss>> and TSS = <<tss>>.
      steps:
        df: n - p - 1
        r2_adj: 1 - (rss / df) / (tss / (n - 1))
        r2: 1 - rss / tss
      parts:
        - ask: What is the adjusted $R^2$?
          answer: r2_adj
          also:
            - 1 - (1 - r2) * ((n - 1) / df)
            - 1 - (1 - r2) * (n - 1) / df
          decimals: 3
          mistakes:
            - name: gave plain R²
              value: r2
              why: That is plain $R^2$. Divide each sum of squares by its degrees of freedom first.
            - name: forgot the intercept's degree of freedom
              value: 1 - (rss / (n - p)) / (tss / (n - 1))
              why: You divided RSS by $n - p$; the intercept costs a degree of freedom too.
            - name: divided TSS by n
              value: 1 - (rss / df) / (tss / n)
              why: You divided TSS by $n$; it has $n - 1$ degrees of freedom.
            - name: gave the unexplained share
              value: (rss / df) / (tss / (n - 1))
              why: That is the ratio of the two variances; subtract it from one.
          explain: >-
            Plain $R^2$ is <<round(r2, 3)>>. The adjusted value is lower, because it charges for
            each of the <<p>> predictors.

  - id: mlr.rse-can-rise
    front: How can adding a predictor raise the residual standard error although RSS falls?
    back: Its divisor, the residual degrees of freedom, falls by a larger proportion.
    notes: >-
      With $n$ rows and $p$ predictors, the RSE is $\sqrt{\mathrm{RSS} / (n - p - 1)}$. A small drop
      in RSS does not pay for the lost degree of freedom.

  - id: mlr.rse-can-rise.threshold
    front: >-
      One predictor column is added to a model, on the same rows. Exactly when does adjusted $R^2$
      fall?
    back: 'When the new coefficient has $|t| < 1$'
    wrong:
      - 'When the new coefficient has $|t| < 2$'
      - When the new coefficient has a p-value above 0.05
      - When the new coefficient has a negative sign
    notes: >-
      The RSE rises in exactly the same cases. So adjusted $R^2$ is lenient: it keeps predictors
      that are far from significant.
    tags: [misconception]
