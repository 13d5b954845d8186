deck: "Linear regression::09 Factors and interactions"
tags: [factors-and-interactions]
cards:
  - id: factor.dummy
    front: >-
      In $y = \beta_0 + \beta_1 x + \beta_2 d + \varepsilon$, the dummy variable $d$ is 1 for
      members of a group and 0 for everyone else. What is the intercept of the members' line?
    back: '$\beta_0 + \beta_2$'
    notes: >-
      A dummy variable gives each category its own intercept. The slope is $\beta_1$ for both, so
      the lines are parallel.

  - id: factor.one-hot
    front: One-hot encoding
    back: Coding a categorical variable with a 0/1 column for every one of its levels
    reverse: true
    notes: >-
      A categorical variable is also called a factor, and its categories are its levels. Each row
      has a single 1, in the column of its own level.

  - id: factor.baseline
    cloze: >-
      In a model with an intercept, a factor with $L$ levels needs {{c1::$L - 1$}} dummy variables.
      Their coefficients are differences from the {{c2::baseline (or reference)}} level.
    notes: >-
      The baseline has no dummy of its own: a case at that level has 0 in every dummy. Which level
      it is changes the coefficients but not the fitted values.

  - id: factor.dummy-trap
    front: >-
      Why can a model not have both an intercept and a dummy variable for every level of a factor?
    back: The dummies add up to the intercept's column of ones, so the coefficients are not unique.
    notes: >-
      This is the dummy variable trap. Add any constant to the intercept and take it from every
      dummy's coefficient, and the fit is the same.

  - id: factor.baseline.live
    tags: [live]
    live:
      title: Count dummy variables and coefficients
      stories:
        - {y: Wage, numeric: [age, schooling], f: region, g: industry}
        - {y: Crop yield, numeric: [rainfall, sunshine, slope, altitude], f: variety, g: soil type}
        - {y: A car's price, numeric: [age, mileage, power], f: make, g: colour}
      givens:
        L1: integer(3, 8)
        L2: integer(3, 6)
      text: >-
        <<y>> is regressed on numeric predictors (<<numeric>>) and on two factors: <<f>>, with <<L1>> levels, and <<g>>,
        with <<L2>>. The model has an intercept and no interactions.
      steps:
        d1: L1 - 1
        d2: L2 - 1
        k: length(numeric)
        total: {value: 1 + k + d1 + d2, note: 'The intercept, the $k$ numeric slopes and both sets of dummies:'}
      parts:
        - ask: How many dummy variables does <<f>> need?
          answer: d1
          hint: One level is the baseline, which the intercept stands for.
          exact: true
          mistakes:
            - name: gave the baseline a dummy
              value: L1
              why: With a dummy for every level, they would add up to the intercept's column of ones.
            - name: counted a factor as one term
              value: 1
              why: One column would force the levels onto a numeric scale.
          explain: The baseline level is the one with 0 in every dummy.
        - ask: How many coefficients has the model in all?
          answer: total
          hint: Count the intercept, the numeric slopes and the dummies of both factors.
          exact: true
          mistakes:
            - name: left out the intercept
              value: k + d1 + d2
              why: The intercept is a coefficient too.
            - name: gave the baseline a dummy
              value: 1 + k + L1 + L2
              why: Each factor loses one level to the baseline.
            - name: dropped only one baseline
              value: k + L1 + L2
              why: Each of the two factors has a baseline of its own.
          explain: The design matrix has that many columns, and the residuals lose as many degrees of freedom.

  - id: factor.dummy-trap.no-intercept
    front: >-
      A model has one factor with $L$ levels, and no intercept. How many of the $L$ one-hot columns
      can it keep?
    back: 'All $L$ of them.'
    notes: >-
      With no column of ones, nothing is duplicated. If the factor is the only predictor, each
      coefficient is then its own group's mean.
    tags: [misconception]

  - id: factor.intercept-meaning
    front: >-
      Wage is regressed on region alone (North, South or West), with an intercept and 0/1 dummies
      for South and West. What does the fitted intercept equal?
    back: The sample's mean wage in the North
    wrong:
      - The sample's mean wage over all regions
      - The unweighted mean of the three regional means
      - The smallest of the three regional means
    notes: >-
      North is the baseline. Its cases have every dummy at 0, so their fitted value is the intercept
      alone, and least squares puts that at their mean.

  - id: factor.coefficient-meaning
    front: >-
      Wage is regressed on region alone, with North as the baseline. The dummy for South has
      coefficient $-3$. What does that mean?
    back: Mean wage in the South is 3 below that in the North.
    notes: >-
      Each dummy's coefficient is a gap from the baseline's mean, not from the overall mean. With
      South as baseline, North's coefficient would be $+3$.

  - id: factor.coefficient-meaning.live
    tags: [live]
    live:
      title: Group means from dummies, and a change of baseline
      stories:
        - {y: Hourly wage, f: region, levels: [North, South, West], centre: 26}
        - {y: Commuting time (minutes), f: transport, levels: [Bike, Bus, Car], centre: 34}
        - {y: Yield (kg), f: soil, levels: [Clay, Loam, Sand], centre: 52}
      draw:
        named: shuffle(levels)
        rows: shuffle([2, 3])
      givens:
        Term: c("Intercept", named[2], named[3])
        Estimate: round(c(centre + uniform(-4, 4), uniform(1, 8, 2) * [pick(-1, 1), pick(-1, 1)]), 1)
        b0: Estimate[1]
        b_new: Estimate[rows[1]]
        b_other: Estimate[rows[2]]
      require: abs(gap) > 0.5
      text: |
        <<y>> is regressed on <<f>> alone (<<levels>>), with 0/1 dummies.

        <<table(Term, Estimate)>>
      symbols: {b0: \hat\beta_0, b_new: \hat\beta_A, b_other: \hat\beta_B, y_bar: \bar y_A}
      steps:
        y_bar: {value: b0 + b_new, note: 'The intercept is the mean for <<named[1]>>. With $A$ for <<named[rows[1]]>>:'}
        gap: {value: b_other - b_new, note: 'With $B$ for <<named[rows[2]]>>, the intercept cancels from the gap in means:'}
      parts:
        - ask: What is the sample mean for <<named[rows[1]]>>?
          answer: y_bar
          hint: The level with no row is the baseline. Each dummy's coefficient is a gap from its mean.
          decimals: 1
          mistakes:
            - name: gave the gap from the baseline
              value: b_new
              why: That is how far its mean lies from the mean for <<named[1]>>. Add the intercept.
            - name: added every dummy
              value: b0 + b_new + b_other
              why: A case has a 1 in its own level's dummy only.
          explain: With one factor as the only predictor, the fitted values are the group means.
        - ask: The model is refitted with <<named[rows[1]]>> as the baseline. What is the coefficient of <<named[rows[2]]>> now?
          answer: gap
          hint: Work out both groups' means. The coefficient is the gap from the new baseline's.
          decimals: 1
          mistakes:
            - name: kept the old baseline
              value: b_other
              why: That is its gap from <<named[1]>>, the old baseline.
            - name: gave the group's mean
              value: b0 + b_other
              why: That is its mean. A dummy's coefficient is a gap from the baseline's mean.
          explain: A new baseline changes the coefficients, but no group's fitted value.

  - id: factor.intercept-meaning.covariate
    front: >-
      Wage is regressed on age and on dummies for region, with North as the baseline. What does the
      intercept estimate?
    back: Mean wage in the North at age zero
    wrong:
      - Mean wage in the North over all ages
      - Mean wage in the North at the mean age
      - Mean wage over all regions at age zero
    notes: >-
      The intercept is the mean when every predictor column is zero, and age is one of those
      columns. Without age in the model it would be the North's plain mean.
    tags: [misconception]

  - id: factor.joint-test
    front: How should you test whether a factor with four levels matters in a regression?
    back: With one partial F-test of all its dummies
    wrong:
      - With the t-test of its largest coefficient
      - With one t-test of the model's intercept
      - With a t-test of its levels coded 1 to 4
    notes: >-
      The joint test is the same for any baseline. Each dummy's t-test compares just one level with
      the baseline, so it depends on that choice.

  - id: factor.joint-test.count
    front: >-
      A partial F-test drops one numeric predictor and one factor with four levels. What are its
      numerator degrees of freedom, $q$?
    back: '4'
    wrong:
      - '2'
      - '5'
      - '3'
    notes: '$q$ counts coefficients, not variables: one slope and three dummies.'
    tags: [misconception]

  - id: factor.joint-test.live
    tags: [live]
    live:
      title: The joint test of a factor's dummies
      stories:
        - {y_label: Yield, x_label: Rain, g_label: Variety, kinds: varieties, levels: [A, B, C, D, E, F]}
        - {y_label: Wage, x_label: Age, g_label: Region, kinds: regions, levels: [A, B, C, D, E, F]}
        - {y_label: Strength, x_label: Days, g_label: Supplier, kinds: suppliers, levels: [A, B, C, D, E, F]}
      draw:
        L: integer(3, 6)
        n: L * integer(6, 9)
        x: uniform(20, 60, n)
        g: groups(levels[1:L], n)
        y: normal(15 + 0.3 * x + pick(1, 4.5) * (g == "B"), 3)
      givens:
        L: L
        out: anova(lm(y ~ x + g), hide = "df[2] ms[2] f[2] p[2]")
        ss: out.ss[2]
        mse: out.ms[3]
        F_star: round(f_quantile(0.95, L - 1, n - L - 1), 2)
      require: F > 0.6
      text: |
        The data cover <<L>> <<kinds>>.

        <<out>>
      symbols: {ss: '\mathrm{SS}'}
      steps:
        q: {value: L - 1, note: 'The test is of all the dummies together:'}
        F: {value: (ss / q) / mse, note: 'Its Sum Sq is the drop in RSS when they are added last:'}
      parts:
        - ask: What is the $F$ statistic for `<<out.terms[2]>>`?
          answer: F
          hint: The factor's Df is its number of dummies. Divide its mean square by that of the residuals.
          decimals: 2
          mistakes:
            - name: gave the baseline a dummy
              value: (ss / L) / mse
              why: A factor with <<L>> levels has <<q>> dummies, and so <<q>> degrees of freedom.
            - name: did not divide by q
              value: ss / mse
              why: The factor is one variable but <<q>> coefficients. Divide its sum of squares by <<q>>.
          explain: This $F$ is the same whichever level is the baseline.
        - ask: The 5% critical value is $F^* = <<F_star>>$. With `<<out.terms[1]>>` held fixed, what does the test find?
          hint: The null hypothesis is that every dummy's coefficient is zero.
          choices:
            - text: At least two of the <<kinds>> differ
              when: F > F_star
              why: $F$ falls short of the critical value.
            - text: All of the <<kinds>> differ
              why: One level that stands apart is enough to make $F$ large.
            - text: No clear difference between <<kinds>>
              when: F < F_star
              why: $F$ is beyond the critical value.
          explain: The test judges the factor as a whole, and does not say which levels differ.

  - id: interact.additivity
    front: What does the additivity assumption of a regression model say?
    back: >-
      Each predictor's effect on the mean response is the same whatever the values of the others.
    notes: >-
      In $\beta_0 + \beta_1 X_1 + \beta_2 X_2$, a unit of $X_1$ adds $\beta_1$ at every value of
      $X_2$.

  - id: interact.additivity.correlated
    front: Two predictors are strongly correlated. Does that break the additivity assumption?
    back: 'No: additivity is about their effects on the response.'
    notes: >-
      Correlated predictors can act additively, and independent predictors can modify each other's
      effects.
    tags: [misconception]

  - id: interact.synergy
    front: Interaction (synergy) between two predictors
    back: >-
      The situation in which the joint effect of two predictors differs from the sum of their
      separate effects
    reverse: true
    notes: >-
      If water alone adds 2 to a crop's yield and fertiliser alone adds 1, but together they add 6,
      the two interact.

  - id: interact.residual-sign
    front: >-
      An additive model of crop yield on water and fertiliser predicts too little for plots given a
      fair amount of each, and too much for plots given plenty of one and none of the other. What
      does the model lack?
    back: An interaction between water and fertiliser.
    notes: >-
      Each makes the other more effective, which a flat plane cannot show. The reverse pattern would
      point to a negative interaction.

  - id: interact.term
    cloze: >-
      To let numeric predictors $X_1$ and $X_2$ interact, add the term {{c1::$\beta_3 X_1 X_2$}} to
      the mean $\beta_0 + \beta_1 X_1 + \beta_2 X_2$.
    notes: >-
      The product is just one more column of the design matrix, so least squares works as usual.

  - id: interact.reading
    cloze: >-
      In $Y = \beta_0 + \beta_1 X_1 + \beta_2 X_2 + \beta_3 X_1 X_2 + \varepsilon$, the slope of
      $X_1$ is {{c1::$\beta_1 + \beta_3 X_2$}}.
    notes: >-
      Collect the terms that contain $X_1$. Each extra unit of $X_2$ changes that slope by
      $\beta_3$.

  - id: interact.reading.live
    tags: [live]
    live:
      title: A slope that depends on another predictor
      stories:
        - {y: crop yield, x1: fertiliser, x2: water, base: [20, 1.5, 0.8, 0.2]}
        - {y: sales, x1: spending on TV, x2: spending on radio, base: [45, 2.4, 1.2, 0.15]}
        - {y: a test score, x1: hours of revision, x2: lessons attended, base: [30, 4.5, 2.5, -0.16]}
      givens:
        b0: round(base[1] * uniform(0.8, 1.2))
        b1: round(base[2] * uniform(0.7, 1.3), 1)
        b2: round(base[3] * uniform(0.7, 1.3), 1)
        b3: round(base[4] * uniform(0.6, 1.3), 2)
        v: integer(3, 12)
        start: integer(2, 5)
        end: start + integer(2, 4)
      text: |
        A model predicts <<y>> from <<x1>> ($x_1$) and <<x2>> ($x_2$):

        $$\hat y = <<b0>> + <<b1>> x_1 + <<b2>> x_2 + <<b3>> x_1 x_2$$
      symbols: {b1: \hat\beta_1, b3: \hat\beta_3, v: x_2}
      steps:
        slope: {value: b1 + b3 * v, note: 'Collect the terms that contain $x_1$:'}
        change: slope * (end - start)
      parts:
        - ask: What is the slope of $x_1$ when $x_2 = <<v>>$?
          answer: slope
          decimals: 2
          mistakes:
            - name: ignored the interaction
              value: b1
              why: That is the slope only when $x_2 = 0$.
            - name: treated the predictor as a dummy
              value: b1 + b3
              why: That is the slope when $x_2 = 1$. Multiply the interaction's coefficient by <<v>>.
            - name: left out the main effect
              value: b3 * v
              why: That is how far the slope has moved from <<b1>>, its value at $x_2 = 0$.
          explain: Each unit of $x_2$ <<if(b3 > 0, "raises", "lowers")>> the slope of $x_1$ by <<abs(b3)>>.
        - ask: With $x_2$ held at <<v>>, how much does $\hat y$ rise as $x_1$ goes from <<start>> to <<end>>?
          answer: change
          decimals: 1
          mistakes:
            - name: ignored the interaction
              value: b1 * (end - start)
              why: The product term changes with $x_1$ too. Use the slope at $x_2 = <<v>>$.
            - name: used the value for the change
              value: slope * end
              why: Multiply the slope by the change in $x_1$, not by where it ends.
          explain: At a fixed $x_2$, the model is a straight line in $x_1$.

  - id: interact.main-effect
    front: >-
      In a model with the terms $X_1$, $X_2$ and $X_1 X_2$, what are the terms $X_1$ and $X_2$
      called?
    back: Main effects.
    notes: A main effect is a predictor's own term, as opposed to a product that it is part of.

  - id: interact.reading.at-zero
    front: >-
      In $Y = \beta_0 + \beta_1 X_1 + \beta_2 X_2 + \beta_3 X_1 X_2 + \varepsilon$, what is
      $\beta_1$?
    back: 'The slope of $X_1$ when $X_2$ is zero'
    wrong:
      - 'The slope of $X_1$ when $X_2$ is at its mean'
      - 'The slope of $X_1$ at any fixed value of $X_2$'
      - 'The slope of $X_1$ when $X_2$ is left out'
    notes: >-
      The slope is $\beta_1 + \beta_3 X_2$, so $\beta_1$ is not an overall effect. Centring $X_2$
      first would make it the slope at the mean.
    tags: [misconception]

  - id: interact.hierarchy
    front: >-
      The product $X_1 X_2$ is significant and stays in a model, but $X_1$ has a p-value of 0.6.
      What does the hierarchical principle advise?
    back: 'Keep both $X_1$ and $X_2$'
    wrong:
      - 'Drop $X_1$ but keep $X_2$'
      - 'Drop both $X_1$ and $X_2$'
      - 'Keep $X_1$ but drop $X_2$'
    notes: A higher-order term brings its lower-order terms with it, whatever their p-values.

  - id: interact.hierarchy-reason
    front: >-
      What goes wrong with the coefficient of $X_1 X_2$ if the main effects are left out of the
      model?
    back: It absorbs part of the main effects, so it no longer measures the interaction alone.
    notes: >-
      The product is usually correlated with $X_1$ and $X_2$. The fit would also depend on where
      each predictor's zero happens to lie.

  - id: interact.factor-numeric
    front: >-
      A model has a numeric predictor and a factor. What does adding their interaction do to the
      groups' lines?
    back: It lets each group have its own slope
    wrong:
      - It lets each group have its own error variance
      - It lets each group's line bend into a curve
      - It makes the groups share one intercept
    notes: Without it, the factor only moves the line up or down, and the lines are parallel.

  - id: interact.two-lines
    cloze: >-
      In $y = \beta_0 + \beta_1 x + \beta_2 d + \beta_3 x d + \varepsilon$, the group with dummy
      $d = 1$ has intercept {{c1::$\beta_0 + \beta_2$}} and slope {{c2::$\beta_1 + \beta_3$}}.
    notes: >-
      The group with $d = 0$ has the line $\beta_0 + \beta_1 x$. So a test of $\beta_3 = 0$ is a
      test of parallel lines.

  - id: interact.two-lines.live
    tags: [live]
    live:
      title: One group's line in a model with an interaction
      stories:
        - {y_label: Yield, x_label: Fertiliser, g_label: Soil, levels: [Clay, Sand]}
        - {y_label: Salary, x_label: Years, g_label: Sector, levels: [Private, Public]}
        - {y_label: Height, x_label: Weeks, g_label: Site, levels: [Shade, Sun]}
      draw:
        x: uniform(1, 20, 40)
        g: groups(levels, 40)
        y: 30 + 2 * x + (g == levels[2]) * (pick(-1, 1) * uniform(4, 9) + pick(-1, 1) * uniform(0.5, 1.2) * x) + normal(0, 3, 40)
      givens:
        out: summary(lm(y ~ x * g), show = "call")
        b0: out.coef[1]
        b1: out.coef[2]
        b2: out.coef[3]
        b3: out.coef[4]
      text: <<out>>
      symbols: {b0: \hat\beta_0, b1: \hat\beta_1, b2: \hat\beta_2, b3: \hat\beta_3}
      steps:
        slope:
          value: b1 + b3
          note: 'For <<levels[2]>> the dummy is 1, so `<<out.terms[4]>>` adds to the slope of `<<out.terms[2]>>`:'
        intercept: {value: b0 + b2, note: 'Likewise, `<<out.terms[3]>>` adds to the intercept:'}
      parts:
        - ask: What is the slope of the fitted line for the <<levels[2]>> group?
          answer: slope
          hint: Set the dummy to 1, and collect the terms that contain `<<out.terms[2]>>`.
          decimals: 2
          mistakes:
            - name: gave the baseline's slope
              value: b1
              why: That is the slope of the baseline group, <<levels[1]>>.
            - name: gave the difference in slopes
              value: b3
              why: The interaction is the difference between the slopes; add it to the baseline's.
          explain: The interaction lets each group have a slope of its own.
        - ask: What is that line's intercept?
          answer: intercept
          hint: Set the dummy to 1 and `<<out.terms[2]>>` to 0.
          decimals: 1
          mistakes:
            - name: gave the baseline's intercept
              value: b0
              why: That is the intercept of the baseline group, <<levels[1]>>.
            - name: gave the difference in intercepts
              value: b2
              why: The dummy's coefficient is the gap between the intercepts; add it to the baseline's.
          explain: >-
            The line is $\hat y = <<round(intercept, 1)>> + <<round(slope, 2)>>x$ for <<levels[2]>>,
            and $\hat y = <<round(b0, 1)>> + <<round(b1, 2)>>x$ for <<levels[1]>>.
