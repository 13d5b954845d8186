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

  - id: mlr.coefficient-meaning.live
    tags: [live]
    live:
      title: Compare two cases with a multiple regression
      stories:
        - {y_is: price in thousands of euros, one: car, x1: age, x2: power, u1: years, u2: kW,
           base: 22, r1: -1.6, r2: 0.2, lo1: 2, lo2: 60, step: 10}
        - {y_is: rent in euros, one: flat, x1: distance, x2: area, u1: km, u2: m²,
           base: 420, r1: -18, r2: 9, lo1: 2, lo2: 40, step: 5}
        - {y_is: the exam mark, one: student, x1: absence, x2: study time, u1: days, u2: hours,
           base: 48, r1: -1.5, r2: 0.9, lo1: 1, lo2: 8, step: 3}
      draw:
        first: pick(0, 1) == 1
        asked: if(first, x1, x2)
        other: if(first, x2, x1)
      givens:
        b0: round(base * uniform(0.9, 1.1))
        b1: round(r1 * uniform(0.75, 1.25), 1)
        b2: round(r2 * uniform(0.75, 1.25), 1)
        d1: integer(2, 6)
        d2: step * integer(2, 4)
      require: abs(change) > 0.5
      text: |
        With <<x1>> in <<u1>> and <<x2>> in <<u2>>, a fit predicts <<y_is>>, $y$, as

        $$\hat y = <<b0>> + <<b1>> \cdot \text{<<x1>>} + <<b2>> \cdot \text{<<x2>>}$$
      symbols: {b1: \hat\beta_1, b2: \hat\beta_2, d1: \Delta x_1, d2: \Delta x_2,
                change: \Delta\hat y}
      steps:
        change:
          value: b1 * d1 + b2 * d2
          note: Each predictor adds its coefficient times its difference. The intercept cancels.
      parts:
        - ask: What does the $<<if(first, b1, b2)>>$ estimate?
          hint: What does the other term do while this predictor moves?
          choices:
            - text: The difference in mean $y$ per unit of <<asked>>, at equal <<other>>
              when: true
            - text: The difference in mean $y$ per unit of <<asked>>, ignoring <<other>>
              why: That is the slope of a simple regression, which can differ even in sign.
            - text: The difference in mean $y$ per unit of <<other>>, at equal <<asked>>
              why: That is the other coefficient.
            - text: The percentage change in $y$ per unit of <<asked>>, at equal <<other>>
              why: A coefficient is in the units of $y$, not in percent.
          explain: Each coefficient compares cases that are alike in the other predictors.
        - ask: >-
            For <<one>> B, <<x1>> is <<d1>> <<u1>> greater than for <<one>> A, and <<x2>> is <<d2>>
            <<u2>> greater. What is B's prediction minus A's?
          answer: change
          decimals: 1
          mistakes:
            - name: put the intercept in a difference
              value: b0 + b1 * d1 + b2 * d2
              why: The intercept is in both predictions, so it cancels in their difference.
            - name: dropped a coefficient's sign
              value: b2 * d2 - b1 * d1
              why: The coefficient of <<x1>> is negative, so more of it lowers the prediction.
            - name: changed only one predictor
              value: b1 * d1
              why: The two also differ in <<x2>>. Add that term.
            - name: changed only one predictor
              value: b2 * d2
              why: The two also differ in <<x1>>. Add that term.
          explain: >-
            The extra <<x1>> takes off <<round(abs(b1 * d1), 1)>> and the extra <<x2>> adds
            <<round(b2 * d2, 1)>>.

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

  - id: mlr.adjusted-r2-formula.live-summary
    tags: [live]
    live:
      title: Adjusted R² from R's summary()
      stories:
        - {y_label: Price, x1_label: Area, x2_label: Age, x3_label: Rooms,
           means: [100, 30, 5], slopes: [1.6, -2, 9], base: 90, noise: 35}
        - {y_label: Yield, x1_label: Rain, x2_label: Weeds, x3_label: Nitrogen,
           means: [50, 12, 20], slopes: [0.5, -1.4, 0.4], base: 35, noise: 6}
        - {y_label: Pulse, x1_label: Weight, x2_label: Exercise, x3_label: Age,
           means: [70, 6, 40], slopes: [0.3, -3, 0.2], base: 58, noise: 6}
      draw:
        size: integer(12, 24)
        x1: normal(means[1], means[1] / 4, size)
        x2: normal(means[2], means[2] / 4, size)
        x3: normal(means[3], means[3] / 4, size)
        y: normal(base + slopes[1] * x1 + slopes[2] * x2 + slopes[3] * x3, noise)
        fit: if(pick(true, false), lm(y ~ x1 + x2), lm(y ~ x1 + x2 + x3))
      givens:
        out: summary(fit, hide = "adj_r2", show = "fit")
        r2: out.r2
        df: out.df_resid
        p: out.f_df1
      require: 0.35 < r2 < 0.85
      text: |
        One value is hidden in this part of R's `summary()`.

        <<out>>
      steps:
        n:
          value: df + p + 1
          note: Each of the <<p + 1>> coefficients has used up one degree of freedom.
        r2_adj: 1 - (1 - r2) * (n - 1) / df
      parts:
        - ask: How many observations were used?
          answer: n
          exact: true
          mistakes:
            - name: forgot the intercept's degree of freedom
              value: df + p
              why: The intercept costs a degree of freedom too.
            - name: gave the degrees of freedom
              value: df
              why: That is $n - p - 1$. Add back one for each coefficient.
          explain: R does not print $n$, but it follows from the degrees of freedom.
        - ask: What is the hidden adjusted $R^2$?
          answer: r2_adj
          also:
            - 1 - (1 - r2) * ((n - 1) / df)
            - 1 - (1 - r2) / df * (n - 1)
          decimals: 3
          mistakes:
            - name: inverted the degrees of freedom
              value: 1 - (1 - r2) * df / (n - 1)
              why: That is above $R^2$. The unexplained share must grow, so $n - 1$ goes on top.
            - name: divided TSS by n
              value: 1 - (1 - r2) * n / df
              why: TSS has $n - 1$ degrees of freedom, not $n$.
            - name: gave the unexplained share
              value: (1 - r2) * (n - 1) / df
              why: That is the ratio of the two variances; subtract it from one.
          explain: >-
            The charge for <<p>> predictors with only <<n>> observations takes
            <<round(r2 - r2_adj, 3)>> off $R^2$.

  - id: mlr.adjusted-r2-formula.live-backwards
    tags: [live]
    live:
      title: From adjusted R² back to R²
      stories:
        - {y_is: life expectancy, rows: countries}
        - {y_is: tasting score, rows: cheeses}
        - {y_is: nitrate level, rows: rivers}
        - {y_is: match attendance, rows: football clubs}
      givens:
        n: integer(14, 36)
        p: integer(3, 7)
        r2_adj: round(uniform(0.2, 0.75), 2)
      text: >-
        A paper models <<y_is>> for <<n>> <<rows>>, with an intercept and <<p>> predictors. It
        reports only the adjusted $R^2$, which is <<r2_adj>>.
      steps:
        df: n - p - 1
        r2:
          value: 1 - (1 - r2_adj) * df / (n - 1)
          note: >-
            Adjusting multiplies the unexplained share $1 - R^2$ by $(n - 1)/(n - p - 1)$. Undo that.
      parts:
        - ask: What was the plain $R^2$?
          answer: r2
          also:
            - 1 - (1 - r2_adj) * (df / (n - 1))
            - 1 - (1 - r2_adj) / (n - 1) * df
            - 1 - (1 - r2_adj) / ((n - 1) / df)
          decimals: 3
          mistakes:
            - name: inverted the degrees of freedom
              value: 1 - (1 - r2_adj) * (n - 1) / df
              why: That adjusts a second time. Plain $R^2$ is above the adjusted value.
            - name: forgot the intercept's degree of freedom
              value: 1 - (1 - r2_adj) * (n - p) / (n - 1)
              why: You used $n - p$; the intercept costs a degree of freedom too.
            - name: gave the unexplained share
              value: (1 - r2_adj) * df / (n - 1)
              why: That is RSS / TSS; subtract it from one.
          explain: >-
            The model explains <<percent(round(r2, 3))>> of the variation in this sample, though
            <<p>> predictors of pure noise would explain <<percent(round(p / (n - 1), 2))>> on
            average.

  - id: mlr.adjusted-r2-formula.live-compare
    tags: [live]
    live:
      title: Which model does adjusted R² prefer?
      stories:
        - {y_is: energy use, rows: offices}
        - {y_is: recovery time, rows: patients}
        - {y_is: ticket sales, rows: films}
        - {y_is: bird counts, rows: woods}
      draw:
        size: integer(16, 30)
        counts: cumsum(c(integer(1, 2), integer(2, 3, 2)))
        # The unexplained variance of each model, as a share of the response's; any may be least.
        shares: uniform(0.35, 0.5) * shuffle([1, uniform(1.05, 1.08), uniform(1.05, 1.1)])
        Model: '["A", "B", "C"]'
      givens:
        n: size
        p: counts
        r2: round(1 - shares * (n - p - 1) / (n - 1), 3)
        p_A: p[1]
        r2_A: r2[1]
        p_B: p[2]
        r2_B: r2[2]
        p_C: p[3]
        r2_C: r2[3]
      require: min(diff(r2)) > 0
      text: |
        Three models of <<y_is>> are fitted to the same <<n>> <<rows>>.
        Each has an intercept and $p$ predictors, and contains the one above it.

        <<table(Model, p, r2)>>
      steps:
        r2_adj_A: 1 - (1 - r2_A) * (n - 1) / (n - p_A - 1)
        r2_adj_B: 1 - (1 - r2_B) * (n - 1) / (n - p_B - 1)
        r2_adj_C: 1 - (1 - r2_C) * (n - 1) / (n - p_C - 1)
      parts:
        - ask: Which model has the highest adjusted $R^2$?
          hint: Adjusting multiplies $1 - R^2$ by $(n - 1)/(n - p - 1)$.
          choices:
            - text: Model A
              when: r2_adj_A > max(r2_adj_B, r2_adj_C)
              why: The smallest model loses when the extra predictors explain enough.
            - text: Model B
              when: r2_adj_B > max(r2_adj_A, r2_adj_C)
              why: Work out all three. Another model leaves less per degree of freedom.
            - text: Model C
              when: r2_adj_C > max(r2_adj_A, r2_adj_B)
              why: The largest model has the highest plain $R^2$, but it is charged the most too.
          explain: >-
            Extra predictors must explain enough to pay for their degrees of freedom. Plain $R^2$
            cannot choose, since it never falls as predictors are added. A quicker route is to find
            the smallest $(1 - R^2)/(n - p - 1)$.

  - id: mlr.rse-can-rise
    front: How can adding a predictor raise the residual standard error although RSS falls?
    back: Its divisor, the residual degrees of freedom, falls by a larger proportion.
    notes: >-
      With $n$ rows and $p$ predictors, the RSE is $\sqrt{\mathrm{RSS} / (n - p - 1)}$. A small drop
      in RSS does not pay for the lost degree of freedom.

  - id: mlr.rse-can-rise.live
    tags: [live]
    live:
      title: The RSE before and after adding predictors
      stories:
        - {y_is: delivery time, rows: orders, unit: minutes, sigma: 4}
        - {y_is: yield, rows: pear trees, unit: kg, sigma: 3}
        - {y_is: blood pressure, rows: patients, unit: mmHg, sigma: 7}
        - {y_is: snow depth, rows: ski resorts, unit: cm, sigma: 8}
      givens:
        n: integer(12, 20)
        p: integer(2, 3)
        q: integer(2, 3)
        rss_1: round((n - p - 1) * (sigma * uniform(0.8, 1.2))^2)
        rss_2: round(rss_1 * (1 - q / (n - p - 1) * pick(0.3, 1.9) * uniform(0.8, 1.2)))
      require: rss_2 > rss_1 / 3
      text: >-
        A model of <<y_is>> for <<n>> <<rows>> has an intercept and <<p>> predictors, with
        RSS = <<rss_1>>. Adding <<q>> more predictors lowers RSS to <<rss_2>>.
      steps:
        rse_1: sqrt(rss_1 / (n - p - 1))
        rse_2: sqrt(rss_2 / (n - p - q - 1))
      parts:
        - ask: What is the residual standard error of the smaller model?
          answer: rse_1
          decimals: 2
          mistakes:
            - name: forgot the intercept's degree of freedom
              value: sqrt(rss_1 / (n - p))
              why: You divided RSS by $n - p$; the intercept costs a degree of freedom too.
            - name: used n - 2 degrees of freedom
              value: sqrt(rss_1 / (n - 2))
              when: p > 2
              why: The divisor $n - 2$ is for one predictor. Here it is $n - p - 1$.
            - name: left out the square root
              value: rss_1 / (n - p - 1)
              why: That estimates the variance $\sigma^2$. Take its square root.
          explain: This model puts the errors' standard deviation at <<round(rse_1, 1)>> <<unit>>.
        - ask: What is it for the larger model?
          answer: rse_2
          decimals: 2
          mistakes:
            - name: kept the old degrees of freedom
              value: sqrt(rss_2 / (n - p - 1))
              why: Each added predictor costs a degree of freedom.
            - name: forgot the intercept's degree of freedom
              value: sqrt(rss_2 / (n - p - q))
              why: The intercept costs a degree of freedom too.
          explain: >-
            RSS fell by <<percent(round(1 - rss_2 / rss_1, 2))>> and its divisor by
            <<percent(round(q / (n - p - 1), 2))>>, so the RSE
            <<if(rse_2 > rse_1, "rose", "fell")>>.
        - ask: What did the added predictors do to $R^2$ and adjusted $R^2$?
          hint: TSS is the same for both models. One measure follows RSS, and the other the RSE.
          choices:
            - text: Both rose
              when: rse_2 < rse_1
              why: Adjusted $R^2$ rises only when the RSE falls.
            - text: $R^2$ rose and adjusted $R^2$ fell
              when: rse_2 > rse_1
              why: Adjusted $R^2$ falls only when the RSE rises.
            - text: $R^2$ fell and adjusted $R^2$ rose
              why: RSS fell and TSS is unchanged, so $R^2$ rose.
            - text: Both fell
              why: RSS fell and TSS is unchanged, so $R^2$ rose.
          explain: >-
            $R^2$ rises whenever RSS falls. Adjusted $R^2$ is one minus $\mathrm{RSE}^2$ over the
            variance of $y$, so it moves opposite to the RSE.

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
