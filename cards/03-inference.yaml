deck: "Linear regression::03 Inference for one slope"
tags: [inference]
cards:
  - id: infer.purpose
    front: What is the aim of inference in regression?
    back: To learn from a sample how the variables are related in the whole population.
    notes: >-
      The fitted slope describes one sample. Intervals and tests say what it reveals about the true
      slope, allowing for chance.

  - id: infer.ci-meaning
    front: 'What does the "95%" of a 95% confidence interval for a slope refer to?'
    back: The share of samples whose interval covers the true slope
    wrong:
      - The share of data points that lie inside the interval
      - The share of future slope estimates inside this interval
      - The share of the response that the slope accounts for
    notes: >-
      It is the long-run success rate of the method. The interval moves from sample to sample while
      the true slope stays put.

  - id: infer.ci-meaning.miss
    front: >-
      Data are simulated with a true slope of 1.5, and every assumption holds. The 95% confidence
      interval comes out as 0.91 to 1.42. What went wrong?
    back: 'Nothing: about 1 such interval in 20 misses'
    wrong:
      - The estimator of the slope must be biased
      - The sample was too small for 95% coverage
      - The standard error must be miscalculated
    notes: >-
      The 95% describes the method. Any one computed interval either contains the true slope or does
      not.
    tags: [misconception]

  - id: infer.slope-ci
    cloze: >-
      A confidence interval for the slope of a simple linear regression on $n$ points is
      $\hat\beta_1 \pm$ {{c1::$t^* \cdot \mathrm{SE}(\hat\beta_1)$}}, using a t distribution on
      {{c2::$n - 2$}} degrees of freedom.
    notes: >-
      $t^*$ is the quantile for the chosen level: for 95% it is the 0.975 quantile, which leaves
      2.5% in each tail. The degrees of freedom are the $n$ points less the two estimated
      coefficients.

  - id: infer.slope-ci.live
    tags: [live]
    live:
      title: A confidence interval for a slope, with a t table
      stories:
        - {y_is: exam mark, x_is: hours of study, rows: students, per: marks per hour, rate: 2.5}
        - {y_is: pulse, x_is: weekly exercise, rows: adults, per: beats a minute per hour,
           rate: -1.8}
        - {y_is: rent, x_is: floor area, rows: flats, per: euros per m², rate: 7}
        - {y_is: braking distance, x_is: tread depth, rows: tyres, per: metres per mm, rate: -2}
      draw:
        size: integer(7, 13)
        row: integer(1, 3)
        first: size - 1 - row
      givens:
        n: size
        b1: round(rate * uniform(0.7, 1.3), 2)
        se: round(abs(rate) * uniform(0.1, 0.22), 2)
        df: first + (0:3)
        t95: >-
          round([t_quantile(0.95, first), t_quantile(0.95, first + 1),
          t_quantile(0.95, first + 2), t_quantile(0.95, first + 3)], 3)
        t975: >-
          round([t_quantile(0.975, first), t_quantile(0.975, first + 1),
          t_quantile(0.975, first + 2), t_quantile(0.975, first + 3)], 3)
        entry: t975[row]
      text: |
        A line of <<y_is>> on <<x_is>>, fitted to <<n>> <<rows>>, has slope $<<b1>>$ with standard error <<se>>.
        Some quantiles of the t distribution:

        <<table(df, t95, t975)>>
      symbols: {b1: \hat\beta_1, t95: '\text{0.95 quantile}', t975: '\text{0.975 quantile}',
                entry: '\text{0.975 quantile}'}
      steps:
        t_star:
          value: entry
          note: A 95% interval leaves 2.5% in each tail, on $n - 2 = <<n - 2>>$ degrees of freedom.
        margin: t_star * se
        lower: b1 - margin
        upper: b1 + margin
      parts:
        - ask: Which quantile $t^*$ does a 95% confidence interval for the slope need?
          answer: t_star
          decimals: 3
          hint: Count the degrees of freedom, and share the 5% between two tails.
          mistakes:
            - name: used a one-sided quantile
              value: t95[df == n - 2]
              why: That leaves 5% in each tail, which gives a 90% interval.
            - name: used n - 1 degrees of freedom
              value: t975[df == n - 1]
              why: The intercept and the slope each cost a degree of freedom.
            - name: used n degrees of freedom
              value: t975[df == min(n, max(df))]
              when: n <= max(df)
              why: The intercept and the slope each cost a degree of freedom.
          explain: It is well above 1.96, because $\sigma$ is estimated from so few points.
        - ask: What is the lower end of the interval?
          answer: lower
          decimals: 2
          mistakes:
            - name: left out the multiplier
              value: b1 - se
              why: Go $t^*$ standard errors from the estimate, not one.
            - name: gave the other end
              value: upper
              why: That is the upper end. Subtract the margin.
          explain: The interval reaches <<round(margin, 2)>> to each side of the estimate.
        - ask: What is the upper end?
          answer: upper
          decimals: 2
          mistakes:
            - name: left out the multiplier
              value: b1 + se
              why: Go $t^*$ standard errors from the estimate, not one.
          explain: >-
            With 95% confidence, the true slope is between $<<round(lower, 2)>>$ and
            $<<round(upper, 2)>>$ <<per>>. The 95% is how often the method catches the true slope.

  - id: infer.two-se-rule
    cloze: >-
      In a large sample, a rough 95% confidence interval for a slope is the estimate plus or minus
      {{c1::2}} standard errors.
    notes: >-
      It is rough because the exact multiplier depends on the degrees of freedom: 2.04 on 30, 2.00
      on 60, and 1.96 in the limit.

  - id: infer.two-se-rule.small-sample
    front: >-
      A line is fitted to 5 points. How does $\hat\beta_1 \pm 2 \cdot \mathrm{SE}(\hat\beta_1)$
      compare with the exact 95% confidence interval?
    back: It is much too narrow
    wrong:
      - It is much too wide
      - It is almost the same
      - It has another centre
    notes: On 3 degrees of freedom the right multiplier is 3.18. Even on 8 it is 2.31.
    tags: [misconception]

  - id: infer.two-se-rule.live
    tags: [live]
    live:
      title: The rough 95% interval, and when to trust it
      stories:
        - {y_is: weekly sales, x_is: price, rows: shops, rate: -14}
        - {y_is: birth weight, x_is: the mother's height, rows: babies, rate: 18}
        - {y_is: fuel use, x_is: load, rows: lorries, rate: 1.2}
      draw:
        few: integer(5, 8)
        many: integer(55, 140)
      givens:
        n: pick(few, many)
        b1: round(rate * uniform(0.7, 1.3), 1)
        se: signif(abs(rate) * uniform(0.1, 0.28), 2)
      text: >-
        A line of <<y_is>> on <<x_is>>, fitted to <<n>> <<rows>>, has slope $<<b1>>$ with standard
        error <<se>>. You have no t table to hand.
      symbols: {b1: \hat\beta_1}
      steps:
        lower: b1 - 2 * se
        upper: b1 + 2 * se
      parts:
        - ask: With the usual whole-number multiplier, what is the lower end of a rough 95% interval?
          answer: lower
          decimals: 1
          mistakes:
            - name: left out the multiplier
              value: b1 - se
              why: One standard error each way covers only about 68%. Use two.
            - name: used 1.96 for the rough rule
              value: b1 - 1.96 * se
              when: se > 2.5
              why: 1.96 is the large-sample multiplier. The rough rule asked for rounds it to 2.
            - name: gave the other end
              value: upper
              why: That is the upper end. Subtract the two standard errors.
          explain: The rough interval runs from $<<round(lower, 1)>>$ to $<<round(upper, 1)>>$.
        - ask: How does the exact 95% interval compare with the rough one here?
          hint: How many degrees of freedom are there?
          choices:
            - text: It is clearly wider
              when: n == few
              why: That happens with few degrees of freedom, and here there are <<n - 2>>.
            - text: It is almost the same
              when: otherwise
              why: That takes some 30 degrees of freedom, and here there are only <<n - 2>>.
            - text: It is clearly narrower
              why: The exact multiplier is never below 1.96.
          explain: >-
            On <<n - 2>> degrees of freedom, the exact multiplier is
            <<round(t_quantile(0.975, n - 2), 2)>>, against the rule's 2.

  - id: infer.null
    front: >-
      In $y = \beta_0 + \beta_1 x + \varepsilon$, which null hypothesis says that $y$ has no linear
      relationship with $x$?
    back: '$H_0$: $\beta_1 = 0$'
    wrong:
      - '$H_0$: $\hat\beta_1 = 0$'
      - '$H_0$: $\beta_0 = 0$'
      - '$H_0$: $\beta_1 = 1$'
    notes: >-
      The true line is then flat: $y = \beta_0 + \varepsilon$. A hypothesis is about a parameter,
      never about an estimate, which we can simply look at.

  - id: infer.alternative
    front: >-
      What is the two-sided alternative to the null hypothesis that a slope $\beta_1$ is zero?
    back: '$H_a$: $\beta_1 \ne 0$'
    notes: >-
      A trend in either direction counts as evidence. Regression software reports this two-sided
      test by default.

  - id: infer.t-statistic
    cloze: >-
      The statistic for testing that a slope $\beta_1$ is zero is $t =$
      {{c1::$\hat\beta_1 / \mathrm{SE}(\hat\beta_1)$}}.
    notes: >-
      It counts how many standard errors the estimate lies from zero. To test another value $b$, put
      $\hat\beta_1 - b$ on top.

  - id: infer.t-distribution
    front: >-
      A simple linear regression on $n$ points has a true slope of zero and independent normal
      errors of equal variance. What is the distribution of the slope's $t$ statistic?
    back: >-
      Student's t on $n - 2$ degrees of freedom.
    notes: >-
      Two degrees of freedom go on the intercept and the slope. If the true slope is not zero, the
      statistic has another distribution, shifted away from zero.

  - id: infer.t-statistic.live
    tags: [live]
    live:
      title: The t statistic of a slope, against zero and against a claim
      stories:
        - {y_is: a new scale's reading, x_is: true weight, rows: parcels, who: The maker, claim: 1}
        - {y_is: the fare, x_is: distance, rows: taxi rides, who: The firm, claim: 2}
        - {y_is: temperature, x_is: altitude in km, rows: weather stations, who: A textbook,
           claim: -6.5}
        - {y_is: peak heart rate, x_is: age, rows: runners, who: A coach, claim: -1}
      givens:
        n: integer(12, 45)
        se: round(abs(claim) * uniform(0.04, 0.1), 2)
        b1: round(claim + pick(-1, 1) * se * uniform(0.7, 3.2), 2)
        b: claim
      text: >-
        A line of <<y_is>> on <<x_is>>, fitted to <<n>> <<rows>>, has slope $<<b1>>$ with standard
        error <<se>>.
      symbols: {b1: \hat\beta_1}
      steps:
        t_0: b1 / se
        t_b: (b1 - b) / se
        df: n - 2
      parts:
        - ask: What is the $t$ statistic for testing that the true slope is zero?
          answer: t_0
          decimals: 1
          mistakes:
            - name: inverted the t ratio
              value: se / b1
              why: That is upside down. Divide the estimate by its standard error.
            - name: divided the standard error by root n
              value: b1 / (se / sqrt(n))
              why: A standard error already allows for the sample size.
          explain: The estimate lies <<round(abs(t_0), 1)>> standard errors from zero.
        - ask: <<who>> says that the true slope is $<<b>>$. What is $t$ for testing that?
          answer: t_b
          decimals: 2
          mistakes:
            - name: tested against zero
              value: b1 / se
              why: Subtract the claimed slope from the estimate first.
            - name: did not divide by the standard error
              value: b1 - b
              why: Measure that gap in standard errors.
          explain: >-
            The estimate lies <<round(abs(t_b), 1)>> standard errors
            <<if(t_b > 0, "above", "below")>> the claim.
        - ask: How many degrees of freedom do these tests have?
          answer: df
          exact: true
          mistakes:
            - name: used n - 1 degrees of freedom
              value: n - 1
              why: The intercept and the slope each cost a degree of freedom.
          explain: >-
            With independent normal errors of equal variance, each statistic follows Student's t on
            <<df>> degrees of freedom when its null hypothesis is true.

  - id: infer.t-distribution.why-t
    front: Why does the test of a slope use the t distribution and not the standard normal?
    back: 'The error standard deviation $\sigma$ has to be estimated'
    wrong:
      - The errors are assumed to follow a t distribution
      - The slope estimate is biased when the sample is small
      - The predictor's values are not normally distributed
    notes: >-
      The standard error formula contains the unknown $\sigma$. Reported standard errors use an
      estimate from the residuals, and its own variability thickens the tails.
    tags: [misconception]

  - id: infer.p-value
    front: >-
      A test of a zero slope gives the statistic $t$. Its two-sided p-value is the probability of
      what?
    back: 'Of a statistic at least as far from zero as $t$, if the true slope is zero.'
    notes: >-
      It is $P(|T| \ge |t|)$, the area in both tails of the null distribution: twice the area beyond
      $|t|$.

  - id: infer.p-value.not-null
    front: A test of a zero slope gives a p-value of 0.03. Which reading is right?
    back: 'With a zero slope, 3% of samples give a $t$ at least this extreme'
    wrong:
      - Given this sample, there is a 3% chance that the slope is zero
      - 'With a non-zero slope, 3% of samples give a $t$ at least this extreme'
      - If the study is repeated, there is a 97% chance of rejecting again
    notes: >-
      A p-value is computed by assuming that the null hypothesis is true, so it cannot be the
      probability that it is true.
    tags: [misconception]

  - id: infer.decision
    cloze: >-
      At significance level $\alpha$, the null hypothesis is rejected when the p-value is
      {{c1::below $\alpha$}}.
    notes: >-
      The level is chosen beforehand, often 0.05. It is the chance of rejecting a null hypothesis
      that is true, a type I error.

  - id: infer.decision.interval
    front: >-
      A 95% confidence interval for a slope runs from $-0.4$ to $1.8$. Does the two-sided test
      reject a zero slope at the 5% level?
    back: No, because the interval contains zero.
    notes: >-
      The 95% interval holds exactly those values that the two-sided test does not reject at 5%.

  - id: infer.decision.not-proof
    front: A test of a zero slope gives a p-value of 0.40. What may you conclude?
    back: The data give no clear evidence of a linear trend
    wrong:
      - The data give clear evidence that the slope is zero
      - The response is independent of the predictor
      - The true slope is too small to matter in practice
    notes: >-
      Failing to reject does not prove the null hypothesis. A small or noisy sample can hide a large
      slope; the confidence interval shows which values remain plausible.
    tags: [misconception]

  - id: infer.p-value.live
    tags: [live]
    live:
      title: From a tail area to a p-value and a decision
      stories:
        - {y_is: reaction time, x_is: hours of sleep, rows: drivers, sign: -1}
        - {y_is: honey yield, x_is: nearby meadow area, rows: hives, sign: 1}
        - {y_is: sick days, x_is: commuting time, rows: employees, sign: 1}
        - {y_is: fish weight, x_is: stocking density, rows: ponds, sign: -1}
      draw:
        level: pick(0.01, 0.05, 0.05, 0.1)
        size: integer(14, 60)
        distance: t_quantile(1 - level * pick(0.2, 0.3, 0.65, 0.8) * uniform(0.8, 1.2), size - 2)
      givens:
        n: size
        t: round(sign * distance, 2)
        area: round(t_cdf(-abs(t), n - 2), 4)
        alpha: level
      text: >-
        For <<n>> <<rows>>, the slope of <<y_is>> on <<x_is>> has $t = <<t>>$. The t distribution on
        <<n - 2>> degrees of freedom has an area of <<area>> to the <<if(t > 0, "right", "left")>>
        of that value.
      steps:
        p:
          value: 2 * area
          note: A statistic as far out on the other side counts too.
      parts:
        - ask: 'What is the p-value for $H_0: \beta_1 = 0$ against $\beta_1 \ne 0$?'
          answer: p
          decimals: 4
          mistakes:
            - name: used one tail
              value: area
              why: That is one tail. The alternative is two-sided, so count both.
            - name: halved the tail
              value: area / 2
              why: The area given is one tail, so double it.
            - name: gave the middle area
              value: 1 - 2 * area
              why: That is the area between the tails. The p-value is the area in them.
          explain: >-
            If the true slope were zero, about <<percent(signif(p, 2))>> of samples would give a $t$
            at least this far from zero.
        - ask: What do you conclude at the level $\alpha = <<alpha>>$?
          hint: Compare the two-sided p-value with $\alpha$.
          choices:
            - text: 'Reject $H_0$: there is evidence of a linear trend'
              when: p < alpha
              why: That needs a two-sided p-value below $\alpha$.
            - text: 'Reject $H_0$: there is evidence that the slope is zero'
              why: $H_0$ is the claim that the slope is zero, so to reject it is to find a trend.
            - text: 'Do not reject $H_0$: the evidence of a trend is too weak'
              when: otherwise
              why: The p-value is below $\alpha$, and a small p-value counts against $H_0$.
            - text: 'Do not reject $H_0$: the slope is shown to be zero'
              why: A test can fail to find a slope, but never proves that there is none.
          explain: >-
            The p-value is <<if(p < alpha, "below", "not below")>> the level chosen, so the slope
            is <<if(p < alpha, "significant", "not significant")>> at <<percent(alpha)>>.

  - id: infer.decision.live
    tags: [live]
    live:
      title: From an interval back to the standard error and the test
      stories:
        - {y_is: blood pressure, x_is: daily salt, rows: adults, scale: 0.6, sign: 1}
        - {y_is: sale price, x_is: distance to a station, rows: houses, scale: 3, sign: -1}
        - {y_is: reading score, x_is: class size, rows: schools, scale: 0.5, sign: -1}
        - {y_is: milk yield, x_is: extra feed, rows: cows, scale: 0.4, sign: 1}
      draw:
        size: integer(8, 30)
        quantile: t_quantile(0.975, size - 2)
        reach: round(quantile * scale * uniform(0.7, 1.3), 1)
        centre: round(sign * reach * pick(0.35, 0.7, 1.4, 1.9) * uniform(0.85, 1.15), 1)
      givens:
        n: size
        lower: round(centre - reach, 1)
        upper: round(centre + reach, 1)
        t_star: round(quantile, 3)
      text: >-
        A study of <<n>> <<rows>> regresses <<y_is>> on <<x_is>>. It reports only a 95% confidence
        interval for the slope, from $<<lower>>$ to $<<upper>>$, made with $t^* = <<t_star>>$.
      symbols: {b1: \hat\beta_1}
      steps:
        b1: (lower + upper) / 2
        margin: (upper - lower) / 2
        se: margin / t_star
      parts:
        - ask: What was the estimated slope?
          answer: b1
          decimals: 1
          mistakes:
            - name: gave the margin
              value: margin
              why: That is half the width. The estimate is the interval's midpoint.
          explain: The interval is symmetric about the estimate.
        - ask: What was its standard error?
          answer: se
          decimals: 2
          mistakes:
            - name: used the whole width
              value: (upper - lower) / t_star
              why: The interval reaches $t^*$ standard errors each way, so halve the width.
            - name: gave the margin
              value: margin
              why: That is $t^*$ standard errors. Divide it by $t^*$.
          explain: So the test of a zero slope has $t = <<round(b1 / se, 1)>>$.
        - ask: What follows about the two-sided p-value for a zero slope?
          hint: Is zero among the plausible slopes?
          choices:
            - text: It is below 0.05
              when: lower > 0 or upper < 0
              why: The interval contains zero, so the test at 5% cannot reject it.
            - text: It is above 0.05
              when: otherwise
              why: The interval leaves out zero, so the test at 5% rejects it.
            - text: Nothing, without the data
              why: The 95% interval holds exactly the slopes that the test at 5% does not reject.
          explain: >-
            The 95% interval <<if(lower * upper > 0, "leaves out", "contains")>> zero, so the test
            at 5% <<if(lower * upper > 0, "rejects", "does not reject")>> a zero slope.

  - id: infer.null.curved
    front: 'Can $y$ depend strongly on $x$ although the best straight line has a slope of zero?'
    back: 'Yes: a curved relationship can have no linear trend.'
    notes: >-
      Take $y = x^2$ with $x$ spread symmetrically about zero. The line is flat, yet $x$ determines
      $y$ exactly.
    tags: [misconception]
