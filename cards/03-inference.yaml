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

  - id: infer.null.curved
    front: 'Can $y$ depend strongly on $x$ although the best straight line has a slope of zero?'
    back: 'Yes: a curved relationship can have no linear trend.'
    notes: >-
      Take $y = x^2$ with $x$ spread symmetrically about zero. The line is flat, yet $x$ determines
      $y$ exactly.
    tags: [misconception]
