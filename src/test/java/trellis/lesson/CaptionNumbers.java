package trellis.lesson;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What each numeral in our lessons' captions should be, in order, from what its step computes. Steps go by their titles. */
final class CaptionNumbers {
    private static final String RAIN = "$α̂$ Rain";
    private static final String SUN = "$α̂$ Sun";
    private static final String WET = "emits wet";
    private static final String PREDICTED_VARIANCE = "$P_{n−1}$";

    private CaptionNumbers() {}

    static double[] of(String lesson, String title, ShownStep step, Supplier<ShownStep> next) {
        return switch (lesson) {
            case "hmm" -> hmm(title, step);
            case "kalman" -> kalman(title, step);
            case "particle" -> particle(title, step, next);
            default -> list();
        };
    }

    private static double[] hmm(String title, ShownStep s) {
        int day = s.now();
        double wetInRain = s.at(WET, 1);
        double wetInSun = s.at(WET, 2);
        double stay = s.at("to Rain", 1);
        double change = s.at("to Rain", 2);
        return switch (title) {
            case "The cat comes home" -> list(s.rows(RAIN), 100 * wetInRain, 100 * wetInSun);
            case "Weather lingers" -> list(stay, change);
            case "Draw the curtains" -> list(firstSprinkling(s));
            case "Before she arrives" -> list(s.at(RAIN), 100 * wetInRain, 100 * wetInSun);
            case "Weigh the evidence" -> weighing(s, s.at("$π_j$"));
            case "Predict tomorrow" -> list(day, s.at(RAIN, 1), stay, s.at(SUN, 1), change, s.at(RAIN, day), day);
            case "Weigh again" -> followedBy(weighing(s, s.with("data", "wet ?").at(RAIN, day)), day + 1);
            case "Predict, weigh, repeat" ->
                list(
                        s.with("data", "wet wet ?").at(RAIN, day),
                        s.at("emits dry", 2) / s.at("emits dry", 1),
                        s.at(RAIN, day));
            case "The same sums, as a table" -> list(latticeDay(s), wetInRain, s.at("$c_n$", latticeDay(s)));
            case "The forward algorithm" -> list(s.at(RAIN, latticeDay(s)) + s.at(SUN, latticeDay(s)));
            case "Your turn" -> list(latticeDay(s));
            case "Second thoughts" -> list(s.rows(RAIN), day, s.at(RAIN, day), day);
            case "Hindsight" -> list(s.at("$β̂$ Rain", day) / s.at("$β̂$ Sun", day), day, s.at("$γ$ Rain", day));
            case "Open the curtains" -> list(s.rows(RAIN), firstSprinkling(s));
            case "How good is the story?" -> list(s.rows(RAIN), daysRight(s));
            case "Make it yours" -> list(1.0 / s.rows(WET));
            default -> list();
        };
    }

    /** Bayes' rule for a wet cat: each state's prediction, likelihood and product, and then the belief in rain. */
    private static double[] weighing(ShownStep s, double predicted) {
        double total = s.at("$c_n$", s.now());
        double rain = s.at(RAIN, s.now());
        return list(predicted, s.at(WET, 1), total * rain, 1 - predicted, s.at(WET, 2), total * (1 - rain), rain);
    }

    private static int latticeDay(ShownStep s) {
        return (s.now() + 1) / 2;
    }

    private static int firstSprinkling(ShownStep s) {
        return IntStream.rangeClosed(1, s.rows(RAIN))
                .filter(n -> s.word("symbol", n).equals("wet")
                        && s.word("true state", n).equals("Sun"))
                .findFirst()
                .orElseThrow();
    }

    private static double daysRight(ShownStep s) {
        return (double) IntStream.rangeClosed(1, s.rows(RAIN))
                .filter(n -> s.word("Viterbi", n).equals(s.word("true state", n)))
                .count();
    }

