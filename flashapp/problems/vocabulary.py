"""Every function that a card may call, and how. Checking a deck against it needs no NumPy."""

import math
from typing import NamedTuple

CONSTANTS: dict[str, float | bool] = {"pi": math.pi, "true": True, "false": False}
RESERVED = frozenset({*CONSTANTS, "and", "or", "not", "otherwise"})


class Signature(NamedTuple):
    family: str
    usage: str
    fewest: int
    most: int
    keywords: tuple[str, ...]


SIMULATION = (
    *("active", "outliers", "leverage", "groups", "signal", "collinearity", "curvature"),
    *("unequal_variance", "autocorrelation", "group_effect", "interaction"),
    *("intercept", "sigma", "x_mean", "x_sd"),
)
# `a?` is optional, `a=` is optional and given by name, and `...` stands for more of the same.
_USAGES = {
    "arithmetic": """
        sqrt(x) exp(x) log(x) ln(x) log10(x) log2(x) abs(x) sign(x) sin(x) cos(x) tan(x)
        asin(x) acos(x) atan(x)
        floor(x) ceiling(x) round(x,decimals?) signif(x,digits) mod(x,m) factorial(n) choose(n,k)
        sum(x) prod(x) mean(x) median(x) var(x) sd(x) cov(x,y?) cor(x,y?) min(x,...) max(x,...)
        length(x) c(x,...) rep(x,times) seq(from,to,by?) diff(x) cumsum(x) sort(x) rev(x) order(x)
        unique(x) which(test) which_min(x) which_max(x) nearest(x,x0,k) any(test) all(test)
        if(test,yes,no) t(A) solve(A,b?) det(A) diag(A) trace(A) identity(n) rank(A) nrow(A)
        ncol(A) cbind(x,...) rbind(x,...) t_quantile(p,df) t_cdf(t,df) f_quantile(p,df1,df2)
        f_tail(f,df1,df2) normal_quantile(p) normal_cdf(z)""",
    "random": """
        integer(low,high,n?) uniform(low,high,n?) normal(mean,sd,n?) distinct(low,high,n)
        pick(x,...) shuffle(x) sample(x,n) groups(levels,n) autocorrelated(rho,sd,n)
        patterned(kind,n)"""
    + f" simulate(n,p,{','.join(f'{option}=' for option in SIMULATION)})",
    "model": """
        lm(formula,data?,weights=) predict(fit,x,...) frame(x,...) subset(data,test)
        rescale(x,low,high) pattern(x,residuals) summary(fit,hide=,row=,show=)
        anova(fit,...,hide=,row=)""",
    "exhibit": """
        table(x,...,index=) correlations(x,...) percent(x)
        plot(x,y,line=,zero=,mark=,x_label=,y_label=)""",
}


def _signature(family: str, usage: str) -> Signature:
    params = usage[:-1].partition("(")[2].split(",")
    keywords = tuple(param[:-1] for param in params if param.endswith("="))
    fewest = sum(param[-1] not in "?=." for param in params)
    most = 200 if "..." in params else len(params) - len(keywords)
    return Signature(family, usage.replace(",", ", "), fewest, most, keywords)


SIGNATURES = {
    usage.partition("(")[0]: _signature(family, usage)
    for family, usages in _USAGES.items()
    for usage in usages.split()
}
