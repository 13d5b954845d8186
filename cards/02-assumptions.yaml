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

  - id: sampling.sample-size
    front: >-
      About how many times as much data of the same kind does it take to halve a standard error?
    back: Four times as much.
    notes: 'Standard errors shrink in proportion to $1 / \sqrt{n}$.'

  - id: sampling.slope-se
    cloze: >-
      With error variance $\sigma^2$ and $S_{xx} = \sum (x_i - \bar x)^2$, the least squares slope
      has variance $\mathrm{SE}(\hat\beta_1)^2 =$ {{c1::$\sigma^2 / S_{xx}$}}.
    notes: >-
      The slope is $\sum (x_i - \bar x) y_i / S_{xx}$, a weighted sum of uncorrelated responses
      whose squared weights add up to $1 / S_{xx}$.

  - id: sampling.intercept-se
    cloze: >-
      With $n$ points, error variance $\sigma^2$ and $S_{xx} = \sum (x_i - \bar x)^2$, the least
      squares intercept has variance $\mathrm{SE}(\hat\beta_0)^2 =$
      {{c1::$\sigma^2 (1/n + \bar x^2 / S_{xx})$}}.
    notes: >-
      The first term is uncertainty in the line's height at $\bar x$. The second is uncertainty in
      the slope, carried from $\bar x$ back to zero.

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
