package trellis.demos.markov.speech;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.Readouts;
import trellis.demo.kit.StateLane;
import trellis.demos.markov.MarkovParameters;
import trellis.markov.Spectrogram;
import trellis.markov.Speech;
import trellis.math.Matrices;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** A spoken phrase as a waveform and a spectrogram, coloured by the states of an HMM fitted to it. A step is a frame. */
public final class SpeechFigure implements Result {
    private static final Layer WAVEFORM = new Layer("waveform", "Signal", Ink.TRUTH, Layer.Swatch.LINE);
    private static final Layer SOUNDS = new Layer("sounds", "True sounds", Ink.TRUTH, Layer.Swatch.DOTTED);
    private static final Layer STATES = new Layer("viterbi", "HMM states", Ink.state(0), Layer.Swatch.STATES);
    private static final Layer FRAME = new Layer("frame", "Observation $x_n$", Ink.OBSERVATION, Layer.Swatch.DOT);
    private static final Layer MEAN = new Layer("state-mean", "Its state’s mean", Ink.MUTED, Layer.Swatch.AREA);

    /** In the order of {@link Speech.Sound}. */
    private static final List<String> NAMES = List.of("silence", "ee", "ah", "oo", "s", "sh");

    private static final int WINDOW = 256;
    private static final int HEARD = 128;
    private static final int HOP = 64;
    private static final int POOLED = 16;
    private static final double MILLISECONDS = 1000.0 * HOP / Speech.RATE;
    private static final double TOP_KILOHERTZ = Speech.RATE / 2000.0;

    private final Inputs inputs;
    private final Speech speech;
    private final DMatrixRMaj levels;
    private final SpeechSegmentation fit;
    private final int frames;
    private final int[] sounds;
    private final List<SpectrogramContours> visits = new ArrayList<>();

    /** Empty until the first slice of the work. */
    private DMatrixRMaj spectrum;

    public SpeechFigure(Inputs inputs) {
        this(inputs, Speech.say(Speech.PHRASE, inputs.random("speech")), new DMatrixRMaj(0, 0));
    }

    @SuppressWarnings("EnumOrdinal") // NAMES follows the enum
    private SpeechFigure(Inputs inputs, Speech speech, DMatrixRMaj spectrum) {
        this.inputs = inputs;
        this.speech = speech;
        this.spectrum = spectrum;
        // The HMM sees the middle of each window, so that few frames straddle two sounds.
        int trim = (WINDOW - HEARD) / 2;
        double[] middles = Arrays.copyOfRange(speech.samples(), trim, speech.samples().length - trim);
        levels = Spectrogram.of(middles, HEARD, HOP).decibels(MarkovParameters.BANDS.get(inputs));
        frames = levels.numRows;
        sounds = new int[frames];
        for (Speech.Segment segment : speech.segments()) {
            Arrays.fill(
                    sounds,
                    Math.max(0, (int) Math.ceil(frameAt(segment.from())) - 1),
                    frames,
                    segment.sound().ordinal());
        }
        fit = new SpeechSegmentation(levels, MarkovParameters.STATES.get(inputs), inputs.random("start"));
    }

    @Override
    public boolean advance() {
        if (spectrum.numRows == 0) {
            spectrum = Spectrogram.of(speech.samples(), WINDOW, HOP).decibels(WINDOW / 2);
            return true;
        }
        return fit.advance();
    }

    @Override
    public @Nullable Result followedBy(Inputs next) {
        return inputs.sameAs(next, MarkovParameters.STATES, MarkovParameters.BANDS)
                ? new SpeechFigure(next, speech, spectrum)
                : null;
    }

    @Override
    public int steps() {
        return frames;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = view.step() - 1;
        int state = fit.path()[n];
        boolean wide = scene.box().width() >= 760 && !scene.isLow();
        Box[] rows =
                scene.box().inset(0, 0, wide ? 130 : 0, 0).rows(4, scene.isLow() ? 16 : 68, 1, scene.isLow() ? 38 : 46);
        Axis time = Axis.steps("frame", 1, frames);
        Plot signal = scene.lane(
                rows[0].inset(0, scene.isLow() ? 16 : 21, 0, 0), time.bare(""), scene.isLow() ? "" : "signal");
        Plot spectra = scene.plot(
                rows[1],
                time.bare(""),
                Axis.linear("", 0, TOP_KILOHERTZ).named(k -> k == 0 ? "0" : Numerals.significant(k, 2) + " kHz"));
        Plot lane = scene.lane(rows[2], time, "state");
        drawRuns(signal, spectra);
        drawSounds(signal, spectra);
        StateLane.draw(lane, STATES, fit.path(), frames);
        spectra.pen(FRAME).width(1.2).tint(0).rect(n + 0.4, 0, n + 1.6, TOP_KILOHERTZ);
        Handle.scrub(spectra);
        Handle.scrub(lane);
        if (wide) {
            Box area = spectra.area();
            drawFrame(
                    scene,
                    new Box(area.right() - 22, area.top() - 7, scene.box().right(), area.bottom() + 37),
                    n);
        }

        double stay = fit.model().transition().unsafe_get(state, state);
        view.formula(
                "visit",
                "visit to state " + (state + 1),
                Expression.literal(1).over(Expression.literal(1).minus(new Term("stay", Ink.state(state), stay))),
                new Term("visit", Ink.TEXT, 1 / (1 - stay)));
        double matched = matched();
        view.claim("cuts", matched >= 0.9);
        view.claim("recognises", recognisesRepeats());
        view.readout("frames", "Frames, " + (int) MILLISECONDS + " ms apart", frames)
                .places(0);
        view.readout("matched", "States match sounds", matched).as(Numerals.percent(matched));
        Readouts.logLikelihood(view, fit.logLikelihood()).places(1);
        view.labelStep("frame " + (n + 1) + " of " + frames);
        view.describe("A spectrogram of “see Sasha sue”, coloured by the states of an HMM, which tell the sound in "
                + Numerals.percent(matched) + " of frames. Frame " + (n + 1) + " is “" + NAMES.get(sounds[n])
                + "”, in state " + (state + 1) + ".");
    }

