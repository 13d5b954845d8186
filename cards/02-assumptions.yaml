deck: "Linear regression::02 Assumptions and sampling"
tags: [assumptions]
cards:
  - id: assume.linearity
    front: >-
      What does the linearity assumption say about the effect of one more unit of $x$ in
      $y = \beta_0 + \beta_1 x + \varepsilon$?
    back: 'The mean response changes by the same amount at every value of $x$.'
    notes: >-
      Going from 1 to 2 adds $\beta_1$, and so does going from 100 to 101. Diminishing returns break
      this.

  - id: assume.zero-mean
    cloze: >-
      Linear regression assumes that each error has expected value $E(\varepsilon_i) =$ {{c1::$0$}}.
    notes: >-
      The line is then right on average. A constant non-zero mean could not be told apart from the
      intercept.

  - id: assume.exogeneity
    front: Exogeneity (a regression assumption)
    back: >-
      The errors have mean zero whatever the predictors' values: $E(\varepsilon \mid X) = 0$
    reverse: true
    notes: >-
      The predictors tell you nothing about the mean of the error. It fails when something left in
      the error, such as an omitted cause, is related to a predictor.

  - id: assume.independence
    front: >-
      Which regression assumption does $\mathrm{Cov}(\varepsilon_i, \varepsilon_j) = 0$ for
      $i \ne j$ express?
    back: The errors are uncorrelated with one another
    wrong:
      - The errors are uncorrelated with the predictor
      - The errors all have the same variance
      - The errors all have a mean of zero
    notes: >-
      Independent errors satisfy it: one case's error says nothing of another's. Repeated
      measurements on one person often break it.

  - id: assume.homoscedasticity
    front: >-
      What one word names the assumption that every error has the same variance,
      $\mathrm{Var}(\varepsilon_i) = \sigma^2$?
    back: homoscedasticity
    typed: true
    accept:
      - homoskedasticity
      - homoscedastic
      - homoskedastic
      - homogeneity of variance
    notes: >-
      It means "same scatter": the points spread equally about the line at every $x$. The spelling
      with a k is also right.

  - id: assume.normality
    cloze: >-
      For exact tests and intervals, linear regression assumes that the errors are independent draws
      from the distribution {{c1::$N(0, \sigma^2)$}}.
    notes: >-
      This is often written "i.i.d. normal", for independent and identically distributed. Computing
      the least squares line does not need it.

  - id: assume.normality.of-what
    front: What does the normality assumption of linear regression apply to?
    back: The errors
    wrong:
      - The predictor's values
      - 'The responses, pooled over all $x$'
      - The fitted values
    notes: >-
      The response is normal at each fixed $x$, but pooled over all $x$ it may be skewed or have two
      peaks. The predictor may have any distribution.

  - id: assume.exogeneity.residuals
    front: >-
      The residuals of a least squares fit with an intercept have zero correlation with the
      predictor. What does that say about exogeneity?
    back: Nothing, because least squares always makes it zero
    wrong:
      - It holds, because the residuals estimate the errors
      - It holds, provided that the sample is large enough
      - It fails, because some correlation is to be expected
    notes: >-
      Minimising RSS forces $\sum e_i = 0$ and $\sum x_i e_i = 0$, however wrong the model. The
      assumption is about the unseen errors.
    tags: [misconception]

  - id: sampling.population-line
    front: Population regression line
    back: 'The true line $\beta_0 + \beta_1 x$, which is fixed but never observed'
    reverse: true
    notes: >-
      It gives the mean response at each $x$ in the whole population. A sample only lets us estimate
      it.

  - id: sampling.sample-line
    front: >-
      You draw a fresh sample from the same population. Which changes: the population regression
      line or the least squares line?
    back: Only the least squares line
    wrong:
      - Only the population line
      - Both of the lines
      - Neither of the lines
    notes: >-
      The estimates $\hat\beta_0$ and $\hat\beta_1$ are computed from random data, so they are
      random too. The true $\beta_0$ and $\beta_1$ are constants.

  - id: sampling.unbiased
    cloze: >-
      An estimator $\hat\theta$ of a parameter $\theta$ is unbiased when
      {{c1::$E(\hat\theta) = \theta$}}.
    notes: >-
      Over all possible samples it is neither too high nor too low on average. One estimate can
      still be far off.

  - id: sampling.ols-unbiased
    front: 'The least squares slope $\hat\beta_1$ is unbiased. What does that promise?'
    back: 'Its mean over all possible samples equals $\beta_1$'
    wrong:
      - 'Its mean over any ten samples equals $\beta_1$'
      - 'Its value in any large sample equals $\beta_1$'
      - Its variance over all possible samples is zero
    notes: >-
      Unbiasedness is about the expected value, $E(\hat\beta_1) = \beta_1$, and the same holds for
      the intercept. The average of a few estimates still misses by chance.

  - id: sampling.ols-unbiased.omitted
    front: Which of these biases a least squares slope?
    back: 'Omitting a relevant variable that is correlated with $x$'
    wrong:
      - Having errors that are skewed instead of normal
      - 'Having errors whose variance grows along with $x$'
      - Fitting the line to a sample of only a few points
    notes: >-
      The omitted variable becomes part of the error, so $E(\varepsilon \mid X) = 0$ fails and $x$
      takes the credit for part of its effect. The other three leave the slope right on average.
    tags: [misconception]

  - id: sampling.ols-unbiased.gauss-markov
    cloze: >-
      Gauss–Markov theorem: if the errors have mean zero, equal variance and no correlation, least
      squares has the smallest {{c1::variance}} among all {{c2::linear unbiased}} estimators of the
      coefficients.
    notes: >-
      OLS is "BLUE", the best linear unbiased estimator, where linear means a weighted sum of the
      responses. Normality is not needed.

  - id: sampling.standard-error
    front: Standard error (SE)
    back: The standard deviation of an estimator over repeated samples
    reverse: true
    notes: It says how much an estimate would move if the study were run again.

  - id: sampling.standard-error.bias
    front: >-
      When is an estimator's standard error also its root-mean-square distance from the true value?
    back: When the estimator is unbiased.
    notes: >-
      A standard error is spread about the estimator's own mean. Mean squared error is variance plus
      squared bias, so a biased estimator can be steady and still far off.
    tags: [misconception]

  - id: sampling.mean-variance
    cloze: >-
      The mean $\hat\mu$ of $n$ independent draws, each with variance $\sigma^2$, has
      $\mathrm{Var}(\hat\mu) =$ {{c1::$\sigma^2 / n$}}.
    notes: >-
      The sum has variance $n\sigma^2$, and dividing it by $n$ divides the variance by $n^2$. The
      standard error is $\sigma / \sqrt{n}$.

  - id: sampling.mean-conditions
    front: 'Which condition on $n$ draws is enough for their mean to have variance $\sigma^2 / n$?'
    back: 'They are uncorrelated, each with variance $\sigma^2$'
    wrong:
      - 'They are all normal, each with variance $\sigma^2$'
      - 'They share one mean, each with variance $\sigma^2$'
      - 'They number over 30, each with variance $\sigma^2$'
    notes: >-
      The variance of a sum includes every covariance, so these must vanish. Independent draws from
      one distribution with finite variance qualify, whatever its shape.

  - id: sampling.mean-variance.live
    tags: [live]
    live:
      title: Variance and standard error of a mean
      stories:
        - {what: weights, rows: loaves, unit: g, low: 8, high: 20}
        - {what: heights, rows: adults, unit: cm, low: 6, high: 10}
        - {what: lengths, rows: phone calls, unit: seconds, low: 20, high: 45}
        - {what: volumes, rows: bottles of juice, unit: ml, low: 4, high: 12}
      givens:
        sigma: integer(low, high)
        n: pick(5, 8, 10, 12, 15, 20, 24, 30, 40, 50)
      text: >-
        The <<what>> of <<rows>> have a standard deviation of <<sigma>> <<unit>>. You measure <<n>>
        of them, chosen independently, and take the mean.
      symbols: {variance: '\mathrm{Var}(\hat\mu)', se: '\mathrm{SE}(\hat\mu)'}
      steps:
        variance: sigma^2 / n
        se: sqrt(variance)
      parts:
        - ask: What is the variance of that mean?
          answer: variance
          also: (sigma / sqrt(n))^2
          decimals: 2
          mistakes:
            - name: did not square sigma
              value: sigma / n
              why: You were given a standard deviation. Square it to get a variance.
            - name: gave the standard error
              value: sigma / sqrt(n)
              why: That is the standard error. The variance is its square.
            - name: divided by n - 1
              value: sigma^2 / (n - 1)
              when: n <= 30
              why: Divide by $n$. The divisor $n - 1$ is for estimating $\sigma^2$, which is given.
          explain: Averaging cuts the variance of one draw, <<sigma^2>>, by a factor of <<n>>.
        - ask: What is its standard error?
          answer: se
          also: sigma / sqrt(n)
          decimals: 2
          unit: <<unit>>
          mistakes:
            - name: left out the square root
              value: variance
              why: That is the variance. A standard error is its square root.
            - name: divided by n, not its root
              value: sigma / n
              why: The standard deviation shrinks by $\sqrt{n}$, not by $n$.
          explain: >-
            From one sample of <<n>> to the next, the mean typically lands about <<round(se, 1)>>
            <<unit>> from the true mean.

  - id: sampling.sample-size
    front: >-
      About how many times as much data of the same kind does it take to halve a standard error?
    back: Four times as much.
    notes: 'Standard errors shrink in proportion to $1 / \sqrt{n}$.'

  - id: sampling.sample-size.live
    tags: [live]
    live:
      title: The sample size for a wanted standard error
      stories:
        - {rows: commuters, what: mean journey time, unit: minutes, sigma: 16, scale: 0.2}
        - {rows: trout, what: mean weight, unit: g, sigma: 130, scale: 2}
        - {rows: households, what: mean daily water use, unit: litres, sigma: 110, scale: 2}
        - {rows: patients, what: mean blood pressure, unit: mmHg, sigma: 15, scale: 0.2}
      draw:
        factor: pick(1.5, 2, 2.5, 3, 4, 5)
        size: 4 * integer(3, 15)
        wanted: scale * ceiling(sigma / sqrt(size) / factor / scale)
      givens:
        n: size
        se_now: round(wanted * factor, 1)
        se_goal: round(wanted, 1)
      text: >-
        A pilot study of <<n>> <<rows>> estimates their <<what>> with a standard error of <<se_now>>
        <<unit>>. The main study will sample in the same way, and aims for <<se_goal>> <<unit>>.
      symbols: {n_new: 'n_{\mathrm{main}}', se_now: '\mathrm{SE}_{\mathrm{pilot}}',
                se_goal: '\mathrm{SE}_{\mathrm{main}}'}
      steps:
        k:
          value: se_now / se_goal
          note: A standard error $k$ times smaller takes $k^2$ times the data.
        n_new: n * k^2
      parts:
        - ask: How many <<rows>> does the main study need?
          answer: n_new
          also:
            - (se_now * sqrt(n) / se_goal)^2
            - se_now^2 * n / se_goal^2
          decimals: 0
          mistakes:
            - name: did not square the ratio
              value: n * k
              why: A standard error falls with $\sqrt{n}$, so square the ratio.
            - name: took the root of the ratio
              value: n * sqrt(k)
              why: It is $\sqrt{n}$ that must grow by the ratio, so $n$ grows by its square.
            - name: inverted the ratio
              value: n / k^2
              why: A smaller standard error needs more data, not less.
          explain: >-
            Precision is costly: dividing the standard error by <<k>> takes <<k^2>> times as many
            <<rows>>.

  - id: sampling.slope-se
    cloze: >-
      With error variance $\sigma^2$ and $S_{xx} = \sum (x_i - \bar x)^2$, the least squares slope
      has variance $\mathrm{SE}(\hat\beta_1)^2 =$ {{c1::$\sigma^2 / S_{xx}$}}.
    notes: >-
      The slope is $\sum (x_i - \bar x) y_i / S_{xx}$, a weighted sum of uncorrelated responses
      whose squared weights add up to $1 / S_{xx}$.

  - id: sampling.slope-se.live
    tags: [live]
    live:
      title: Standard error of a slope from the x values
      stories:
        - {who: A chemist, y_is: yield, x_is: reaction time, x_unit: hours, unit: g, noise: 2}
        - {who: A grower, y_is: plant height, x_is: fertiliser, x_unit: grams, unit: cm, noise: 4}
        - {who: An engineer, y_is: a spring's length, x_is: its load, x_unit: kg, unit: mm,
           noise: 1.5}
      draw:
        first: distinct(1, 9, 4)
        last: 5 * integer(1, 2) - mod(sum(first), 5)
      givens:
        x: sort(c(first, last))
        sigma: round(noise * uniform(0.7, 1.6), 1)
      text: >-
        <<who>> will regress <<y_is>> on <<x_is>>, from five measurements, at <<x>> <<x_unit>>.
        The errors are independent, with standard deviation $\sigma = <<sigma>>$ <<unit>>.
      symbols: {se: '\mathrm{SE}(\hat\beta_1)'}
      steps:
        x_bar: mean(x)
        sxx: sum((x - x_bar)^2)
        se: sigma / sqrt(sxx)
      parts:
        - ask: What is $S_{xx}$?
          answer: sxx
          exact: true
          mistakes:
            - name: did not centre x
              value: sum(x^2)
              why: Subtract the mean from each $x$ before squaring.
            - name: gave the variance
              value: sxx / (length(x) - 1)
              why: That is the sample variance of $x$. $S_{xx}$ is the sum, with no divisor.
          explain: $S_{xx}$ measures how widely the design spreads $x$.
        - ask: What is the standard error of the slope?
          answer: se
          also: sqrt(sigma^2 / sxx)
          decimals: 2
          mistakes:
            - name: left out the square root
              value: sigma^2 / sxx
              why: That is the slope's variance. Take its square root.
            - name: did not square sigma
              value: sqrt(sigma / sxx)
              why: The variance is $\sigma^2 / S_{xx}$, so square $\sigma$ under the root.
            - name: used the formula for a mean
              value: sigma / sqrt(length(x))
              why: That is the standard error of a mean. A slope's depends on the spread of $x$.
          explain: >-
            Over repeats of the experiment, the fitted slope typically misses the true one by about
            <<round(se, 2)>>. This is known before any $y$ is measured.

  - id: sampling.intercept-se
    cloze: >-
      With $n$ points, error variance $\sigma^2$ and $S_{xx} = \sum (x_i - \bar x)^2$, the least
      squares intercept has variance $\mathrm{SE}(\hat\beta_0)^2 =$
      {{c1::$\sigma^2 (1/n + \bar x^2 / S_{xx})$}}.
    notes: >-
      The first term is uncertainty in the line's height at $\bar x$. The second is uncertainty in
      the slope, carried from $\bar x$ back to zero.

  - id: sampling.intercept-se.live
    tags: [live]
    live:
      title: Standard error of an intercept
      stories:
        - {y_is: journey time, x_is: distance, rows: bus trips, unit: minutes, noise: 8}
        - {y_is: shell length, x_is: age, rows: mussels, unit: mm, noise: 4}
        - {y_is: the fare, x_is: distance, rows: taxi rides, unit: euros, noise: 3}
      givens:
        n: pick(8, 10, 16, 20, 25)
        x_bar: integer(3, 7)
        sxx: 5 * round(n * x_bar^2 * uniform(0.03, 0.07))
        sigma: round(noise * uniform(0.7, 1.4))
      text: >-
        For <<n>> <<rows>>, <<y_is>> ($y$) is regressed on <<x_is>> ($x$), with $\bar x = <<x_bar>>$
        and $S_{xx} = <<sxx>>$. The errors are independent, with standard deviation
        $\sigma = <<sigma>>$ <<unit>>.
      symbols: {variance: '\mathrm{Var}(\hat\beta_0)', se: '\mathrm{SE}(\hat\beta_0)'}
      steps:
        variance: sigma^2 * (1 / n + x_bar^2 / sxx)
        se: sqrt(variance)
      parts:
        - ask: What is the standard error of the intercept?
          answer: se
          also: sigma * sqrt(1 / n + x_bar^2 / sxx)
          decimals: 2
          mistakes:
            - name: left out the square root
              value: variance
              why: That is the intercept's variance. Take its square root.
            - name: left out 1/n
              value: sigma * sqrt(x_bar^2 / sxx)
              why: Add $1/n$, for the uncertainty in the line's height at $\bar x$.
            - name: did not square the mean
              value: sigma * sqrt(1 / n + x_bar / sxx)
              why: The second term has $\bar x^2$ on top.
            - name: gave the slope's standard error
              value: sigma / sqrt(sxx)
              why: That is the standard error of the slope.
          explain: >-
            Were $\bar x$ zero, it would be only <<round(sigma / sqrt(n), 2)>> <<unit>>. It is larger
            because the slope's uncertainty is carried from $x = <<x_bar>>$ back to zero.

  - id: sampling.x-spread
    front: >-
      The sample size and the error variance stay the same, but the $x$ values are spread twice as
      far from their mean. What happens to the slope's standard error?
    back: It is halved
    wrong:
      - It is doubled
      - It is quartered
      - It is unchanged
    notes: >-
      $S_{xx}$ becomes four times as large, and $\mathrm{SE}(\hat\beta_1) = \sigma / \sqrt{S_{xx}}$.
      A wide base pins a line down better.

  - id: sampling.x-spread.live
    tags: [live]
    live:
      title: Which design pins the slope down better?
      stories:
        - {y_is: pain relief, x_is: the dose in mg, start: 20}
        - {y_is: germination time, x_is: the temperature in °C, start: 17}
        - {y_is: a loaf's volume, x_is: minutes of kneading, start: 11}
      draw:
        centres: start + distinct(-3, 4, 2)
        outer: distinct(3, 7, 2)
        inner: '[integer(1, outer[1]), integer(1, outer[2])]'
      givens:
        x_A: centres[1] + [-outer[1], -inner[1], inner[1], outer[1]]
        x_B: centres[2] + [-outer[2], -inner[2], inner[2], outer[2]]
      require: abs(log(ratio)) > 0.1
      text: |
        An experiment will regress <<y_is>> ($y$) on <<x_is>> ($x$).

        There are two plans for four values of $x$, with the same error variance.

        - Plan A: <<x_A>>
        - Plan B: <<x_B>>
      symbols: {s_A: 'S_{xx}(A)', s_B: 'S_{xx}(B)', m_A: \bar x_A, m_B: \bar x_B,
                ratio: '\mathrm{SE}_A / \mathrm{SE}_B'}
      steps:
        m_A: mean(x_A)
        s_A: sum((x_A - m_A)^2)
        m_B: mean(x_B)
        s_B: sum((x_B - m_B)^2)
        ratio:
          value: sqrt(s_B / s_A)
          note: Each standard error is $\sigma / \sqrt{S_{xx}}$, and $\sigma$ cancels.
      parts:
        - ask: Which plan gives the slope the smaller standard error?
          hint: Compare the two values of $S_{xx}$.
          choices:
            - text: Plan A
              when: s_A > s_B
              why: Look at how far the values lie from their own mean, not at how large they are.
            - text: Plan B
              when: s_B > s_A
              why: Look at how far the values lie from their own mean, not at how large they are.
            - text: Neither, as both have four points
              why: The spread of $x$ counts too, through $S_{xx}$.
          explain: The plan with the larger $S_{xx}$ gives the line a wider base to stand on.
        - ask: What is plan A's standard error divided by plan B's?
          answer: ratio
          also: sqrt(s_B) / sqrt(s_A)
          decimals: 2
          mistakes:
            - name: left out the square root
              value: s_B / s_A
              why: That is the ratio of the variances. Take its square root.
            - name: inverted the ratio
              value: sqrt(s_A / s_B)
              why: $S_{xx}$ is in the denominator, so the larger $S_{xx}$ has the smaller error.
          explain: >-
            For the same four measurements, plan <<if(ratio < 1, "A", "B")>> has a standard error
            <<percent(round(1 - min(ratio, 1 / ratio), 2))>> smaller.
