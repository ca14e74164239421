"""Writes battery.tsv and unseen.tsv: series, with the RMS error of each of statsmodels' forecasts of them.

Usage: python make.py RDATASETS_CSV_FOLDER OUTPUT_FOLDER

Each reference model is the textbook's choice for its series, and was fixed before Trellis was run on it.
Each series is forecast from three origins: one, two and three horizons before its end.
"""
import sys
import warnings

import numpy as np
import pandas as pd
import statsmodels.api as sm
from statsmodels.tsa.exponential_smoothing.ets import ETSModel

warnings.simplefilter("ignore")
FOLDER, OUTPUT = sys.argv[1:3]
ORIGINS = 3


def arima(order, seasonal=(0, 0, 0, 0), trend=None):
    name = f"ARIMA{order}" + (f"{seasonal}" if seasonal[3] else "") + (" with drift" if trend else "")
    return name, lambda y, h: sm.tsa.ARIMA(y, order=order, seasonal_order=seasonal, trend=trend).fit().forecast(h)


def airline(period):
    return arima((0, 1, 1), (0, 1, 1, period))


def logged(model):
    return "log " + model[0], lambda y, h: np.exp(model[1](np.log(y), h))


def ets(trend=None, damped=False, season=None, period=None):
    def forecast(y, h):
        error = "mul" if season == "mul" else "add"
        return ETSModel(pd.Series(y), error, trend, damped, season, period).fit(disp=0).forecast(h).values

    return f"ETS(trend {trend}{' damped' if damped else ''}, season {season})", forecast


def autoregression(lags):
    return f"AR({lags})", lambda y, h: sm.tsa.AutoReg(y, lags).fit().forecast(h)


def harmonic(cycles, degree=0, lags=1):
    """Regression on a polynomial and on {period: harmonics}, with autoregressive residuals."""

    def forecast(y, h):
        t = np.arange(len(y) + h)
        waves = [f(2 * np.pi * j * t / p) for p, n in cycles.items() for j in range(1, n + 1) for f in (np.sin, np.cos)]
        x = np.column_stack([(t / len(y)) ** d for d in range(degree + 1)] + waves)
        x = x[:, np.abs(x).max(axis=0) > 1e-6]
        line = x @ sm.OLS(y, x[: len(y)], missing="drop").fit().params
        return line[len(y) :] + sm.tsa.AutoReg(np.nan_to_num(y - line[: len(y)]), lags, "n").fit().forecast(h)

    return f"degree {degree} with harmonics {cycles} and AR({lags})", forecast


def switching(states):
    def forecast(y, h):
        fit = sm.tsa.MarkovRegression(y, states).fit()
        moves, now = fit.regime_transition[:, :, 0], fit.filtered_marginal_probabilities[-1]
        return np.array([fit.params[-states - 1 : -1] @ np.linalg.matrix_power(moves, i + 1) @ now for i in range(h)])

    return f"{states} switching means", forecast


LEVEL, WALK, DRIFT, MEAN = arima((0, 1, 1)), arima((0, 1, 0)), arima((0, 1, 0), trend="t"), arima((0, 0, 0))


def r(name, column=None):
    table = pd.read_csv(f"{FOLDER}/{name}.csv")
    return table[column or table.columns[-1]].values


def shipped(name, column):
    return getattr(sm.datasets, name).load_pandas().data[column].values