    @Override
    public List<DataTable> tables() {
        return List.of(
                new DataTable("Frames", "$n$", frames)
                        .given()
                        .columns("band # (dB)", levels)
                        .results()
                        .words("sound", n -> NAMES.get(sounds[n]))
                        .states("Viterbi", fit.path()),
                new DataTable("Learned model", "$k$", fit.model().states())
                        .columns("to #", fit.model().transition())
                        .columns("mean #", fit.model().emission().expectedValues()));
    }

    /** The frame, from 1, whose window is centred on this sample. */
    private static double frameAt(int sample) {
        return 1 + (sample - WINDOW / 2.0) / HOP;
    }

    /** The share of frames whose sound is the commonest one in their state. */
    private double matched() {
        int[][] together = new int[fit.model().states()][NAMES.size()];
        int[] most = new int[together.length];
        int total = 0;
        for (int n = 0; n < frames; n++) {
            int state = fit.path()[n];
            if (++together[state][sounds[n]] > most[state]) {
                most[state]++;
                total++;
            }
        }
        return total / (double) frames;
    }

    /** Whether each sound is in the same state, at its middle, every time that it is spoken. */
    private boolean recognisesRepeats() {
        int[] stateOf = new int[NAMES.size()];
        Arrays.fill(stateOf, -1);
        boolean same = true;
        for (int from = 0, to = 1; from < frames; to++) {
            if (to == frames || sounds[to] != sounds[from]) {
                int state = fit.path()[(from + to) / 2];
                same &= stateOf[sounds[from]] < 0 || stateOf[sounds[from]] == state;
                stateOf[sounds[from]] = state;
                from = to;
            }
        }
        return same;
    }

    /** Each visit's stretch of the signal and of the spectrogram, in its state's ink. */
    private void drawRuns(Plot signal, Plot spectra) {
        boolean coloured = signal.scene().shows(STATES);
        int[] path = fit.path();
        for (int from = 0, to = 1, visit = 0; from < frames; to++) {
            if (to < frames && path[to] == path[from]) {
                continue;
            }
            Ink ink = coloured ? Ink.state(path[from]) : Ink.TEXT;
            if (visit == visits.size()) {
                visits.add(new SpectrogramContours(spectrum, from, to));
            }
            visits.get(visit++).draw(spectra, ink);
            if (!signal.scene().isLow()) {
                drawSignal(signal.pen(WAVEFORM).ink(ink), from * HOP + (WINDOW - HOP) / 2, (to - from) * HOP);
            }
            from = to;
        }
    }

    /** Through the highest and the lowest of each few samples, which make about a pixel. */
    private void drawSignal(Pen pen, int first, int count) {
        double[] times = new double[2 * count / POOLED];
        double[] heights = new double[times.length];
        Arrays.fill(heights, 0.5);
        for (int i = 0; i < count; i++) {
            double sample = speech.samples()[first + i];
            int point = 2 * (i / POOLED) + (sample < 0 ? 1 : 0);
            heights[point] = Math.abs(sample) > Math.abs(2 * heights[point] - 1) ? (1 + sample) / 2 : heights[point];
        }
        Arrays.setAll(times, point -> frameAt(first + point * POOLED / 2));
        pen.width(0.9).line(times, heights);
    }

    private void drawSounds(Plot signal, Plot spectra) {
        Pen pen = signal.scene().pen(SOUNDS);
        for (int from = 0, to = 1; from < frames; to++) {
            if (to == frames || sounds[to] != sounds[from]) {
                double left = signal.x().pixel(from + 0.5);
                double middle = (left + signal.x().pixel(to + 0.5)) / 2;
                pen.size(signal.scene().isNarrow() ? 14 : 17)
                        .text(middle, 9, sounds[from] == 0 ? "" : NAMES.get(sounds[from]));
                if (from > 0) {
                    pen.dotted()
                            .width(1.2)
                            .segment(left, 4, left, spectra.area().bottom());
                }
                from = to;
            }
        }
    }

    /** What the HMM sees of one frame, level with the spectrogram's frequencies. */
    private void drawFrame(Scene scene, Box box, int n) {
        Plot plot = scene.plot(
                box,
                Axis.linear("level (dB)", -80, -10),
                Axis.linear("", 0, levels.numCols).bare(""));
        int state = fit.path()[n];
        double[] middles = new double[levels.numCols];
        for (int band = 0; band < middles.length; band++) {
            middles[band] = band + 0.5;
            double mean = fit.model().emission().expectedValues().unsafe_get(state, band);
            plot.pen(MEAN).ink(Ink.state(state)).tint(0.3).rect(-80, band + 0.04, mean, band + 0.96);
        }
        double[] seen = Matrices.row(levels, n);
        plot.pen(FRAME).line(seen, middles).dots(seen, middles, 4);
        scene.pen(FRAME).size(17).text(plot.area().centreX(), box.top() - 10, "$x_{" + (n + 1) + "}$");
    }
}
