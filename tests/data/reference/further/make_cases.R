# Writes the CSV files and cases.jsonl in this folder: Rscript make_cases.R (needs car, jsonlite).
options(width = 80, useFancyQuotes = FALSE, warn = -1)
invisible(Sys.setlocale("LC_ALL", "C.UTF-8"))
icuSetCollate(locale = "en_US")

set.seed(1)
n <- 48
odd <- data.frame(
  y = round(rnorm(n, 10), 3), `body mass` = round(runif(n, 1, 9), 2), x = round(rnorm(n), 3),
  g = sample(c("b", "A", "a", "B", "_z", "10x", "9x", "\u00e9t\u00e9", "f g"), n, TRUE),
  flag = c(NA, runif(n - 1) > 0.5), big = signif(rnorm(n) * 1e12, 6),
  tiny = signif(rnorm(n) * 1e-9, 6), w = c(0, sample(1:5, n - 1, TRUE)), one = 3,
  treatment_given_in_the_first_week = sample(c("placebo by mouth", "injection"), n, TRUE),
  check.names = FALSE)
sets <- list(mtcars = mtcars, iris = iris, tooth = ToothGrowth, warp = warpbreaks,
             air = airquality, odd = odd, few = mtcars[c(1, 3:7), ],
             three = data.frame(x = c(1, 2, 4), y = c(2, 7, 5)),
             level = data.frame(x = c(1, 2, 4), y = c(2, 7, 3)))
for (name in names(sets)) write.csv(sets[[name]], paste0(name, ".csv"),
                                    row.names = name %in% c("mtcars", "few"))

cases <- list(
  mtcars = c("mpg ~ .", "mpg ~ . - disp - hp", "mpg ~ 1", "mpg ~ (wt + hp + qsec)^2",
    "mpg ~ (wt + hp + qsec + am)^3 - wt:hp", "mpg ~ wt:hp", "mpg ~ factor(cyl) * factor(gear)",
    "mpg ~ 0 + factor(cyl)", "mpg ~ wt + factor(cyl) - 1", "log(mpg) ~ log(wt) + sqrt(hp)",
    "I(1/mpg) ~ wt + I(hp/wt)", "mpg ~ poly(hp, 3) + wt", "mpg ~ poly(hp, 3, raw = TRUE)",
    "mpg ~ poly(wt, 2) * factor(am)", "mpg ~ I(wt > 3) + I((hp - mean(hp))^2)",
    "mpg ~ scale(wt) + scale(hp, scale = FALSE)", "mpg ~ wt + I(2 * wt + 1) + hp",
    "mpg ~ hp:wt + qsec + wt", "mpg ~ wt + hp | 1/disp", "mpg ~ 0 + wt | hp",
    "mpg ~ factor(cyl)/wt", "mpg ~ factor(carb) + log(disp, 2)", "mpg ~ -1 + wt^2",
    "hp ~ disp * qsec"),
  iris = c("Sepal.Length ~ .", "Sepal.Length ~ Species:Petal.Width",
    "Sepal.Length ~ 0 + Species * Petal.Width", "Petal.Length ~ .^2",
    'Sepal.Width ~ relevel(Species, ref = "virginica")', 'Sepal.Width ~ I(Species == "setosa")'),
  tooth = c("len ~ supp * factor(dose)", "len ~ supp:factor(dose)", "len ~ 0 + supp:factor(dose)",
    "len ~ dose + dose:supp", "len ~ dose %in% supp"),
  warp = c("breaks ~ wool * tension", "breaks ~ tension + wool:tension",
    "sqrt(breaks) ~ 0 + wool + tension", 'breaks ~ factor(tension, levels = c("L", "M", "H"))'),
  air = c("Ozone ~ .", "Ozone ~ . - Solar.R", "log(Ozone) ~ poly(Temp, 2) + Wind * Solar.R",
    "Ozone ~ factor(Month) + Wind | Solar.R"),
  odd = c("y ~ g", "y ~ flag * x", "y ~ 0 + flag", "y ~ `body mass` * flag + log(`body mass`)",
    "y ~ big + tiny", "big ~ x", "tiny ~ x + y", "big ~ tiny", "y ~ one + x", "y ~ x | w",
    "y ~ treatment_given_in_the_first_week * `body mass`", "flag ~ x",
    "y ~ treatment_given_in_the_first_week * x * flag"),
  few = c("mpg ~ wt", "mpg ~ wt + hp + qsec"),
  three = c("y ~ x", "y ~ x + I(x^2)"))

