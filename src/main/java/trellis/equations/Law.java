package trellis.equations;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import trellis.math.Angles;
import trellis.math.GammaFunction;
import trellis.math.InvalidInput;
import trellis.math.PoissonLaw;
import trellis.math.Portable;
import trellis.math.Rng;

/** A distribution after {@code ~}. It draws and scores many particles at once: {@code given[k][i]} is argument k for particle i. */
public enum Law {
    NORMAL(LawArgument.MEAN, LawArgument.DEVIATION),
    /** Normal, with the error taken the short way round. */
    ANGLE(LawArgument.MEAN, LawArgument.DEVIATION),
    STUDENT(LawArgument.DEGREES, LawArgument.CENTRE, LawArgument.SCALE),
    LAPLACE(LawArgument.CENTRE, LawArgument.SCALE),
    UNIFORM(LawArgument.LOW, LawArgument.HIGH),
    POISSON(LawArgument.RATE),
    BERNOULLI(LawArgument.PROBABILITY);

    /** Stands for the log density of a value that is certain. It is finite, and outweighs every true density. */
    static final double CERTAIN = 2000;

    @SuppressWarnings("ImmutableEnumChecker") // List.of gives a list that cannot change.
    private final List<LawArgument> arguments;

    Law(LawArgument... arguments) {
        this.arguments = List.of(arguments);
    }

    /** Refuses any other word. */
    public static Law named(String word) {
        List<String> known = new ArrayList<>();
        for (Law law : values()) {
            if (law.word().equals(word)) {
                return law;
            }
            known.add(law.word());
        }
        throw new InvalidInput("", "has no law “" + word + "”. The laws are " + String.join(", ", known));
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Such as {@code normal(mean, deviation)}. */
    public String usage() {
        return word() + "(" + String.join(", ", argumentNames()) + ")";
    }

    public List<String> argumentNames() {
        List<String> words = new ArrayList<>();
        for (LawArgument argument : arguments) {
            words.add(argument.word());
        }
        return words;
    }

    public boolean isGaussian() {
        return this == NORMAL || this == ANGLE;
    }

    /** Whether its values are whole numbers. */
    public boolean isDiscrete() {
        return this == POISSON || this == BERNOULLI;
    }

    List<LawArgument> arguments() {
        return arguments;
    }

    /** Whether x is the sort of value that it gives, whatever its arguments. */
    boolean canGive(double x) {
        return this == BERNOULLI ? x == 0 || x == 1 : this != POISSON || (x >= 0 && x == Math.floor(x));
    }

    /** Whether a continuous law has shrunk to the one value {@link #centre}. */
    boolean isCertain(double[][] given, int i) {
        return !isDiscrete() && given[given.length - 1][i] == (this == UNIFORM ? given[0][i] : 0);
    }

    double centre(double[][] given, int i) {
        return given[this == STUDENT ? 1 : 0][i];
    }

    /** Each draw takes the same amount from the generator whatever its arguments, so a slider rescales the same draws. */
    void draw(double[][] given, int count, double[] into, Rng rng) {
        if (!isGaussian()) {
            for (int i = 0; i < count; i++) {
                into[i] = draw(given, i, rng);
            }
            return;
        }
        double[] means = given[0];
        double[] deviations = given[1];
        rng.gaussians(into, 0, count);
        for (int i = 0; i < count; i++) {
            into[i] = means[i] + deviations[i] * into[i];
        }
    }

    private double draw(double[][] given, int i, Rng rng) {
        double first = given[0][i];
        if (this == POISSON) {
            return PoissonLaw.draw(first, rng);
        }
        double u = rng.uniform();
        return switch (this) {
            case BERNOULLI -> u < first ? 1 : 0;
            case UNIFORM -> first + u * (given[1][i] - first);
            case LAPLACE -> first + given[1][i] * (u < 0.5 ? Portable.log(2 * u) : -Portable.log(2 - 2 * u));
            // Bailey's polar method: a radius by inversion, and a direction.
            default ->
                given[1][i]
                        + given[2][i]
                                * Math.sqrt(first * Portable.expm1(-2 * Portable.log(u) / first))
                                * Angles.cos(2 * Math.PI * rng.uniform());
        };
    }

    /** Adds ln p(x) for each particle to {@code sums}, from {@code at} on. The term means nothing where the law is certain. */
    void addLogDensities(double x, double[][] given, int count, double[] sums, int at) {
        switch (this) {
            case NORMAL, ANGLE -> addNormal(x, given[0], given[1], count, sums, at);
            case STUDENT -> addStudent(x, given, count, sums, at);
            case POISSON -> addPoisson(x, given[0], count, sums, at);
            default -> {
                for (int i = 0; i < count; i++) {
                    sums[at + i] += logDensity(x, given[0][i], given[given.length - 1][i]);
                }
            }
        }
    }

    private double logDensity(double x, double first, double last) {
        return switch (this) {
            case LAPLACE -> -Math.abs(x - first) / last - Portable.log(2 * last);
            case UNIFORM -> x >= first && x <= last ? -Portable.log(last - first) : Double.NEGATIVE_INFINITY;
            default -> x == 1 ? Portable.log(first) : x == 0 ? Portable.log1p(-first) : Double.NEGATIVE_INFINITY;
        };
    }

    private void addNormal(double x, double[] means, double[] deviations, int count, double[] sums, int at) {
        boolean wraps = this == ANGLE;
        // Neighbours often share a deviation, and then they share its logarithm and its inverse.
        for (int i = 0; i < count; ) {
            double deviation = deviations[i];
            double peak = -Portable.log(deviation) - Portable.LOG_TWO_PI / 2;
            double inverse = Math.min(1 / deviation, Double.MAX_VALUE);
            for (; wraps && i < count && deviations[i] == deviation; i++) {
                double whitened = Angles.wrap(x - means[i]) * inverse;
                sums[at + i] += Double.isNaN(whitened) ? Double.NEGATIVE_INFINITY : peak - 0.5 * whitened * whitened;
            }
            for (; i < count && deviations[i] == deviation; i++) {
                double whitened = (x - means[i]) * inverse;
                sums[at + i] += peak - 0.5 * whitened * whitened;
            }
        }
    }

    private static void addStudent(double x, double[][] given, int count, double[] sums, int at) {
        for (int i = 0; i < count; ) {
            double degrees = given[0][i];
            double scale = given[2][i];
            double peak = logStudentPeak(degrees) - Portable.log(scale);
            for (; i < count && given[0][i] == degrees && given[2][i] == scale; i++) {
                double t = (x - given[1][i]) / scale;
                sums[at + i] += peak - (degrees + 1) / 2 * Portable.log1p(t * t / degrees);
            }
        }
    }

    /** ln Γ((ν + 1)/2) − ln Γ(ν/2) − ½ ln νπ. For large ν the terms that cancel are taken out by hand. */
    public static double logStudentPeak(double degrees) {
        double half = degrees / 2;
        if (half < 15) {
            return GammaFunction.log(half + 0.5) - GammaFunction.log(half) - Portable.log(degrees * Math.PI) / 2;
        }
        return half * Portable.log1p(1 / degrees)
                - (1 + Portable.LOG_TWO_PI) / 2
                + GammaFunction.stirlingError(half + 0.5)
                - GammaFunction.stirlingError(half);
    }

    private static void addPoisson(double x, double[] rates, int count, double[] sums, int at) {
        double shared = PoissonLaw.countTerm(x);
        for (int i = 0; i < count; i++) {
            sums[at + i] += shared + PoissonLaw.rateTerm(x, rates[i], Portable.log(rates[i]));
        }
    }
}