    private static double[] kalman(String title, ShownStep s) {
        return switch (title) {
            case "A belief is a bell" -> list(s.at("$μ_{n−1}$"), s.at("$V_{n−1}$"), s.at("$a$"));
            case "Moving spreads it" -> list(s.at("$Γ$"), s.at("$V_{n−1}$"), s.at(PREDICTED_VARIANCE));
            case "A reading arrives" -> list(s.at("$x_n$"), s.at("$Σ$"), s.at("predicted mean"), s.at("$x_n$"));
            case "Multiply them" -> list(s.at("$μ_n$"), s.at("$K_n$"));
            case "Trust the surer one" -> list(s.at("$Σ$"), s.at("$K_n$"), s.at("$μ_n$"));
            case "The gain, as a formula" ->
                list(s.at(PREDICTED_VARIANCE), s.at(PREDICTED_VARIANCE), s.at("$Σ$"), s.at("$K_n$"));
            case "Your turn" -> list(s.at("$Σ$"), s.at("predicted mean"), s.at("$x_n$"), s.at("$K_n$"));
            case "Learning what is never read" -> list(s.at("filtered position"), s.at("filtered velocity"));
            default -> list();
        };
    }

    private static double[] particle(String title, ShownStep s, Supplier<ShownStep> next) {
        return switch (title) {
            case "A beacon in the fog" -> list(speed(s), beacon(s));
            case "Start with guesses" -> list(s.rows("$l$"), next.get().at("read range"));
            case "Weigh them" ->
                list(
                        centre(s, -1),
                        centre(s, 1),
                        Arrays.stream(s.column("$w_{1}$")).sum());
            case "Copy the good ones" -> list(s.rows("parent"));
            case "Let them drift" -> list(meanMove(s), s.at("read range", 2));
            case "Ask the reading" -> list(s.at("read range", 2));
            case "Weigh again" -> list(100 * weightOnSide(s, 2, -1));
            case "And again" -> list(s.at("read range", 3));
            case "Without copying" -> list(s.setting("particles"));
            case "How many still count?" -> list(s.setting("particles"), s.at("effective size", s.now()));
            case "How many are enough?" -> followedBy(list(s.setting("particles")), costOfAccuracy(s));
            case "Make it yours" -> list(speed(s));
            default -> list();
        };
    }

    private static double speed(ShownStep s) {
        return (s.at("true position", s.now()) - s.at("true position", 1)) / (s.now() - 1);
    }

    /** Where the range would be nothing: the true position, plus the reading, while the boat is still west of it. */
    private static double beacon(ShownStep s) {
        return s.at("true position") + s.at("read range");
    }

    /** The weight at an hour that lies west (−1) or east (1) of the beacon. */
    static double weightOnSide(ShownStep s, int hour, int side) {
        double[] positions = s.column("position$_{" + hour + "}$");
        double[] weights = s.column("$w_{" + hour + "}$");
        return IntStream.range(0, weights.length)
                .filter(l -> positions[l] * side > 0)
                .mapToDouble(l -> weights[l])
                .sum();
    }

    private static double centre(ShownStep s, int side) {
        double[] positions = s.column("position$_{1}$");
        double[] weights = s.column("$w_{1}$");
        return IntStream.range(0, weights.length)
                        .filter(l -> positions[l] * side > 0)
                        .mapToDouble(l -> weights[l] * positions[l])
                        .sum()
                / weightOnSide(s, 1, side);
    }

    private static double meanMove(ShownStep s) {
        return IntStream.rangeClosed(1, s.rows("parent"))
                .mapToDouble(l -> s.at("position$_{2}$", l) - s.at("position$_{1}$", (int) s.at("parent", l)))
                .average()
                .orElseThrow();
    }

    /** How many times more particles the last run has than the second, and how many times smaller its gap is. */
    private static double[] costOfAccuracy(ShownStep s) {
        int last = s.rows("$L$");
        return list(s.at("$L$", last) / s.at("$L$", 2), s.at("RMS gap", 2) / s.at("RMS gap", last));
    }

    private static double[] list(double... numbers) {
        return numbers;
    }

    private static double[] followedBy(double[] first, double... rest) {
        double[] all = Arrays.copyOf(first, first.length + rest.length);
        System.arraycopy(rest, 0, all, first.length, rest.length);
        return all;
    }
}