printed <- function(x) paste(capture.output(print(x)), collapse = "\n")
json <- function(x) jsonlite::toJSON(x, digits = I(13), na = "null", auto_unbox = TRUE)
load <- function(name) {
  d <- read.csv(paste0(name, ".csv"), check.names = FALSE, stringsAsFactors = TRUE)
  if (names(d)[1] == "") data.frame(d[-1], row.names = d[[1]]) else d
}
out <- character()
for (name in names(cases)) for (case in cases[[name]]) {
  d <- load(name)
  parts <- strsplit(case, " | ", fixed = TRUE)[[1]]  # a formula, then its weights
  weights <- if (length(parts) > 1) str2lang(parts[2])
  m <- eval(bquote(lm(.(str2lang(parts[1])), data = d, weights = .(weights))))
  s <- summary(m)
  v <- tryCatch(suppressMessages(as.matrix(car::vif(m))[, 1]), error = function(e) NULL)
  # car::vif() divides by the residual variance, which a saturated fit lacks.
  if (!m$df.residual) v <- diag(solve(cor(model.matrix(m)[, -1])))
  first <- function(x) I(unname(head(x, 3)))
  out <- c(out, json(list(
    data = paste0(name, ".csv"), formula = parts[1], weights = parts[2],
    terms = I(names(coef(m))), gvif = I(as.numeric(if (attr(terms(m), "intercept")) v)),
    figures = list(coef = I(unname(coef(m))), se = I(unname(sqrt(diag(vcov(m))))), r2 = s$r.squared,
      aic = AIC(m), bic = BIC(m), leverage = first(hatvalues(m)), cooks = first(cooks.distance(m))),
    # All the rows, since R would work out mean(hp) afresh from just the two.
    predicted = unname(predict(m, d, interval = "prediction", weights = 1)[2:3, ]),
    summary = sub("(?s).*?\n\n(?=(Weighted )?Residuals:)", "", printed(s), perl = TRUE),
    anova = printed(anova(m)))))
}
writeLines(out, "cases.jsonl")

d <- load("mtcars")
steps <- character()
for (scope in c("mpg ~ .", "qsec ~ .", "mpg ~ (wt + hp + factor(am) + drat)^2"))
  for (way in c("forward", "backward", "both")) for (k in c(2, log(nrow(d)))) {
    full <- lm(formula(terms(as.formula(scope), data = d, simplify = TRUE)), d)
    start <- if (way == "backward") full else update(full, . ~ 1)
    s <- step(start, list(lower = ~1, upper = formula(full)), direction = way, k = k, trace = 0)
    steps <- c(steps, json(list(formula = scope, direction = sub("both", "mixed", way),
      criterion = if (k == 2) "aic" else "bic", steps = I(as.character(s$anova$Step[-1])),
      aic = AIC(s))))
  }
writeLines(steps, "steps.jsonl")

# Badly scaled and nearly collinear columns. After a bar comes the same model, centred.
year <- 1990:2020
d <- data.frame(y = round(rnorm(31, 10) + (year - 2000)^2 / 50, 3), year,
                z = round(runif(31, 100, 250), 1), e7 = 1e7 + 1:31, e9 = 1e9 + 1:31, e12 = 1e12 + 1:31)
for (k in c(6, 9, 10, 15)) d[[paste0("kg", k)]] <- signif(d$z / 2.20462262185, k)
write.csv(format(d, digits = 15, trim = TRUE), "scales.csv", row.names = FALSE, quote = FALSE)
d <- load("scales")
ranks <- c("year + I(year^2)", "year + I(year^2) + I(year^3) | poly(year, 3)", "e7",
  "e9 | I(e9 - 1e9)", "e12", "z + kg6", "z + kg9", "z + kg10", "z + kg15", "0 + z + kg10",
  "e7 + I(e7 + z) + z", "year + I(year + z/1000) + z")
writeLines(vapply(strsplit(ranks, " | ", fixed = TRUE), function(parts) {
  fits <- lapply(paste("y ~", parts), lm, data = d)
  sound <- fits[[length(fits)]]
  json(list(formula = paste("y ~", parts[1]), centred = length(parts) > 1,
    aliased = I(names(which(is.na(coef(fits[[1]]))))), fitted = unname(fitted(sound)),
    t = tail(coef(summary(sound))[, 3], 1)[[1]]))
}, ""), "ranks.jsonl")
