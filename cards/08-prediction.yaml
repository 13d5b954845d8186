deck: "Linear regression::08 Prediction"
tags: [prediction]
cards:
  - id: predict.point
    cloze: >-
      A new case has predictor vector $x_0$, starting with a 1 for the intercept. With estimates
      $\hat\beta$, its point prediction is $\hat y_0 =$ {{c1::$x_0^\top \hat\beta$}}.
    notes: >-
      That is, put its values into the fitted equation. The same number estimates the mean response
      at $x_0$ and predicts one new response there.

  - id: predict.uncertainty
    cloze: >-
      A regression prediction can miss for three reasons: the {{c1::coefficients}} are only
      estimates, the {{c2::form of the model}} may be wrong, and each new case has its own
      {{c3::random error}}.
    notes: >-
      More data helps with the first, and a better model with the second. Neither removes the third.

  - id: predict.reducible
    front: Irreducible error
    back: The part of prediction error that would remain even if the true mean function were known
    reverse: true
    notes: >-
      It comes from the noise $\varepsilon$ and has variance $\sigma^2$. Reducible error is the gap
      between the fitted function and the true one.

  - id: predict.model-bias
    front: In prediction from a linear model, what is model bias?
    back: The error from using a linear form when the true relationship is more complex.
    notes: 'More data does not cure it: the fit only settles on the best linear approximation.'

  - id: predict.confidence-interval
    cloze: >-
      A fit has design matrix $X$, residual standard error $\hat\sigma$ and t quantile $t^*$. Let
      $h_0 = x_0^\top (X^\top X)^{-1} x_0$. The confidence interval for the mean response at $x_0$
      is $\hat y_0 \pm t^* \times$ {{c1::$\hat\sigma \sqrt{h_0}$}}.
    notes: >-
      The variance of $x_0^\top \hat\beta$ is $\sigma^2 h_0$. The t quantile $t^*$ is on the
      residual degrees of freedom.

  - id: predict.confidence-interval.narrowest
    front: >-
      In simple linear regression, at which $x$ is the confidence interval for the mean response
      narrowest?
    back: 'At the sample mean, $\bar x$.'
    notes: >-
      With one predictor, $h_0 = 1/n + (x_0 - \bar x)^2 / S_{xx}$. An error in the slope matters
      more the further you go from the centre.

  - id: predict.prediction-interval
    cloze: >-
      A fit has design matrix $X$, residual standard error $\hat\sigma$ and t quantile $t^*$. Let
      $h_0 = x_0^\top (X^\top X)^{-1} x_0$. The prediction interval for one new response at $x_0$ is
      $\hat y_0 \pm t^* \times$ {{c1::$\hat\sigma \sqrt{1 + h_0}$}}.
    notes: >-
      The new case's error, with variance $\sigma^2$, is independent of the fitted value, with
      variance $\sigma^2 h_0$. So the variances add.

  - id: predict.why-wider
    front: >-
      Why is a prediction interval wider than the confidence interval for the mean response, at the
      same point and level?
    back: It alone allows for the new case's own error
    wrong:
      - It alone allows for a wrong form of model
      - It alone allows for error in the coefficients
      - It uses a t quantile on fewer degrees of freedom
    notes: >-
      Both have the same centre and t quantile, and both allow for estimated coefficients. A single
      case also scatters about its mean.

  - id: predict.why-wider.limit
    front: >-
      As the sample grows without limit, which shrinks to zero width: the confidence interval for a
      mean response, or the prediction interval?
    back: Only the confidence interval
    wrong:
      - Only the prediction interval
      - Both of the intervals
      - Neither of the intervals
    notes: >-
      The mean can be learnt exactly, but the noise remains. A 95% prediction interval tends to the
      true mean $\pm 1.96\sigma$.

  - id: predict.model-bias.reducible
    front: Does model bias count as reducible or irreducible error?
    back: Reducible.
    notes: >-
      A better form of model can remove it, just as more data can reduce the error in the
      coefficients. Only the noise is irreducible.
    tags: [misconception]

  - id: predict.model-bias.intervals
    front: >-
      Which allows for model bias: the confidence interval for a mean response, or the prediction
      interval?
    back: Neither of the intervals
    wrong:
      - Only the prediction interval
      - Only the confidence interval
      - Both of the intervals
    notes: >-
      Both are derived by assuming that the model's form is right. Where a line is fitted to a
      curve, both are centred in the wrong place.
    tags: [misconception]
