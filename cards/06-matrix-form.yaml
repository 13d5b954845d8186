deck: "Linear regression::06 Matrix form and geometry"
tags: [matrix-form]
cards:
  - id: matrix.model
    cloze: >-
      With response vector $y$, design matrix $X$ (the predictor values) and coefficient vector
      $\beta$, the linear model is $y =$ {{c1::$X\beta + \varepsilon$}}.
    notes: >-
      Row $i$ of this equation is the model for observation $i$. Both $y$ and the error vector
      $\varepsilon$ have $n$ entries.

  - id: matrix.design
    front: >-
      A model has $n$ observations, $p$ predictors and an intercept. What size is its design matrix
      $X$?
    back: '$n \times (p + 1)$'
    wrong:
      - '$n \times p$'
      - '$(p + 1) \times n$'
      - '$(p + 1) \times (p + 1)$'
    notes: >-
      There is a row for each observation and a column for each coefficient. It has full column rank
      when no column is a linear combination of the others.

  - id: matrix.design.ones
    front: What is in the column of the design matrix that belongs to the intercept?
    back: All ones.
    notes: 'Multiplying it by $\beta_0$ adds the same $\beta_0$ to every row.'

  - id: matrix.loss
    cloze: >-
      For response vector $y$ and design matrix $X$, least squares picks the coefficient vector $b$
      that minimises {{c1::$\|y - Xb\|^2$}}.
    notes: >-
      This squared length, also $(y - Xb)^\top (y - Xb)$, is the RSS. It is called the squared-error
      or $L_2$ objective.

  - id: matrix.loss.risk
    front: >-
      Empirical risk under squared error is $\mathrm{RSS} / n$. How do the coefficients that
      minimise it compare with those that minimise RSS?
    back: They are the same.
    notes: Dividing by a positive constant changes the smallest value but not where it is reached.
    tags: [misconception]

  - id: matrix.normal-equations
    cloze: >-
      For design matrix $X$ and response $y$, the least squares estimate $\hat\beta$ solves the
      normal equations: {{c1::$X^\top X \hat\beta = X^\top y$}}.
    notes: >-
      The gradient of $\|y - Xb\|^2$ is $-2 X^\top (y - Xb)$. Setting it to zero gives one equation
      for each coefficient.

  - id: matrix.solution
    cloze: >-
      For a design matrix $X$ of full column rank and response $y$, the least squares estimate is
      $\hat\beta =$ {{c1::$(X^\top X)^{-1} X^\top y$}}.
    notes: 'Multiply both sides of the normal equations by the inverse of $X^\top X$.'

  - id: matrix.solution.invertible
    front: >-
      What must be true of the columns of a design matrix $X$ for $X^\top X$ to be invertible?
    back: They must be linearly independent.
    notes: >-
      This is "full column rank": no column is a linear combination of the others. It needs at least
      as many rows as columns.

  - id: matrix.solution.live
    tags: [live]
    live:
      title: Coefficients from the normal equations
      draw:
        x: sort(distinct(-2, 4, 3))
      givens:
        X: cbind(1, x)
        y: integer(0, 8, 3)
      require: abs(beta[2]) > 0.2
      text: |
        Find $\hat\beta = (X^\top X)^{-1} X^\top y$ for

        $$X = <<X>>, \quad y = <<y>>$$
      symbols: {beta: \hat\beta}
      steps:
        A: t(X) %*% X
        v: t(X) %*% y
        beta: solve(A) %*% v
      parts:
        - ask: What is the slope, the second entry of $\hat\beta$?
          answer: beta[2]
          decimals: 2
          mistakes:
            - name: ignored the off-diagonal entries
              value: v[2] / A[2, 2]
              when: A[1, 2] != 0
              why: You inverted only the diagonal of $X^\top X$; that works only when $x$ is centred.
          explain: This $\hat\beta$ makes the residuals orthogonal to both columns of $X$.

  - id: matrix.in-practice
    front: >-
      Regression software fits by factorising the design matrix $X$ (a QR decomposition) instead of
      inverting $X^\top X$. What is the advantage of factorising?
    back: It loses less accuracy to rounding error
    wrong:
      - It gives estimates with less statistical bias
      - It gives estimates with smaller standard errors
      - It does not need the errors to be normal
    notes: >-
      In exact arithmetic both give the same answer. Forming $X^\top X$ squares the condition
      number, which measures how far rounding errors can be magnified, so use a fitting routine for
      real work.

  - id: matrix.hat
    cloze: >-
      For a design matrix $X$ of full column rank, the hat matrix is $H =$
      {{c1::$X (X^\top X)^{-1} X^\top$}}.
    notes: >-
      It comes from putting the formula for $\hat\beta$ into $X\hat\beta$. It is $n \times n$ and
      does not depend on the response.

  - id: matrix.fitted
    front: 'What do you get by multiplying the hat matrix $H$ by the response vector $y$?'
    back: 'The fitted values, $\hat y = Hy$.'
    notes: >-
      $H$ puts the hat on $y$, hence its name. Every fitted value is a weighted sum of the
      responses.

  - id: matrix.residuals
    cloze: >-
      In terms of the hat matrix $H$ and the response vector $y$, the residual vector is $e =$
      {{c1::$(I - H) y$}}.
    notes: 'It is $y - \hat y = y - Hy$, with $I$ the $n \times n$ identity matrix.'

  - id: matrix.projection-definition
    cloze: >-
      A square matrix is an orthogonal projection exactly when it is {{c1::symmetric}} and
      {{c2::idempotent}}.
    notes: >-
      Idempotent means $P^2 = P$, which makes it a projection. Symmetric means $P^\top = P$, which
      makes it project at right angles.

  - id: matrix.hat-symmetric
    front: 'What is the transpose of the hat matrix $H = X (X^\top X)^{-1} X^\top$?'
    back: '$H$ itself: it is symmetric.'
    notes: >-
      Transposing reverses the product: $H^\top = X ((X^\top X)^{-1})^\top X^\top$. The middle
      factor is unchanged, because $X^\top X$ is symmetric and so is its inverse.

  - id: matrix.hat-idempotent
    front: 'For the hat matrix $H = X (X^\top X)^{-1} X^\top$, what does $H^2$ simplify to?'
    back: '$H$ itself: it is idempotent.'
    notes: >-
      In $X (X^\top X)^{-1} X^\top X (X^\top X)^{-1} X^\top$, the middle $X^\top X$ cancels one
      inverse. Regressing the fitted values on $X$ again changes nothing.

  - id: matrix.hat-idempotent.trace
    front: >-
      A full-rank model has $p$ predictors and an intercept. What is the trace (the sum of the
      diagonal) of its hat matrix?
    back: '$p + 1$, the number of coefficients.'
    notes: >-
      Cycling the factors of $X (X^\top X)^{-1} X^\top$ keeps the trace and gives the identity
      matrix of size $p + 1$.

  - id: matrix.column-space
    front: >-
      Geometrically, how is the vector of fitted values $\hat y$ related to the response vector $y$
      and the design matrix $X$?
    back: 'It is the point in the column space of $X$ nearest to $y$: its orthogonal projection.'
    notes: >-
      The column space holds every vector $Xb$ that the model could fit. The squared distance from
      $y$ to it is the RSS.

  - id: matrix.column-space.orthogonal
    front: 'For design matrix $X$ and least squares residual vector $e$, what is $X^\top e$?'
    back: The zero vector.
    notes: >-
      This restates the normal equations. The residuals are at right angles to every column of $X$,
      and so to $\hat y$ as well.

  - id: matrix.mvn-density
    cloze: >-
      A $k$-dimensional normal with mean $\mu$ and covariance matrix $\Sigma$ has density
      $C \exp(-Q/2)$, where $C =$ {{c1::$(2\pi)^{-k/2} |\Sigma|^{-1/2}$}} and $Q =$
      {{c2::$(x - \mu)^\top \Sigma^{-1} (x - \mu)$}}.
    notes: >-
      Both exponents in $C$ are negative, and $|\Sigma|$ is the determinant. $\Sigma$ must be
      positive definite. With $k = 1$ this is the usual bell curve.

  - id: matrix.mvn-moments
    cloze: >-
      A multivariate normal distribution is fixed entirely by its {{c1::mean vector}} and its
      {{c2::covariance matrix}}.
    notes: >-
      They are written $\mu$ and $\Sigma$. The diagonal of $\Sigma$ holds the variances, and entry
      $(i, j)$ is the covariance of components $i$ and $j$.

  - id: matrix.error-vector
    cloze: >-
      If $n$ errors are independent and each is $N(0, \sigma^2)$, the error vector is multivariate
      normal with mean $0$ and covariance matrix {{c1::$\sigma^2 I$}}.
    notes: >-
      In short, $\varepsilon \sim N_n(0, \sigma^2 I)$. The equal diagonal says constant variance,
      and the zeros off it say no correlation.

  - id: matrix.error-vector.likelihood
    front: >-
      Maximum likelihood picks the coefficients under which the data have the highest density. With
      independent normal errors of equal variance, how do they compare with the least squares ones?
    back: They are the same.
    notes: >-
      The coefficients enter the log-likelihood only through $-\mathrm{RSS} / (2\sigma^2)$, so the
      largest likelihood is at the smallest RSS.

  - id: matrix.variance-rule
    cloze: >-
      For a fixed matrix $A$ and a random vector $z$, $\mathrm{Var}(Az) =$
      {{c1::$A \, \mathrm{Var}(z) \, A^\top$}}.
    notes: 'It is the matrix version of $\mathrm{Var}(az) = a^2 \, \mathrm{Var}(z)$.'

  - id: matrix.coefficient-covariance
    cloze: >-
      For a fixed design matrix $X$ and errors with covariance matrix $\sigma^2 I$, the least
      squares estimate has $\mathrm{Var}(\hat\beta) =$ {{c1::$\sigma^2 (X^\top X)^{-1}$}}.
    notes: >-
      Write $\hat\beta = Ay$ with $A = (X^\top X)^{-1} X^\top$. Its variance is
      $A (\sigma^2 I) A^\top$, and $A A^\top = (X^\top X)^{-1}$.

  - id: matrix.coefficient-covariance.normality
    front: >-
      Which assumption is **not** needed for the least squares result
      $\mathrm{Var}(\hat\beta) = \sigma^2 (X^\top X)^{-1}$?
    back: The errors are normal
    wrong:
      - The errors are uncorrelated
      - The errors have equal variance
      - 'The design $X$ is treated as fixed'
    notes: >-
      The derivation uses only $\mathrm{Var}(\varepsilon) = \sigma^2 I$ and a fixed $X$. Normality
      matters for exact tests and intervals.
    tags: [misconception]

  - id: matrix.coefficient-covariance.distribution
    front: >-
      With a fixed design $X$ and errors $\varepsilon \sim N_n(0, \sigma^2 I)$, what is the
      distribution of the least squares estimate $\hat\beta$?
    back: 'Multivariate normal, with mean $\beta$ and covariance matrix $\sigma^2 (X^\top X)^{-1}$.'
    notes: >-
      $\hat\beta$ is a fixed linear map of the normal vector $y$, so it is normal too. Exact tests
      and intervals rest on this.

  - id: matrix.sigma-estimate
    cloze: >-
      With $n$ observations, $p$ predictors and an intercept, the usual unbiased estimate of the
      error variance is $\hat\sigma^2 =$ {{c1::$\mathrm{RSS} / (n - p - 1)$}}.
    notes: >-
      The expected RSS is $\sigma^2$ times the trace of $I - H$, which is $n - p - 1$. The square
      root, $\hat\sigma$, is the residual standard error.

  - id: matrix.sigma-estimate.standard-errors
    front: >-
      How do you get the coefficients' standard errors from the matrix
      $\hat\sigma^2 (X^\top X)^{-1}$?
    back: Take the square roots of its diagonal entries.
    notes: >-
      The diagonal holds estimated variances, the intercept's first. The other entries are
      covariances between estimates.

  - id: matrix.residuals.covariance
    front: >-
      The errors of a correct model have covariance matrix $\sigma^2 I$. With hat matrix $H$, what
      is the covariance matrix of the residuals?
    back: '$\sigma^2 (I - H)$'
    wrong:
      - '$\sigma^2 I$'
      - '$\sigma^2 H$'
      - '$\sigma^2 (I + H)$'
    notes: >-
      Apply the variance rule to $e = (I - H) y$; $I - H$ is symmetric and idempotent. So residuals
      are correlated and unequal in variance even when the errors are not.
    tags: [misconception]
