package trellis.fitting;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.datapage.prose.ModelDescription;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Support;
import trellis.lds.Lds;
import trellis.math.InvalidInput;
import trellis.math.Matrices;

/** Fits that libraries get wrong. In every family each ends in a sound model or a plain message. */
class AwkwardDataTest {
    private static final String FAMILIES = "trellis.fitting.Samples#everyFamily";
    private static final double[] PLAIN = Samples.regimes(90, 1);

    @ParameterizedTest
    @MethodSource(FAMILIES)
    void plainDataGiveAModel(Plan plan) {
        assertEquals("", outcome(plan, PLAIN));
    }

    @ParameterizedTest
    @MethodSource(FAMILIES)
    void aConstantColumn(Plan plan) {
        double[] constant = Samples.changed(PLAIN, x -> 3);
        for (String outcome : List.of(outcome(plan, constant), outcome(plan, PLAIN, constant))) {
            assertTrue(!isGaussian(plan) || outcome.contains("has only one value"), outcome);
        }
    }

    @ParameterizedTest
    @MethodSource(FAMILIES)
    void aDuplicatedColumn(Plan plan) {
        String outcome = outcome(plan, PLAIN, PLAIN);
        boolean fullCovariance = isGaussian(plan) && (!plan.kind().isLinear() || plan.kind() == ModelKind.FREE);
        assertEquals(fullCovariance, outcome.contains("“x 2” follows exactly"), outcome);
    }

    @ParameterizedTest
    @MethodSource(FAMILIES)
    void manyIdenticalValues(Plan plan) {
        outcome(plan, Samples.changed(PLAIN, x -> x < 4 ? 0 : x));
        outcome(plan, IntStream.range(0, 60).mapToDouble(n -> n).toArray());
    }

    @ParameterizedTest
    @MethodSource(FAMILIES)
    void moreStatesThanDistinctValues(Plan plan) {
        outcome(plan.with(Setting.STATES, 4).with(Setting.DIMENSION, 3), Samples.changed(PLAIN, x -> x < 2.5 ? 0 : 5));
    }

    @ParameterizedTest
    @MethodSource(FAMILIES)
    void oneRowOrAFew(Plan plan) {
        String outcome = outcome(plan, new double[] {4});
        assertTrue(plan.kind() == ModelKind.CHAIN || outcome.contains("needs at least"), outcome);
        for (int rows = 2; rows < 10; rows++) {
            outcome(plan, Arrays.copyOfRange(PLAIN, 17, 17 + rows));
        }
    }

    @ParameterizedTest
    @MethodSource(FAMILIES)
    void aFarOutlier(Plan plan) {
        double[] values = PLAIN.clone();
        values[40] = 1e12;
        outcome(plan, values);
        if (plan.kind() != ModelKind.SEMI_MARKOV && plan.emission().size() != Family.Size.COMPONENTS) {
            assertEquals("", outcome(plan.with(Setting.STATES, Setting.AUTOMATIC), values), "one state can take it");
        }
    }

    @ParameterizedTest
    @MethodSource(FAMILIES)
    void partlyMissingRows(Plan plan) {
        double[] first = PLAIN.clone();
        double[] second = Samples.regimes(90, 2);
        for (int n = 0; n < 90; n++) {
            first[n] = n % 7 == 0 || n == 89 ? Double.NaN : first[n];
            second[n] = n % 11 == 0 ? Double.NaN : second[n];
        }
        assertEquals("", outcome(plan, first));
        String outcome = outcome(plan, first, second);
        assertTrue(outcome.isEmpty() || outcome.contains("takes one column"), outcome);
    }

    /** Near 1e9 a double keeps seven decimals, which bounds the agreement. */
    @ParameterizedTest
    @MethodSource("gaussianFamilies")
    void shiftingTo1e9OrRescalingChangesOnlyTheUnits(Plan plan) {
        Observed plain = Samples.columns(PLAIN);
        Candidate expected = new Search(plain, plan).run();
        Analysis before = expected.model().analyse(plain);
        for (double[] units : new double[][] {{1e9, 1}, {0, 1e-9}, {-5e7, 1e6}}) {
            Observed moved = Samples.columns(Samples.changed(PLAIN, x -> units[0] + units[1] * x));
            Candidate actual = new Search(moved, plan).run();
            int scored = plan.settings().contains(Setting.LAGS) ? 89 : 90;
            assertEquals(expected.logLikelihood(), actual.logLikelihood() + scored * Math.log(units[1]), 1e-3);
            Analysis after = actual.model().analyse(moved);
            assertArrayEquals(before.path(), after.path());
            assertArrayEquals(
                    before.fitted().means().data,
                    Samples.changed(after.fitted().means().data, x -> (x - units[0]) / units[1]),
                    1e-2);
        }
    }

    @ParameterizedTest
    @MethodSource(FAMILIES)
    void dataNear1e9(Plan plan) {
        assertEquals("", outcome(plan, Samples.changed(PLAIN, x -> x + 1e9)));
    }