def battery():
    rng = np.random.default_rng(1)
    t = np.arange(1000)

    def regimes(levels, steps, stay):
        moves = np.cumsum(rng.random(steps) > stay)
        return np.array(levels)[moves % len(levels)]

    def wave(period, steps):
        return np.sin(2 * np.pi * t[:steps] / period)

    nino = sm.datasets.elnino.load_pandas().data.iloc[:, 1:].values.ravel()
    week = np.array([1, 1.1, 1.1, 1.05, 1.2, 0.6, 0.5])
    gappy = 50 + 0.2 * t[:240] + 8 * wave(12, 240) + rng.normal(0, 2, 240)
    gappy[rng.random(240) < 0.12] = np.nan
    # name, values, the calendar's cycle, horizon, reference
    return [
        ("airline", r("datasets/AirPassengers"), 12, 24, logged(airline(12))),
        ("sunspots", shipped("sunspots", "SUNACTIVITY"), 0, 22, autoregression(9)),
        ("co2", shipped("co2", "co2"), 365.25 / 7, 104, harmonic({365.25 / 7: 3}, 2, 2)),
        ("nile", shipped("nile", "volume"), 0, 10, LEVEL),
        ("lynx", r("datasets/lynx"), 0, 14, logged(autoregression(11))),
        ("el-nino", nino, 12, 24, harmonic({12: 3}, 0, 2)),
        ("real-gdp", shipped("macrodata", "realgdp"), 4, 12, logged(arima((1, 1, 0), trend="t"))),
        ("cpi", shipped("macrodata", "cpi"), 4, 12, ets("add")),
        ("unemployment", shipped("macrodata", "unemp"), 4, 12, autoregression(2)),
        ("inflation", shipped("macrodata", "infl"), 4, 12, LEVEL),
        ("treasury-bill", shipped("macrodata", "tbilrate"), 4, 12, WALK),
        ("money", shipped("macrodata", "m1"), 4, 12, ets("add")),
        ("electrical-orders", r("fpp2/elecequip"), 12, 24, airline(12)),
        ("earnings", r("datasets/JohnsonJohnson"), 4, 8, logged(airline(4))),
        ("lake-huron", r("datasets/LakeHuron"), 0, 10, autoregression(2)),
        ("driver-deaths", r("datasets/UKDriverDeaths"), 12, 12, logged(airline(12))),
        ("uk-gas", r("datasets/UKgas"), 4, 12, logged(airline(4))),
        ("accidents", r("datasets/USAccDeaths"), 12, 12, airline(12)),
        ("lung-deaths", r("datasets/ldeaths"), 12, 12, ets(None, False, "mul", 12)),
        ("nottingham", r("datasets/nottem"), 12, 24, harmonic({12: 2})),
        ("web-users", r("datasets/WWWusage"), 0, 10, arima((3, 1, 0))),
        ("sales", r("datasets/BJsales"), 0, 15, ets("add", True)),
        ("residents", r("datasets/austres"), 4, 8, ets("add")),
        ("air-miles", r("datasets/airmiles"), 0, 4, ets("add")),
        ("discoveries", r("datasets/discoveries"), 0, 10, arima((1, 0, 1))),
        ("approval", r("datasets/presidents"), 4, 8, arima((1, 0, 0))),
        ("new-haven", r("datasets/nhtemp"), 0, 8, LEVEL),
        ("dax", r("datasets/EuStockMarkets", "DAX")[:1000], 5, 60, WALK),
        ("tree-rings", r("datasets/treering")[-800:], 0, 50, arima((1, 0, 1))),
        ("half-hourly-load", r("forecast/taylor")[:2688], 48, 336, harmonic({336: 35}, 0, 2)),
        ("geyser", r("MASS/geyser", "waiting"), 0, 20, autoregression(2)),
        ("made-walk", np.cumsum(rng.normal(0, 1, 400)).round(2), 0, 20, WALK),
        ("made-drift", np.cumsum(rng.normal(0.4, 1, 300)).round(2), 7, 30, DRIFT),
        ("made-weekly-counts", rng.poisson(12 * week[t[:365] % 7]), 7, 28, harmonic({7: 3})),
        ("made-rare-counts", rng.poisson(0.8, 300), 7, 30, MEAN),
        ("made-regimes", (regimes([20, 35], 500, 0.97) + rng.normal(0, 3, 500)).round(), 0, 20, switching(2)),
        ("made-count-regimes", rng.poisson(regimes([2, 9], 400, 0.96)), 0, 20, switching(2)),
        ("made-gaps", gappy.round(1), 12, 24, harmonic({12: 1}, 1)),
        ("made-week-and-year", (200 * week[t % 7] + 40 * wave(365.25, 1000) + rng.normal(0, 8, 1000)).round(), 7, 90,
         harmonic({7: 3, 365.25: 1})),
        ("made-hourly", (30 + 9 * wave(24, 1000) + 4 * wave(168, 1000) + rng.normal(0, 1.5, 1000)).round(1), 24, 72,
         harmonic({24: 1, 168: 1})),
        ("made-odd-cycle", (5 * wave(17.3, 300) + rng.normal(0, 2, 300)).round(2), 0, 35, harmonic({17.3: 1})),
        ("made-three-years", (100 + t[:42] + 20 * wave(12, 42) + rng.normal(0, 4, 42)).round(), 12, 6,
         harmonic({12: 1}, 1)),
    ]


