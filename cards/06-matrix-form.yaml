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

  - id: matrix.design.live
    tags: [live]
    live:
      title: The size of a design matrix
      stories:
        - {rows: flats, y: rent, names: [floor area, age, storey, ceiling height, room count, distance to town]}
        - {rows: patients, y: blood pressure, names: [age, weight, pulse, salt intake, hours of sleep, height]}
        - {rows: lakes, y: algal growth, names: [depth, area, temperature, acidity, nitrate, altitude]}
      draw:
        k: integer(2, 6)
      givens:
        n: integer(18, 120)
        predictors: sample(names, k)
      text: >-
        A model with an intercept predicts the <<y>> of <<n>> <<rows>> from these numeric
        variables: <<predictors>>.
      steps:
        p: length(predictors)
        columns: {value: p + 1, note: 'One column for each predictor, and a column of ones:'}
        entries: n * columns
      parts:
        - ask: How many columns has the design matrix $X$?
          answer: columns
          hint: $X$ has a column for each coefficient of the model.
          exact: true
          mistakes:
            - name: left out the intercept
              value: p
              why: The intercept has a column too, filled with ones.
            - name: counted the response
              value: p + 2
              why: The response is the vector $y$. It is no part of $X$.
          explain: There is a column for each coefficient.
        - ask: How many entries has $X$ in all?
          answer: entries
          hint: $X$ has a row for each observation.
          exact: true
          mistakes:
            - name: took the design matrix to be square
              value: columns^2
              why: That is the size of $X^\top X$. $X$ itself has a row for each observation.
          explain: $X$ is <<n>> by <<columns>>, with a row for each of the <<rows>>.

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

  - id: matrix.normal-equations.live
    tags: [live]
    live:
      title: Set up the normal equations
      stories:
        - {x_label: Weeks, y_label: Height (cm)}
        - {x_label: Staff, y_label: Orders packed}
        - {x_label: Lessons, y_label: Quiz score}
      givens:
        x: sort(distinct(1, 7, 4))
        y: x + integer(1, 5, 4)
      text: |
        A line with an intercept is fitted to these data, with $x$ on the left.

        <<table(x, y)>>

        Its normal equations have the form

        $$\begin{bmatrix} 4 & a \\ a & b \end{bmatrix} \hat\beta = \begin{bmatrix} <<sum(y)>> \\ c \end{bmatrix}$$
      steps:
        a: {value: sum(x), note: 'The matrix is $X^\top X$. The column of ones times the column of $x$:'}
        b: {value: sum(x^2), note: 'The column of $x$ times itself:'}
        xy: {value: sum(x * y), note: 'The right side is $X^\top y$. The column of $x$ times $y$:'}
      symbols: {xy: c}
      parts:
        - ask: What is $a$?
          answer: a
          exact: true
          mistakes:
            - name: gave the mean for the sum
              value: mean(x)
              why: A matrix product adds up its terms and does not divide by $n$.
          explain: $X^\top X$ is symmetric, so this sum stands on both sides of the diagonal.
        - ask: What is $b$?
          answer: b
          exact: true
          mistakes:
            - name: squared the sum
              value: sum(x)^2
              why: Square each $x$ first, and then add.
          explain: The diagonal of $X^\top X$ holds each column's sum of squares.
        - ask: What is $c$?
          answer: xy
          exact: true
          mistakes:
            - name: multiplied the sums
              value: sum(x) * sum(y)
              why: Multiply $x$ by $y$ in each row first, and then add.
          explain: Solving the two equations gives the least squares intercept and slope.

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
      require: abs(slope) > 0.2
      text: |
        A model is fitted by least squares, with this design matrix and response.

        $$X = <<X>>, \quad y = <<y>>$$
      symbols: {slope: \hat\beta_1}
      steps:
        A: {value: t(X) %*% X, note: 'The normal equations are $A\hat\beta = v$, where'}
        v: t(X) %*% y
        D:
          value: A[1, 1] * A[2, 2] - A[1, 2]^2
          note: 'To invert $A$, swap its diagonal entries, negate the others, and divide by its determinant:'
        slope:
          value: (A[1, 1] * v[2] - A[1, 2] * v[1]) / D
          note: 'The slope is the second row of $A^{-1}$ times $v$:'
      parts:
        - ask: What is the slope, the second entry of $\hat\beta$?
          answer: slope
          also:
            - (solve(A) %*% v)[2]
            - sum((X[, 2] - mean(X[, 2])) * (y - mean(y))) / sum((X[, 2] - mean(X[, 2]))^2)
          hint: Work out $X^\top X$ and $X^\top y$, then solve $X^\top X \hat\beta = X^\top y$.
          decimals: 2
          mistakes:
            - name: ignored the off-diagonal entries
              value: v[2] / A[2, 2]
              when: A[1, 2] != 0
              why: You inverted only the diagonal of $X^\top X$; that works only when $x$ is centred.
            - name: left out the determinant
              value: A[1, 1] * v[2] - A[1, 2] * v[1]
              why: The inverse of a 2 by 2 matrix is divided by its determinant, here <<D>>.
          explain: No other intercept and slope give a smaller RSS.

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

  - id: matrix.hat.live
    tags: [live]
    live:
      title: An entry of the hat matrix
      draw:
        x: sort(distinct(-2, 4, 3))
        rows: distinct(1, 3, 2)
      givens:
        X: cbind(1, x)
        d: 3 * sum(x^2) - sum(x)^2
        M: '[[sum(x^2), 0 - sum(x)], [0 - sum(x), 3]]'
        i: rows[1]
        j: pick(rows)
      require: abs(h) > 0.05
      text: |
        A straight line is fitted to three points.

        $$X = <<X>>, \quad (X^\top X)^{-1} = \frac{1}{<<d>>} <<M>>$$
      symbols: {h: 'h_{ij}'}
      steps:
        u:
          value: X[i, ]
          note: >-
            $H = X (X^\top X)^{-1} X^\top$, so one entry needs only rows $i = <<i>>$ and
            $j = <<j>>$ of $X$. Write the inverse as $M / d$.
        v: X[j, ]
        w: M %*% v
        h: sum(u * w) / d
      parts:
        - ask: What is the entry in row <<i>>, column <<j>> of the hat matrix $H$?
          answer: h
          also: [sum(u * ((M / d) %*% v))]
          decimals: 2
          hint: >-
            $H = X (X^\top X)^{-1} X^\top$. Multiply row <<i>> of $X$, the inverse, and row <<j>> of
            $X$ written as a column.
          mistakes:
            - name: left out the determinant
              value: sum(u * w)
              why: The inverse includes the factor 1/<<d>>.
            - name: ignored the off-diagonal entries
              value: (M[1, 1] + u[2] * v[2] * M[2, 2]) / d
              when: M[1, 2] * (u[2] + v[2]) != 0
              why: All four entries of the inverse take part in the product.
          explain: >-
            If $y_<<j>>$ rose by 1, the fitted value $\hat y_<<i>>$ would change by this much.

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

  - id: matrix.residuals.live
    tags: [live]
    live:
      title: A fitted value and a residual from the hat matrix
      draw:
        far: integer(2, 3)
        X: cbind(1, shuffle([-far, -1, 1, far]))
      givens:
        H: round(X %*% solve(t(X) %*% X) %*% t(X), 2)
        y: integer(1, 9, 4)
        i: integer(1, 4)
      require: abs(e_i) > 0.2
      text: |
        A regression on four observations has this hat matrix and response.

        $$H = <<H>>, \quad y = <<y>>$$
      steps:
        h: {value: 'H[i, ]', note: '$\hat y = Hy$, so only row <<i>> of $H$ is needed.'}
        y_hat_i: sum(h * y)
        e_i: y[i] - y_hat_i
      parts:
        - ask: What is the fitted value of observation <<i>>?
          answer: y_hat_i
          hint: $\hat y = Hy$. Multiply row <<i>> of $H$ by $y$, entry by entry, and add.
          decimals: 2
          mistakes:
            - name: ignored the off-diagonal entries
              value: H[i, i] * y[i]
              why: Every response counts. Multiply the whole of row <<i>> by $y$.
          explain: A fitted value is a weighted sum of all the responses, with weights that add to 1.
        - ask: What is its residual?
          answer: e_i
          decimals: 2
          mistakes:
            - name: ignored the off-diagonal entries
              value: (1 - H[i, i]) * y[i]
              why: $e = (I - H)y$ uses the whole row of $I - H$, not just its diagonal entry.
          explain: >-
            This is entry <<i>> of $(I - H)y$. The point lies <<if(e_i > 0, "above", "below")>> the fit.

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

  - id: matrix.variance-rule.live
    tags: [live]
    live:
      title: The variance of a linear combination
      stories:
        - {z: a student's marks on two papers, w: The weighted total, way: 1}
        - {z: a stall's daily sales of two kinds of cake, w: The day's profit, way: 1}
        - {z: the readings of two sensors, w: The corrected signal, way: -1}
        - {z: two estimated coefficients, w: A weighted difference, way: -1}
      draw:
        variances: distinct(3, 9, 2)
        covariance: pick(-2, -1, 1, 2, 3)
      givens:
        S: '[[variances[1], covariance], [covariance, variances[2]]]'
        a: integer(2, 4)
        b: way * integer(2, 5)
      require: a != abs(b)
      text: |
        The random vector $z$ holds <<z>>. <<w>> is $w = <<a>>z_1 + <<b>>z_2$, and

        $$\mathrm{Var}(z) = \Sigma = <<S>>$$
      symbols: {S: \Sigma, variance: '\mathrm{Var}(w)'}
      steps:
        variance:
          value: a^2 * S[1, 1] + b^2 * S[2, 2] + 2 * a * b * S[1, 2]
          note: 'Here $w = Az$ for the row $A = (a, b) = (<<a>>, <<b>>)$. Multiply out $A \Sigma A^\top$:'
      parts:
        - ask: What is the variance of $w$?
          answer: variance
          exact: true
          mistakes:
            - name: ignored the off-diagonal entries
              value: a^2 * S[1, 1] + b^2 * S[2, 2]
              why: That would be right if $z_1$ and $z_2$ were uncorrelated.
            - name: counted the covariance once
              value: a^2 * S[1, 1] + b^2 * S[2, 2] + a * b * S[1, 2]
              why: The covariance stands on both sides of the diagonal, so it counts twice.
            - name: did not square the weights
              value: a * S[1, 1] + b * S[2, 2] + 2 * a * b * S[1, 2]
              why: $A$ multiplies $\Sigma$ from both sides, so each variance gets a squared weight.
            - name: dropped a minus sign
              value: a^2 * S[1, 1] + b^2 * S[2, 2] - 2 * a * b * S[1, 2]
              when: b < 0 or S[1, 2] < 0
              why: The cross term, $2ab\Sigma_{12}$, keeps the signs of the weights and of the covariance.
          explain: >-
            The two terms of $w$ tend to move <<if(b * covariance > 0, "together, which adds to",
            "in opposite directions, which takes from")>> the variance.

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

  - id: matrix.sigma-estimate.live
    tags: [live]
    live:
      title: A standard error from the inverse of XᵀX
      stories:
        - {y: plant height, x1: light, x2: water, rows: pots}
        - {y: drying time, x1: thickness, x2: humidity, rows: paint samples}
        - {y: test score, x1: hours of study, x2: hours of practice, rows: students}
      draw:
        n: integer(8, 16)
        X: cbind(1, normal(1.5, 0.7, n), normal(1.5, 0.7, n))
      givens:
        C: round(solve(t(X) %*% X), 2)
        n: n
        rss: integer(30, 190)
        j: integer(1, 2)
      require: [det(C) > 0, 'min(diag(C)) > 0.08', 'max(C) < 5']
      text: >-
        For <<n>> <<rows>>, <<y>> is regressed on <<x1>> ($x_1$) and <<x2>> ($x_2$), with the
        intercept in the first column of $X$. The RSS is <<rss>>, and


        $$C = (X^\top X)^{-1} = <<C>>$$
      symbols: {sigma2: \hat\sigma^2}
      steps:
        sigma2: {value: rss / (n - 3), note: 'Three coefficients were estimated:'}
        k: {value: j + 1, note: 'The intercept comes first, so $\hat\beta_<<j>>$ has row and column'}
        se: sqrt(sigma2 * C[k, k])
      parts:
        - ask: What is the unbiased estimate of the error variance?
          answer: sigma2
          decimals: 2
          mistakes:
            - name: forgot the intercept's degree of freedom
              value: rss / (n - 2)
              why: You divided RSS by $n - p$; the intercept costs a degree of freedom too.
            - name: divided RSS by n
              value: rss / n
              why: Divide by the residual degrees of freedom, $n - p - 1$.
            - name: gave the standard deviation for the variance
              value: sqrt(sigma2)
              why: That is $\hat\sigma$, the residual standard error. The variance is its square.
          explain: It scales $C$ into the estimated covariance matrix of $\hat\beta$.
        - ask: What is the standard error of $\hat\beta_<<j>>$?
          answer: se
          also: ['sqrt(sigma2) * sqrt(C[k, k])']
          hint: The variances of the estimates lie on the diagonal of $\hat\sigma^2 C$, the intercept's first.
          decimals: 2
          mistakes:
            - name: forgot the square root
              value: sigma2 * C[k, k]
              why: That is the variance of the estimate. The standard error is its square root.
            - name: read the wrong diagonal entry
              value: sqrt(sigma2 * C[j, j])
              why: The first diagonal entry belongs to the intercept, so move one further down.
            - name: left out the error variance
              value: sqrt(C[k, k])
              why: The covariance matrix is $\hat\sigma^2 C$, not $C$ alone.
          explain: From sample to sample, the estimated slope varies by about this much.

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
