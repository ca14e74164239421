package trellis.expression;

import org.jspecify.annotations.Nullable;
import trellis.math.Angles;
import trellis.math.Portable;

/** The operators and functions of an {@link ParsedExpression}. Each gives the same bits on every target. */
public enum MathFunction {
    ADD("+", 2),
    SUBTRACT("-", 2),
    MULTIPLY("*", 2),
    DIVIDE("/", 2),
    POWER("^", 2),
    NEGATE("-", 1),
    EXP("exp", 1),
    LOG("log", 1),
    SQRT("sqrt", 1),
    ABS("abs", 1),
    SIN("sin", 1),
    COS("cos", 1),
    TAN("tan", 1),
    TANH("tanh", 1),
    ATAN2("atan2", 2),
    MIN("min", 2),
    MAX("max", 2),
    FLOOR("floor", 1);

    static final String NAMES = "exp, log, sqrt, abs, sin, cos, tan, tanh, atan2, min, max and floor";

    /** Beyond this a double no longer says where in its turn an angle is. */
    private static final double LARGEST_ANGLE = 1e12;

    private final String spelling;
    private final int arity;

    MathFunction(String spelling, int arity) {
        this.spelling = spelling;
        this.arity = arity;
    }

    static @Nullable MathFunction named(String name) {
        for (MathFunction function : values()) {
            if (function.spelling.equals(name)) {
                return function;
            }
        }
        return name.equals("ln") ? LOG : null;
    }

    public String spelling() {
        return spelling;
    }

    public int arity() {
        return arity;
    }

    /** A function of one argument ignores {@code b}. */
    public double apply(double a, double b) {
        return switch (this) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case POWER -> power(a, b);
            case NEGATE -> 0 - a;
            case EXP -> Portable.exp(a);
            case LOG -> Portable.log(a);
            case SQRT -> Math.sqrt(a);
            case ABS -> Math.abs(a);
            case SIN -> Math.abs(a) < LARGEST_ANGLE ? Angles.sin(a) : Double.NaN;
            case COS -> Math.abs(a) < LARGEST_ANGLE ? Angles.cos(a) : Double.NaN;
            case TAN -> SIN.apply(a, 0) / COS.apply(a, 0);
            case TANH -> tanh(a);
            case ATAN2 -> Angles.atan2(a, b);
            case MIN -> Double.isNaN(a) || a < b ? a : b;
            case MAX -> Double.isNaN(a) || a > b ? a : b;
            case FLOOR -> Math.floor(a);
        };
    }

    /**
     * The chain rule: how fast it changes at (a, b) when they change at these rates. An argument that stands still adds
     * nothing, even where the slope by it is not finite. At a corner, abs has slope 0, and min and max that of b.
     */
    public double slope(double a, double b, double rateOfA, double rateOfB) {
        return (rateOfA == 0 ? 0 : slopeByFirst(a, b) * rateOfA)
                + (rateOfB == 0 || arity == 1 ? 0 : slopeBySecond(a, b) * rateOfB);
    }

    private double slopeByFirst(double a, double b) {
        return switch (this) {
            case ADD, SUBTRACT -> 1;
            case MULTIPLY -> b;
            case DIVIDE -> 1 / b;
            case POWER -> b == 0 ? 0 : b * power(a, b - 1);
            case NEGATE -> -1;
            case EXP -> Portable.exp(a);
            case LOG -> 1 / a;
            case SQRT -> 0.5 / Math.sqrt(a);
            case ABS -> a > 0 ? 1 : a < 0 ? -1 : 0;
            case SIN -> COS.apply(a, 0);
            case COS -> 0 - SIN.apply(a, 0);
            case TAN -> power(COS.apply(a, 0), -2);
            case TANH -> 4 * power(Portable.exp(a) + Portable.exp(-a), -2);
            case ATAN2 -> b / (a * a + b * b);
            case MIN -> a < b ? 1 : 0;
            case MAX -> a > b ? 1 : 0;
            case FLOOR -> 0;
        };
    }

    private double slopeBySecond(double a, double b) {
        return switch (this) {
            case ADD -> 1;
            case SUBTRACT -> -1;
            case MULTIPLY -> a;
            case DIVIDE -> -a / b / b;
            case POWER -> a == 0 && b > 0 ? 0 : power(a, b) * Portable.log(a);
            case ATAN2 -> -a / (a * a + b * b);
            default -> 1 - slopeByFirst(a, b);
        };
    }

    private static double power(double base, double exponent) {
        if (exponent == Math.floor(exponent) && Math.abs(exponent) < 1 << 30) {
            return Portable.power(base, (int) exponent);
        }
        return exponent == 0.5 ? Math.sqrt(base) : Portable.pow(base, exponent);
    }

    private static double tanh(double x) {
        double below = Portable.expm1(-2 * Math.abs(x));
        return (x < 0 ? below : 0 - below) / (2 + below);
    }
}