def unseen():
    """Series that must never be used to tune the method."""
    return [
        ("visitors-from-japan", r("fpp2/arrivals", "Japan"), 4, 8, logged(airline(4))),
        ("visitors-from-nz", r("fpp2/arrivals", "NZ"), 4, 8, ets("add", False, "mul", 4)),
        ("visitors-from-uk", r("fpp2/arrivals", "UK"), 4, 8, logged(airline(4))),
        ("yearly-visitors", r("fpp2/austa"), 0, 5, arima((0, 1, 1), trend="t")),
        ("emigrants", r("fpp2/departures", "permanent")[:420], 12, 24, logged(airline(12))),
        ("trips-abroad", r("fpp2/departures", "resshort"), 12, 24, logged(airline(12))),
        ("power-sales", r("fpp2/elecsales"), 0, 3, DRIFT),
        ("power-output", r("fpp2/qauselec"), 4, 12, airline(4)),
        ("gas-output", r("fpp2/qgas"), 4, 12, ets("add", False, "mul", 4)),
        ("consumption-growth", r("fpp2/uschange", "Consumption"), 4, 8, arima((1, 0, 3))),
        ("production-growth", r("fpp2/uschange", "Production"), 4, 8, autoregression(1)),
        ("nights-in-sydney", r("fpp2/visnights", "NSWMetro"), 4, 8, ets(None, False, "add", 4)),
        ("nights-in-queensland", r("fpp2/visnights", "QLDNthCo"), 4, 8, ets(None, False, "mul", 4)),
        ("murders", r("fpp2/wmurders"), 0, 5, arima((1, 2, 1))),
        ("hourly-temperature", r("fpp2/elecdemand", "Temperature")[6000:8000:2], 24, 48, harmonic({24: 3}, 0, 2)),
        ("hourly-load", r("fpp2/elecdemand", "Demand")[7000:9400:2], 24, 168, harmonic({168: 35}, 0, 2)),
        ("rear-seats", r("datasets/Seatbelts", "rear"), 12, 12, ets(None, False, "mul", 12)),
        ("distance-driven", r("datasets/Seatbelts", "kms"), 12, 12, airline(12)),
        ("petrol-price", r("datasets/Seatbelts", "PetrolPrice"), 12, 12, WALK),
        ("van-drivers", r("datasets/Seatbelts", "VanKilled"), 12, 12, LEVEL),
        ("beaver", r("datasets/beaver1", "temp"), 0, 10, autoregression(1)),
        ("eruptions", r("datasets/faithful", "eruptions"), 0, 20, autoregression(1)),
        ("revenue", r("datasets/freeny", "y"), 4, 4, DRIFT),
        ("ftse", r("datasets/EuStockMarkets", "FTSE")[-800:], 5, 40, WALK),
        ("wind", r("datasets/airquality", "Wind"), 7, 14, arima((1, 0, 1))),
        ("investment", shipped("macrodata", "realinv"), 4, 12, logged(arima((1, 1, 0), trend="t"))),
        ("government", shipped("macrodata", "realgovt"), 4, 12, DRIFT),
        ("real-interest", shipped("macrodata", "realint"), 4, 12, arima((1, 0, 1))),
        ("us-population", shipped("macrodata", "pop"), 4, 12, ets("add")),
        ("danish-bonds", shipped("danish_data", "ibo"), 4, 6, arima((1, 1, 0))),
    ]


for title, series in (("battery", battery()), ("unseen", unseen())):
    with open(f"{OUTPUT}/{title}.tsv", "w") as file:
        print("name\tseason\thorizon\treference\terrors\tvalues", file=file)
        for name, values, season, h, (model, forecast) in series:
            y = np.array([float(f"{x:.7g}") for x in values])
            origins = [len(y) - back * h for back in range(1, ORIGINS + 1)]
            errors = [np.sqrt(np.nanmean((forecast(y[:n], h) - y[n : n + h]) ** 2)) for n in origins]
            row = [name, repr(season), str(h), model, " ".join(f"{e:.6g}" for e in errors), " ".join(f"{x:.7g}" for x in y)]
            print("\t".join(row).replace("nan", "NaN"), file=file)
