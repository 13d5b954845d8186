deck: "Linear regression::07 Tests and variable selection"
tags: [tests-and-selection]
cards:
  - id: test.f-idea
    cloze: >-
      A regression's F statistic is the ratio of {{c1::explained}} variation to {{c1::unexplained}}
      variation, each divided by its {{c2::degrees of freedom}}.
    notes: >-
      A sum of squares over its degrees of freedom is a mean square. If no predictor matters, both
      mean squares estimate $\sigma^2$ and F is near 1.

  - id: test.f-hypotheses
    front: 'What is the null hypothesis of the overall F-test in a regression on $p$ predictors?'
    back: 'All the slopes are zero: $\beta_1 = \dots = \beta_p = 0$.'
    notes: >-
      The intercept is left out: under the null hypothesis the response may still have any constant
      mean.

  - id: test.f-hypotheses.alternative
    front: The overall F-test of a regression rejects its null hypothesis. What is that evidence of?
    back: At least one slope is not zero
    wrong:
      - Every one of the slopes is non-zero
      - The model's intercept is not zero
      - The linear model has the right form
    notes: >-
      One useful predictor is enough to make the null hypothesis false, and the test does not say
      which. The intercept is not tested.
    tags: [misconception]

  - id: test.f-formula
    cloze: >-
      With $n$ observations, $p$ predictors and an intercept, the overall F statistic in terms of
      TSS and RSS is {{c1::$(\mathrm{TSS} - \mathrm{RSS}) / p$}} divided by
      {{c2::$\mathrm{RSS} / (n - p - 1)$}}.
    notes: 'The top is the explained variation per predictor. The bottom is $\hat\sigma^2$.'

  - id: test.f-formula.from-r2
    cloze: >-
      With $n$ observations, $p$ predictors and an intercept, the overall F statistic in terms of
      $R^2$ is $R^2 / p$ divided by {{c1::$(1 - R^2) / (n - p - 1)$}}.
    notes: >-
      Divide the top and the bottom of the usual formula by TSS. With enough data, even a tiny $R^2$
      gives a large F.

  - id: test.f-formula.live
    tags: [live]
    live:
      title: The overall F statistic from the sums of squares
      stories:
        - {who: A chemist, y: reaction yield (%), rows: runs, sigma: 3}
        - {who: An analyst, y: weekly sales (thousands), rows: shops, sigma: 5}
        - {who: A vet, y: weight gain (kg), rows: calves, sigma: 4}
        - {who: A hydrologist, y: river flow (m³/s), rows: catchments, sigma: 2}
        - {who: A psychologist, y: memory score, rows: volunteers, sigma: 6}
      draw:
        n: integer(14, 45)
        p: integer(2, 5)
        fit: lm(y ~ ., simulate(n, p, signal = uniform(0.1, 0.7), sigma = sigma))
      givens:
        rss: round(fit.rss, 1)
        tss: round(fit.tss, 1)
        n: n
        p: p
      require: 1 < F < 60
      text: >-
        <<who>> models <<y>> for n = <<n>> <<rows>>, with an intercept and p = <<p>> predictors.
        The fit has RSS = <<rss>> and TSS = <<tss>>.
      steps:
        df: n - p - 1
        msr: {value: (tss - rss) / p, note: 'The variation explained, per predictor:'}
        mse: {value: rss / df, note: 'The variation left, per residual degree of freedom:'}
        F: msr / mse
        r2: 1 - rss / tss
      parts:
        - ask: What is the $F$ statistic for the hypothesis that every slope is zero?
          answer: F
          also:
            - (r2 / p) / ((1 - r2) / df)
            - (tss - rss) / rss * (df / p)
            - (tss - rss) / rss * df / p
          decimals: 2
          mistakes:
            - name: forgot the intercept's degree of freedom
              value: msr / (rss / (n - p))
              why: You divided RSS by $n - p$; the intercept costs a degree of freedom too.
            - name: counted the intercept as a slope
              value: ((tss - rss) / (p + 1)) / mse
              why: The test leaves the intercept out, so the explained part is divided by $p$.
            - name: ignored the degrees of freedom
              value: (tss - rss) / rss
              why: $F$ compares mean squares. Divide each sum by its degrees of freedom first.
            - name: used TSS as the explained part
              value: (tss / p) / mse
              why: The explained part is TSS − RSS, not TSS.
          explain: >-
            With no real slopes, $F$ would be near 1. On <<p>> and <<df>> degrees of freedom the 5%
            critical value is <<round(f_quantile(0.95, p, df), 2)>>, so this
            <<if(F > f_quantile(0.95, p, df), "is", "is not")>> evidence that some predictor matters.

  - id: test.f-formula.live-output
    tags: [live]
    live:
      title: The overall F statistic from R² in R's output
      stories:
        - {y_label: Yield, x1_label: Heat, x2_label: Pressure, x3_label: Time, x4_label: Stirring}
        - {y_label: Growth, x1_label: Nitrogen, x2_label: Potash, x3_label: Lime, x4_label: Water}
        - {y_label: Taste, x1_label: Sugar, x2_label: Salt, x3_label: Fat, x4_label: Acid}
      draw:
        d: simulate(integer(15, 40), integer(2, 4), signal = uniform(0.25, 0.65), intercept = 50, sigma = 3)
      givens:
        out: summary(lm(y ~ ., d), hide = "f f_p f_df1", show = "fit")
        r2: out.r2
        adjusted: out.adj_r2
        df: out.df_resid
        coefficients: length(out.coef)
      require: 0.2 < r2 < 0.8
      text: <<out>>
      steps:
        p: {value: coefficients - 1, note: 'Count the slopes, leaving out the intercept:'}
        F: (r2 / p) / ((1 - r2) / df)
      parts:
        - ask: What is the missing $F$ statistic?
          answer: F
          also:
            - r2 / (1 - r2) * (df / p)
            - r2 / (1 - r2) * df / p
            - (r2 / p) / ((1 - r2) / df)
          decimals: 1
          hint: Divide $R^2$ by the number of slopes, and $1 - R^2$ by the residual degrees of freedom.
          mistakes:
            - name: used adjusted R²
              value: (adjusted / p) / ((1 - adjusted) / df)
              why: The formula takes plain $R^2$, which R calls "Multiple R-squared".
            - name: counted the intercept as a slope
              value: (r2 / (p + 1)) / ((1 - r2) / df)
              why: The test leaves the intercept out, so $R^2$ is divided by <<p>>.
            - name: ignored the degrees of freedom
              value: r2 / (1 - r2)
              why: Divide each share of the variation by its degrees of freedom first.
          explain: >-
            With no real slopes, $F$ would be near 1. On <<p>> and <<df>> degrees of freedom the 5%
            critical value is <<round(f_quantile(0.95, p, df), 2)>>.

  - id: test.f-formula.live-backwards
    tags: [live]
    live:
      title: From a reported F back to R²
      stories:
        - {who: A paper, y: reading age, rows: children}
        - {who: A trade report, y: energy use, rows: offices}
        - {who: A thesis, y: clutch size, rows: nests}
      givens:
        p: integer(2, 6)
        df: integer(12, 60)
        F: round(uniform(2.5, 18), 1)
      text: >-
        <<who>> regresses <<y>> on several predictors, with an intercept. All that it says of the
        fit is $F(<<p>>, <<df>>) = <<F>>$ for the overall test.
      steps:
        n: {value: df + p + 1, note: 'The degrees of freedom are $p$ and $\mathrm{df} = n - p - 1$.'}
        k: {value: F * p / df, note: 'The formula for $F$ gives the ratio $k = R^2 / (1 - R^2)$:'}
        r2: k / (1 + k)
      parts:
        - ask: How many <<rows>> were in the sample?
          answer: n
          exact: true
          mistakes:
            - name: forgot the intercept's degree of freedom
              value: df + p
              why: The intercept costs a degree of freedom too.
            - name: gave the degrees of freedom for n
              value: df
              why: That is what is left after estimating <<p + 1>> coefficients.
          explain: Each coefficient, the intercept included, used up one degree of freedom.
        - ask: What was $R^2$?
          answer: r2
          hint: Solve $F = \frac{R^2 / p}{(1 - R^2) / (n - p - 1)}$ for $R^2$.
          also: [p * F / (p * F + df)]
          decimals: 2
          mistakes:
            - name: ignored the degrees of freedom
              value: F / (1 + F)
              why: $F$ is not $R^2 / (1 - R^2)$; each of the two is divided by its degrees of freedom.
            - name: gave the unexplained share
              value: 1 / (1 + k)
              why: That is $1 - R^2$.
            - name: divided by RSS
              value: k
              why: That is $R^2 / (1 - R^2)$, explained over unexplained. Now solve for $R^2$.
          explain: The predictors explain about <<percent(round(r2, 2))>> of the variation in <<y>>.

  - id: test.f-distribution
    front: >-
      A regression has $n$ observations, $p$ predictors, an intercept and independent normal errors
      of equal variance. If all slopes are zero, how is its overall F statistic distributed?
    back: '$F(p, n - p - 1)$'
    wrong:
      - '$F(p + 1, n - p - 1)$'
      - '$F(p, n - 1)$'
      - '$F(n - p - 1, p)$'
    notes: >-
      The first degrees of freedom count the slopes tested. The second are those of the residuals.

  - id: test.f-decision
    front: Which values of the overall F statistic are evidence against the intercept-only model?
    back: 'Only values well above 1'
    wrong:
      - 'Only values well below 1'
      - 'Only values very close to 1'
      - 'Values far from 1 either way'
    notes: >-
      Real effects inflate the numerator, so the p-value is the upper tail area. How large is enough
      depends on both degrees of freedom.

  - id: test.f-decision.live
    tags: [live]
    live:
      title: Carry out the overall F-test
      stories:
        - {y: recovery time, rows: patients}
        - {y: staff turnover, rows: firms}
        - {y: honey yield, rows: hives}
      givens:
        n: integer(18, 70)
        p: integer(2, 7)
        F_star: round(f_quantile(0.95, p, n - p - 1), 2)
        F: round(F_star * pick(uniform(0.3, 0.9), uniform(1.1, 2.5)), 2)
      text: >-
        For <<n>> <<rows>>, <<y>> is regressed on <<p>> predictors and an intercept. The overall
        test has $F = <<F>>$.
      steps:
        df: n - p - 1
      parts:
        - ask: What are the numerator degrees of freedom of its null distribution?
          answer: p
          exact: true
          hint: Count the coefficients that the null hypothesis sets to zero.
          mistakes:
            - name: counted the intercept as a slope
              value: p + 1
              why: The null hypothesis says nothing about the intercept.
          explain: There is one for each slope tested.
        - ask: And the denominator degrees of freedom?
          answer: df
          exact: true
          mistakes:
            - name: forgot the intercept's degree of freedom
              value: n - p
              why: The intercept costs a degree of freedom too.
          explain: They are the residual degrees of freedom.
        - ask: The 5% critical value is $F^* = <<F_star>>$. What does the test find?
          hint: Only an $F$ above the critical value rejects the hypothesis that all slopes are zero.
          choices:
            - text: Evidence that at least one slope is not zero
              when: F > F_star
              why: $F$ falls short of the critical value.
            - text: Evidence that none of the slopes is zero
              why: One useful predictor is enough to make $F$ large, so the test cannot show this.
            - text: Too little evidence that any slope differs from zero
              when: F < F_star
              why: $F$ is beyond the critical value, so the null hypothesis is rejected.
            - text: Proof that all of the slopes are zero
              why: A test can fail to reject its null hypothesis, but never proves it.
          explain: >-
            If every slope were zero, an $F$ this large would arise in
            <<if(F > F_star, "fewer", "more")>> than 5% of samples.

  - id: test.f-large-sample
    front: >-
      The errors are independent with equal variance, but not normal. When is the F-test still
      approximately valid?
    back: When the sample is large compared with the number of predictors.
    notes: >-
      The estimates are weighted sums of many errors, so the central limit theorem makes them nearly
      normal, unless a few points dominate the fit.

  - id: test.partial-f-idea
    front: >-
      A partial F-test compares a full model with a reduced one that lacks $q$ of its coefficients.
      What is the null hypothesis?
    back: 'Those $q$ coefficients are all zero.'
    notes: It asks whether the extra terms, as a group, lower the RSS by more than chance would.

  - id: test.partial-f-formula
    cloze: >-
      A full model ($n$ rows, $p$ predictors, an intercept) has residual sum of squares RSS.
      Dropping $q$ coefficients raises it to $\mathrm{RSS}_0$. The partial F statistic is
      {{c1::$(\mathrm{RSS}_0 - \mathrm{RSS}) / q$}} divided by {{c2::$\mathrm{RSS} / (n - p - 1)$}}.
    notes: >-
      Compare it with $F(q, n - p - 1)$. Dropping all $p$ slopes makes $\mathrm{RSS}_0$ the TSS and
      gives the overall test.

  - id: test.partial-f-reading
    front: >-
      A partial F statistic comes out near 1. What does that say about the extra terms in the full
      model?
    back: They lower RSS by about as much as useless terms would
    wrong:
      - They explain almost all of the remaining variation
      - They explain about as much as the other terms do
      - They leave RSS exactly as it was in the reduced model
    notes: >-
      There is no evidence for keeping them. A value far above 1 would favour the full model, and an
      unchanged RSS would give 0.

  - id: test.partial-f-formula.live
    tags: [live]
    live:
      title: A partial F-test from two residual sums of squares
      stories:
        - {y: house price, rows: houses, extra: measures of the neighbourhood}
        - {y: lung capacity, rows: adults, extra: measures of diet}
        - {y: wheat yield, rows: fields, extra: measures of the weather}
      draw:
        size: pick(uniform(0.6, 2.2), uniform(4, 9))
      givens:
        n: integer(20, 45)
        k: integer(2, 4)
        q: integer(2, 4)
        rss: integer(150, 480)
        rss0: round(rss * (1 + size * q / (n - k - q - 1)))
        F_star: round(f_quantile(0.95, q, n - k - q - 1), 2)
      text: >-
        For <<n>> <<rows>>, a model of <<y>> with an intercept and <<k>> predictors has RSS =
        <<rss0>>. Adding <<q>> <<extra>> lowers the RSS to <<rss>>.
      steps:
        p: {value: k + q, note: 'The full model has the first $k$ predictors and the $q$ added ones:'}
        df: n - p - 1
        F: ((rss0 - rss) / q) / (rss / df)
      parts:
        - ask: What is the $F$ statistic for the added predictors?
          answer: F
          hint: Divide the drop in RSS per added predictor by the full model's RSS per residual degree of freedom.
          also: [(rss0 - rss) / rss * (df / q), (rss0 - rss) / rss * df / q]
          decimals: 2
          mistakes:
            - name: did not divide by q
              value: (rss0 - rss) / (rss / df)
              why: Divide the drop in RSS by the <<q>> coefficients that bought it.
            - name: divided by the reduced model's variance
              value: ((rss0 - rss) / q) / (rss0 / (n - k - 1))
              when: abs(F - 1) > 0.5
              why: The denominator is the mean square of the full model.
            - name: used the reduced model's degrees of freedom
              value: ((rss0 - rss) / q) / (rss / (n - k - 1))
              why: The full model has <<p>> predictors, which leaves <<df>> degrees of freedom.
            - name: forgot the intercept's degree of freedom
              value: ((rss0 - rss) / q) / (rss / (n - p))
              why: You divided RSS by $n - p$; the intercept costs a degree of freedom too.
          explain: Useless predictors would give an $F$ near 1.
        - ask: The 5% critical value is $F^* = <<F_star>>$. What does the test find?
          hint: The null hypothesis is that all <<q>> added coefficients are zero.
          choices:
            - text: At least one added predictor helps
              when: F > F_star
              why: RSS falls whenever predictors are added. This $F$ is below the critical value.
            - text: Each of the added predictors helps
              why: The test is of the group, and one useful member is enough to reject.
            - text: The drop in RSS could well be chance
              when: F < F_star
              why: This $F$ is beyond the critical value.
          explain: >-
            The data <<if(F > F_star, "favour the full model", "give no good reason to prefer the full model")>>.

  - id: test.partial-f-idea.nested
    cloze: >-
      A partial F-test can compare two models of one response only if they are {{c1::nested}} and
      are fitted to the same {{c2::rows}}.
    notes: >-
      The reduced model must be a special case of the full one. Missing values in an extra predictor
      can silently change which rows are used.
    tags: [misconception]

  - id: test.coefficient-t
    front: >-
      In a multiple regression, what question does $t = \hat\beta_j / \mathrm{SE}(\hat\beta_j)$
      address?
    back: 'Does $X_j$ add anything, given the other predictors?'
    wrong:
      - 'Is $X_j$ related to the response when used alone?'
      - 'Is $X_j$ correlated with the other predictors?'
      - 'Does $X_j$ explain more than any other predictor?'
    notes: 'It tests $\beta_j = 0$ with every other predictor kept in the model.'

  - id: test.coefficient-p
    front: >-
      A regression has $n$ observations, $p$ predictors and an intercept. On how many degrees of
      freedom is the t-test of one coefficient?
    back: '$n - p - 1$'
    notes: >-
      These are the residual degrees of freedom, the same for every coefficient. The two-sided
      p-value is twice the tail area beyond $|t|$.

  - id: test.coefficient-ci
    cloze: >-
      In a multiple regression, a confidence interval for the coefficient $\beta_j$ is
      {{c1::$\hat\beta_j \pm t^* \cdot \mathrm{SE}(\hat\beta_j)$}}.
    notes: >-
      $t^*$ is the t quantile on $n - p - 1$ degrees of freedom. The standard error comes from the
      whole design, so it changes when other predictors enter or leave.

  - id: test.coefficient-ci.live
    tags: [live]
    live:
      title: An interval for one coefficient among several
      stories:
        - {y: rent, x: balcony area, rows: flats, scale: 3}
        - {y: blood pressure, x: daily salt intake, rows: adults, scale: 1.1}
        - {y: exam mark, x: classes missed, rows: students, scale: -0.8}
      givens:
        n: integer(12, 16)
        p: integer(3, 5)
        se: round(abs(scale) * uniform(0.7, 1.4), 2)
        b: round(sign(scale) * se * pick(uniform(0.4, 1.7), uniform(3, 5)), 2)
        df: n - p - integer(1, 4) + (0:3)
        t_star: round([t_quantile(0.975, df[1]), t_quantile(0.975, df[2]), t_quantile(0.975, df[3]), t_quantile(0.975, df[4])], 2)
        t: t_star[which(df == n - p - 1)]
      require: min(df) > 3
      text: >-
        For <<n>> <<rows>>, <<y>> is regressed on <<p>> predictors and an intercept. The coefficient
        of <<x>> is <<b>>, with standard error <<se>>. These $t$ quantiles are for 95% intervals:


        <<table(df, t_star)>>
      symbols: {b: \hat\beta_j, t: t^*, lower: '\text{lower limit}', upper: '\text{upper limit}'}
      steps:
        margin: {value: t * se, note: 'Take $t^*$ from the row for $n - p - 1 = <<n - p - 1>>$ degrees of freedom:'}
        lower: b - margin
        upper: b + margin
      parts:
        - ask: The 95% interval for the coefficient is <<b>> ± what?
          answer: margin
          decimals: 2
          hint: Multiply the standard error by $t^*$ on the residual degrees of freedom.
          mistakes:
            - name: used 1.96 for t
              value: 1.96 * se
              why: That is the normal quantile. With an estimated $\sigma$, use $t^*$.
            - name: forgot the intercept's degree of freedom
              value: sum(t_star * (df == n - p)) * se
              when: max(df) >= n - p
              why: You used the row for $n - p$; the intercept costs a degree of freedom too.
          explain: The interval runs from <<round(lower, 2)>> to <<round(upper, 2)>>.
        - ask: With the other predictors held fixed, what does the interval suggest about the true coefficient?
          hint: See whether the interval holds zero.
          choices:
            - text: It is positive
              when: lower > 0
              why: The interval does not lie wholly above zero.
            - text: It is negative
              when: upper < 0
              why: The interval does not lie wholly below zero.
            - text: It could be zero
              when: otherwise
              why: Zero lies outside the interval.
          explain: >-
            Zero is <<if(lower * upper > 0, "outside", "inside")>> the interval, so the two-sided
            t-test at 5% <<if(lower * upper > 0, "rejects", "does not reject")>> $\beta_j = 0$.

  - id: test.f-vs-t
    cloze: >-
      In a multiple regression, "is any predictor useful?" calls for the {{c1::overall F}}-test,
      while "is this predictor useful, given the rest?" calls for its {{c1::t}}-test.
    notes: >-
      They can disagree. Two nearly identical predictors may be useful together while neither is
      needed given the other.

  - id: test.f-vs-t.square
    front: >-
      How is the partial F statistic for dropping one coefficient related to that coefficient's $t$
      statistic?
    back: '$F = t^2$'
    notes: >-
      The two tests give the same p-value. In simple linear regression this is also the overall F
      statistic.

  - id: test.many-tests
    cloze: >-
      In $m$ independent tests of true null hypotheses, each at level $\alpha$, the chance of at
      least one rejection is {{c1::$1 - (1 - \alpha)^m$}}.
    notes: >-
      For 20 tests at 5% it is 0.64. So one small p-value among many predictors proves little; the
      overall F-test allows for their number.

  - id: test.many-tests.live
    tags: [live]
    live:
      title: False alarms among many tests
      stories:
        - {who: A geneticist, things: genes, y: height}
        - {who: A trader, things: market signals, y: tomorrow's return}
        - {who: A dietitian, things: foods, y: memory score}
      givens:
        alpha: pick(0.01, 0.02, 0.05, 0.1)
        m: integer(6, 45)
      require: 0.25 < m * alpha < 2.6
      text: >-
        <<who>> tests the coefficients of <<m>> <<things>> in a model of <<y>>, each at the
        <<percent(alpha)>> level. In truth all of them are zero. Take the tests to be independent.
      steps:
        expected: m * alpha
        none: {value: (1 - alpha)^m, note: 'The chance that no test rejects:'}
        some: 1 - none
      symbols: {none: 'P(\text{none})', some: 'P(\text{some})'}
      parts:
        - ask: How many significant results should be expected, on average?
          answer: expected
          exact: true
          mistakes:
            - name: gave the complement
              value: m * (1 - alpha)
              why: That is the expected number of tests that do not reject.
          explain: Each test of a true null hypothesis rejects with probability <<alpha>>.
        - ask: What is the probability of at least one significant result?
          answer: some
          decimals: 2
          mistakes:
            - name: gave the complement
              value: none
              why: That is the probability that no test rejects.
            - name: added the probabilities
              value: m * alpha
              why: Adding counts a sample twice when two tests reject. Start from the chance of none.
            - name: gave the level of one test
              value: alpha
              why: That is the risk in one test, but there are <<m>> chances to be fooled.
          explain: So one small p-value among <<m>> is weak evidence of anything.

  - id: test.high-dimension
    front: >-
      A model has an intercept and $p$ predictors. At least how many observations does its overall
      F-test need?
    back: '$p + 2$'
    wrong:
      - '$p + 1$'
      - '$p$'
      - '$2p + 1$'
    notes: >-
      It needs a residual degree of freedom: $n - p - 1 \ge 1$. With $n \le p + 1$, turn to
      high-dimensional methods such as the lasso or ridge regression.

  - id: test.high-dimension.exact-fit
    front: A full-rank model has exactly as many coefficients as observations. What is its RSS?
    back: 'Zero: the fit is exact, whatever the data.'
    notes: >-
      Nothing is left from which to estimate $\sigma$, so there are no standard errors or tests.
      With still fewer rows, the coefficients are not even unique.
    tags: [misconception]

  - id: select.approaches
    cloze: >-
      The three classical stepwise searches for a set of predictors are {{c1::forward}},
      {{c1::backward}} and {{c1::mixed}} selection.
    notes: >-
      They avoid fitting every subset: $p$ predictors have $2^p$ subsets, which is over a million
      for $p = 20$.

  - id: select.forward
    cloze: >-
      Forward selection starts from {{c1::the intercept alone}}. Each step adds the predictor that
      {{c2::lowers RSS the most}}.
    notes: >-
      It ends when a stopping rule is met, such as no addition being significant. It is greedy: a
      predictor once added stays in.

  - id: select.forward.live
    tags: [live]
    live:
      title: Two steps of forward selection
      stories:
        - {y: fuel use, names: [weight, power, length], pairs: [weight + power, weight + length, power + length]}
        - {y: crop yield, names: [rain, sun, altitude], pairs: [rain + sun, rain + altitude, sun + altitude]}
        - {y: sales, names: [price, adverts, staff], pairs: [price + adverts, price + staff, adverts + staff]}
      draw:
        alone: distinct(400, 520, 3)
        paired: distinct(310, 395, 3)
        first: which_min(alone)
        barred: 4 - first
        second: which_min(paired + 1000 * ((1:3) == barred))
      givens:
        Predictors: c(names, pairs)
        rss: c(alone, paired)
      text: |
        Forward selection is run on three predictors of <<y>>.

        <<table(Predictors, rss)>>
      parts:
        - ask: Which predictor enters first?
          choices:
            - {text: '<<names[1]>>', when: first == 1, why: Another predictor alone leaves a smaller RSS.}
            - {text: '<<names[2]>>', when: first == 2, why: Another predictor alone leaves a smaller RSS.}
            - {text: '<<names[3]>>', when: first == 3, why: Another predictor alone leaves a smaller RSS.}
          hint: Forward selection wants the best fit that one more predictor can give.
          explain: Of the models with one predictor, it leaves the smallest RSS, <<min(alone)>>.
        - ask: Which model does it hold after the second step?
          choices:
            - text: <<pairs[1]>>
              when: second == 1
              why: <<if(barred == 1, "The first predictor to enter stays in.", "Another addition leaves a smaller RSS.")>>
            - text: <<pairs[2]>>
              when: second == 2
              why: <<if(barred == 2, "The first predictor to enter stays in.", "Another addition leaves a smaller RSS.")>>
            - text: <<pairs[3]>>
              when: second == 3
              why: <<if(barred == 3, "The first predictor to enter stays in.", "Another addition leaves a smaller RSS.")>>
          hint: Forward selection never takes a predictor out again.
          explain: >-
            Only the pairs with <<names[first]>> are tried, and this is the better one.
            <<if(which_min(paired) == barred, "The search misses the best pair of all.",
            "Here it is also the best pair of all, but that is not guaranteed.")>>

  - id: select.backward
    cloze: >-
      Backward selection starts from {{c1::the model with all the predictors}}. Each step removes
      the predictor with {{c2::the largest p-value}}.
    notes: >-
      Refit after every removal, because the remaining p-values change. Stop when all are below a
      chosen threshold.

  - id: select.backward.live
    tags: [live]
    live:
      title: A step of backward selection
      stories:
        - {y_label: Yield, x1_label: Heat, x2_label: Pressure, x3_label: Time, x4_label: Stirring}
        - {y_label: Growth, x1_label: Nitrogen, x2_label: Potash, x3_label: Lime, x4_label: Water}
        - {y_label: Taste, x1_label: Sugar, x2_label: Salt, x3_label: Fat, x4_label: Acid}
      draw:
        spread: shuffle([0.5, 2, 5, 12])
        b: shuffle([0.8, -0.7, 0.6, 0.6] * pick([1, 1, 1, 1], [1, 1, 0.4, 0.2], [1, 0.4, 0.3, 0.1], [1, 1, 0.2, 0.1])) * 3 / spread
        x1: spread[1] * normal(3, 1, 40)
        x2: spread[2] * normal(3, 1, 40)
        x3: spread[3] * normal(3, 1, 40)
        x4: spread[4] * normal(3, 1, 40)
        y: normal(40 + b[1] * x1 + b[2] * x2 + b[3] * x3 + b[4] * x4, 3)
      givens:
        out: summary(lm(y ~ x1 + x2 + x3 + x4), show = "")
        level: pick(0.05, 0.1)
        largest: max(out.p[2:5])
        worst: which_max(out.p[2:5]) * (largest > level)
      require: abs(largest - level) > 0.005
      text: |
        Backward selection, with a p-value threshold of <<level>>, has reached this model.

        <<out>>
      parts:
        - ask: What is its next step?
          hint: Look at the predictors' p-values, not at the size of their estimates.
          choices:
            - text: Drop `<<out.terms[2]>>`
              when: worst == 1
              why: A predictor goes only if its p-value is the largest, and above <<level>>.
            - text: Drop `<<out.terms[3]>>`
              when: worst == 2
              why: A predictor goes only if its p-value is the largest, and above <<level>>.
            - text: Drop `<<out.terms[4]>>`
              when: worst == 3
              why: A predictor goes only if its p-value is the largest, and above <<level>>.
            - text: Drop `<<out.terms[5]>>`
              when: worst == 4
              why: A predictor goes only if its p-value is the largest, and above <<level>>.
            - text: Drop two or more at once
              why: Drop one at a time, because the other p-values change when the model is refitted.
            - text: Stop, and keep them all
              when: worst == 0
              why: It stops only when every predictor's p-value is below <<level>>.
          explain: >-
            The largest p-value of a predictor is <<largest>>, which is <<if(worst > 0,
            "above the threshold. That predictor goes, and the model is refitted",
            "below the threshold, so the search ends")>>.

  - id: select.mixed
    front: What can mixed selection do that forward selection cannot?
    back: Remove a predictor added earlier, once it has stopped mattering.
    notes: >-
      It takes forward steps, and after each drops any term whose p-value has risen above a
      threshold.

  - id: select.backward.few-rows
    front: >-
      There are 50 observations and 200 candidate predictors. Which can be used: forward or backward
      selection?
    back: Only forward selection
    wrong:
      - Only backward selection
      - Either of the two
      - Neither of the two
    notes: >-
      Backward selection needs p-values from the full model, and so $n > p + 1$. Forward selection
      starts small and can stop before the rows run out.
    tags: [misconception]

  - id: select.approaches.best-subset
    front: >-
      Is a stepwise search sure to find the subset of predictors with the lowest RSS for its size?
    back: 'No: it looks only one step ahead.'
    notes: >-
      The best pair need not include the best single predictor, yet forward selection is committed
      to that one.
    tags: [misconception]

  - id: select.approaches.p-values
    front: >-
      Predictors are chosen by a stepwise search, and the final model is fitted to the same data.
      What is wrong with its p-values?
    back: They tend to be too small.
    notes: >-
      The survivors were picked for looking good in this sample, and the usual formulas know nothing
      of the search. Test them on fresh data.
    tags: [misconception]