    /** No start of this layer has twin states, however little the data give it to tell them apart by. */
    @ParameterizedTest
    @MethodSource(FAMILIES)
    void statesNeverStartIdentical(Plan plan) {
        Observed data = Fits.prepare(
                suited(
                        plan,
                        IntStream.range(0, 60).mapToDouble(n -> 5 * (n % 2)).toArray()),
                plan);
        for (int restart = 0; restart < 4; restart++) {
            Model start = Fits.start(
                            data,
                            plan.with(Setting.STATES, 3)
                                    .with(Setting.DIMENSION, 3)
                                    .with(Setting.ORDER, 3),
                            restart,
                            1e-9)
                    .model();
            double[] shares = start.analyse(data).smoothed().numCols == 0
                    ? new double[0]
                    : Matrices.row(start.analyse(data).smoothed(), 7);
            assertEquals(shares.length, Arrays.stream(shares).distinct().count());
            if (start.core() instanceof Lds system) {
                double[] diagonal = IntStream.range(0, system.stateSize())
                        .mapToDouble(i -> system.transition().get(i, i))
                        .toArray();
                assertTrue(plan.kind() != ModelKind.FREE
                        || Arrays.stream(diagonal).distinct().count() == 3);
            }
        }
    }

    @ParameterizedTest
    @MethodSource(FAMILIES)
    void aStateThatNoDataVisit(Plan plan) {
        Search search = new Search(suited(plan, PLAIN), plan);
        Model model = search.run().model();
        Observed firstVisit = search.data().head(15);
        checkSound(model, firstVisit);
        if (isGaussian(plan) && !plan.kind().isLinear()) {
            assertTrue(ModelDescription.of(model, firstVisit, model.analyse(firstVisit))
                    .sentences()
                    .get(1)
                    .endsWith("No data visit it."));
        }
        outcome(plan.with(Setting.STATES, 5), Arrays.copyOf(PLAIN, 20));
    }

    static Stream<Named<Plan>> gaussianFamilies() {
        return Samples.everyFamily().filter(plan -> isGaussian(plan.getPayload()));
    }

    private static boolean isGaussian(Plan plan) {
        return plan.kind() != ModelKind.CHAIN && plan.emission().support() == Support.REAL;
    }

    /** The columns, rounded to what the family takes. */
    private static Observed suited(Plan plan, double[]... columns) {
        DoubleUnaryOperator suit = isGaussian(plan)
                ? x -> x
                : plan.emission().support() == Support.BINARY
                        ? x -> Double.isNaN(x) ? x : x % 1e3 > 2.5 ? 1 : 0
                        : x -> Math.abs(Math.rint(x));
        return Samples.columns(
                Stream.of(columns).map(column -> Samples.changed(column, suit)).toArray(double[][]::new));
    }

    /** The refusal, or "" once every model found has been checked. */
    private static String outcome(Plan plan, double[]... columns) {
        Search search;
        try {
            search = new Search(suited(plan, columns), plan);
            search.run();
        } catch (InvalidInput refusal) {
            String message = refusal.getMessage();
            assertTrue(message.matches("[A-Z“][^\\[]*\\.") && !message.matches(".*(NaN|Infinity|null).*"), message);
            return message;
        }
        for (Candidate candidate : search.candidates()) {
            if (candidate.model() != null) {
                double[] trace = candidate.trace();
                assertTrue(Double.isFinite(candidate.bic()));
                double top = trace[trace.length - 1];
                assertTrue(candidate.logLikelihood() > top - 1e-4 - 1e-13 * Math.abs(top), "the model is the trace's");
                checkSound(candidate.model(), search.data());
            }
        }
        return "";
    }

    private static void checkSound(Model model, Observed data) {
        Analysis analysis = model.analyse(data);
        assertEquals(model.logLikelihood(data), analysis.logLikelihood(), 1e-6);
        assertTrue(Arrays.stream(analysis.smoothed().data).allMatch(p -> p >= 0 && p <= 1 + 1e-9));
        Estimates ahead = model.forecast(data.rows(), 3).values();
        for (int i = 0; i < ahead.means().getNumElements(); i++) {
            assertTrue(Double.isFinite(ahead.means().get(i)));
            assertTrue(data.isSymbolic() || ahead.lows().get(i) <= ahead.highs().get(i));
        }
        for (int i = 3 * data.columns(); i < data.rows().getNumElements(); i++) {
            assertTrue(
                    !Double.isNaN(data.rows().get(i))
                            || Double.isFinite(analysis.fitted().means().get(i)),
                    "gap " + i);
        }
        ModelDescription account = ModelDescription.of(model, data, analysis);
        String words = account.sentences() + ResidualCheck.of(data, analysis, 0).verdict();
        assertFalse(words.matches(".*(NaN|Infinity).*"), words);
        for (ModelDescription.Grid table : account.tables()) {
            boolean spread = table.title().matches("(Varia|Devia).*");
            assertTrue(
                    Arrays.stream(table.values().data).allMatch(x -> Double.isFinite(x) && (!spread || x > 0)),
                    table.title());
        }
    }
}
