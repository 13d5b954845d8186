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
      title: The first step of forward selection
      stories:
        - {names: [weight, power, length]}
        - {names: [rain, sunshine, altitude]}
      draw:
        d: simulate(30, 3, signal = 0.7, sigma = 4)
      givens:
        predictor: names
        rss: round([lm(y ~ x1, d).rss, lm(y ~ x2, d).rss, lm(y ~ x3, d).rss])
      text: |
        Forward selection starts from the intercept alone. Each candidate, added by itself, gives:

        <<table(predictor, rss)>>
      parts:
        - ask: Which predictor enters first?
          choices:
            - text: <<names[1]>>
              when: which_min(rss) == 1
            - text: <<names[2]>>
              when: which_min(rss) == 2
            - text: <<names[3]>>
              when: which_min(rss) == 3
          hint: Forward selection wants the best fit that one more predictor can give.
          explain: The predictor that leaves the smallest RSS enters.
        - ask: How many two-predictor models does the next step fit?
          answer: length(predictor) - 1
          exact: true
          mistakes:
            - name: counted the predictor already chosen
              value: length(predictor)
              why: The predictor already in the model is no longer a candidate.
          explain: Each predictor still outside the model is tried once beside the first.

  - id: select.backward
    cloze: >-
      Backward selection starts from {{c1::the model with all the predictors}}. Each step removes
      the predictor with {{c2::the largest p-value}}.
    notes: >-
      Refit after every removal, because the remaining p-values change. Stop when all are below a
      chosen threshold.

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
