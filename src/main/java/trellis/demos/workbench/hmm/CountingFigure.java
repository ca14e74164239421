package trellis.demos.workbench.hmm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.Strings;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.CategoryNames;
import trellis.demo.kit.Readouts;
import trellis.demo.offer.Computation;
import trellis.demo.offer.ModelOffer;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.workbench.WorkbenchLimits;
import trellis.demos.workbench.WorkbenchParameters;
import trellis.demos.workbench.data.SymbolSequences;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Timeline;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.plot.Ink;
import trellis.plot.text.RichText;

/** Learning by counting: a step for each tagged word, and then one for each word of a new sentence that Viterbi tags. */
final class CountingFigure implements Result {
    private final Inputs inputs;
    private final TaggedText text;
    private final Timeline timeline;
    private final double pseudoCount;
    private final TagCounts all;
    private final NamedHmm model;

    /** The new sentence, at its first word. */
    private final TaggedWord sentence;

    private final int newSentences;
    private final double logLikelihood;

    /** Written when it can first be pressed. */
    private @Nullable Change adoption;

    private CountingFigure(Inputs inputs, TaggedText text, List<String> written, int[] symbols, int newSentences) {
        this.inputs = inputs;
        this.text = text;
        this.newSentences = newSentences;
        timeline = text.observations().timeline();
        pseudoCount = HmmViewParameters.PSEUDO_COUNT.get(inputs);
        all = TagCounts.of(text, timeline.steps());
        Hmm counted = TagCounts.model(text, pseudoCount);
        model = new NamedHmm(
                counted, CategoryNames.of(text.tags()), CategoryNames.of(text.words()), CategoryNames.FROM_ONE);
        logLikelihood = logLikelihood(counted, symbols);
        int[] path = Double.isFinite(logLikelihood)
                ? counted.viterbi(TaggedText.column(symbols)).path()
                : new int[0];
        sentence = new TaggedWord(written, symbols, path, 0);
    }

    /** With no tagged text, the model draws some. With no data, the counted model draws a sentence. */
    static Result of(HmmExperiment experiment) {
        Inputs inputs = experiment.inputs();
        if (isDrawn(inputs)) {
            TaggedText drawn = TaggedText.sample(
                    experiment.model().hmm(),
                    experiment.stateNames(),
                    experiment.symbolNames(),
                    inputs.random("tagged"));
            int[] symbols = experiment.chosenSequence().symbols();
            int count = experiment.data().timeline().sequences();
            return new CountingFigure(inputs, drawn, written(drawn, symbols), symbols, count);
        }
        TaggedText text = TaggedText.parse(HmmViewParameters.TAGGED.get(inputs));
        List<String> lines = Strings.split(WorkbenchParameters.DATA.get(inputs), '\n');
        lines.removeIf(line -> TaggedText.tokens(line).isEmpty());
        List<String> words = lines.isEmpty()
                ? sampled(text, experiment)
                : TaggedText.tokens(lines.get(HmmExperiment.chosen(inputs, lines.size())));
        if (words.size() > WorkbenchParameters.MOST_STEPS) {
            throw new InvalidInput("data", "has a sentence of over " + WorkbenchParameters.MOST_STEPS + " words");
        }
        int[] symbols = new int[words.size()];
        Arrays.setAll(symbols, n -> text.find(words.get(n)));
        return new CountingFigure(inputs, text, words, symbols, lines.size());
    }

    /** The pseudo-count changes neither text, unless the new sentence was drawn from the counted model. */
    @Override
    public @Nullable Result followedBy(Inputs next) {
        return newSentences > 0 && inputs.sameAs(next, HmmViewParameters.PSEUDO_COUNT)
                ? new CountingFigure(next, text, sentence.written(), sentence.symbols(), newSentences)
                : null;
    }

    @Override
    public int steps() {
        return timeline.steps() + sentence.symbols().length;
    }

    @Override
    public double stepsPerSecond() {
        return Math.max(1.5, steps() / 40.0);
    }

    @Override
    public void show(View view) {
        int step = view.step() - 1;
        boolean counting = step < timeline.steps();
        TagCounts counts = counting ? TagCounts.of(text, step + 1) : all;
        TaggedWord word = counting
                ? countedWord(step)
                : new TaggedWord(sentence.written(), sentence.symbols(), sentence.path(), step - timeline.steps());
        String heading = counting
                ? "Counting sentence " + (timeline.sequenceAt(step) + 1) + " of " + timeline.sequences()
                : word.tag() >= 0
                        ? "A new sentence, tagged by Viterbi"
                        : "No tagging is possible: raise the pseudo-count";
        new CountingPicture(view, model, counts, word, counting, view.step() - word.at()).draw(heading);
        offerShares(view, counts, word);

        view.claim("drawn", isDrawn(inputs));
        view.claim("unseen", hasUnseenWord());
        view.claim("tagged", sentence.path().length > 0);
        view.labelStep(counting ? "word " + view.step() + " of " + timeline.steps() : "new word " + (word.at() + 1));
        view.readout("vocabulary", "Vocabulary $V$", text.words().size());
        view.offerModel(this::offer);
        Readouts.logLikelihood(view, logLikelihood);
        HmmExperiment.offerOthers(view, inputs, newSentences);
        if (text.words().size() <= WorkbenchLimits.SYMBOLS) {
            view.button("Make this the model", view.scene().isFleeting() ? new Change("") : adoption());
        }
        String name = "“" + RichText.literal(word.written().get(word.at())) + "”";
        view.describe(
                heading + "." + (word.tag() < 0 ? "" : " " + name + " has the tag " + model.state(word.tag()) + "."));
    }

    @Override
    public List<DataTable> tables() {
        DataTable counts = new DataTable("Counts", "tag $j$", text.tags().size())
                .words("name", text.tags()::get)
                .column("starts", all.starts());
        model.states().addColumns(counts, "to", all.moves());
        model.symbols().addColumns(counts, "emits", all.emissions());
        DataTable tagged = new DataTable("New sentence", "$n$", sentence.symbols().length)
                .given()
                .words("word", sentence.written()::get)
                .results()
                .words(
                        "Viterbi",
                        n -> sentence.path().length == 0 ? "" : text.tags().get(sentence.path()[n]));
        DataTable examples = new DataTable("Tagged text", "$n$", timeline.steps())
                .given()
                .column("sentence", n -> timeline.sequenceAt(n) + 1)
                .words("word", n -> text.words().get(countedWord(n).symbol()))
                .words("tag", n -> text.tags().get(countedWord(n).tag()));
        return List.of(counts, model.table("Counted model", false), tagged, examples);
    }

    private Change adoption() {
        if (adoption == null) {
            adoption = WorkbenchParameters.edit(all.document(pseudoCount));
        }
        return adoption;
    }

    private ModelOffer offer() {
        return model.offer(Sequences.single(TaggedText.column(sentence.symbols())))
                .computing(Computation.COUNTING)
                .with("examples", numbers(text.sentences()))
                .with("paths", numbers(text.paths()))
                .with("pseudoCount", pseudoCount);
    }

    private static List<double[]> numbers(List<int[]> rows) {
        List<double[]> numbers = new ArrayList<>();
        for (int[] row : rows) {
            numbers.add(Vectors.of(row.length, n -> row[n]));
        }
        return numbers;
    }

    /** The word's probability under its tag, and that of the start or move that led to the tag. */
    private void offerShares(View view, TagCounts counts, TaggedWord word) {
        int k = Math.max(0, word.tag());
        int j = word.previousTag();
        String tag = model.states().get(k);
        if (word.symbol() >= 0) {
            String name = model.symbols().get(word.symbol());
            Term count = new Term(
                    "word." + k + "." + word.symbol(),
                    Ink.OBSERVATION,
                    counts.emissions().get(k, word.symbol()));
            offerShare(
                    view,
                    "count-word",
                    "$p$(" + name + " | " + tag + ")",
                    count,
                    Matrices.row(counts.emissions(), k),
                    k);
        }
        if (j < 0) {
            Term count = new Term("counts." + model.stateCount() + "." + k, Ink.MUTED, counts.starts()[k]);
            offerShare(view, "count-start", model.states().entry("π", k), count, counts.starts(), k);
        } else {
            Term count = new Term(
                    "counts." + j + "." + k, Ink.state(j), counts.moves().get(j, k));
            offerShare(view, "count-move", model.states().entry("A", j, k), count, Matrices.row(counts.moves(), j), j);
        }
    }

    private void offerShare(View view, String equation, String subject, Term count, double[] row, int state) {
        Term pseudo = new Term("pseudo", Ink.MUTED, pseudoCount);
        double total = Vectors.sum(row);
        if (total + pseudoCount > 0) {
            Expression all = new Term("total", Ink.state(state), total)
                    .plus(new Term("size", Ink.TEXT, row.length).times(pseudo));
            double share = (count.value() + pseudoCount) / (total + row.length * pseudoCount);
            view.formula(
                    equation, subject, count.plus(pseudo).normalisedBy(all), new Term("now", Ink.state(state), share));
        }
    }

    private boolean hasUnseenWord() {
        boolean found = false;
        for (int symbol : sentence.symbols()) {
            found |= symbol >= 0 && text.words().get(symbol).equals(SymbolSequences.UNSEEN);
        }
        return found;
    }

    private TaggedWord countedWord(int step) {
        int s = timeline.sequenceAt(step);
        int[] symbols = text.sentences().get(s);
        return new TaggedWord(written(text, symbols), symbols, text.paths().get(s), step - timeline.start(s));
    }

    private static boolean isDrawn(Inputs inputs) {
        return TaggedText.tokens(HmmViewParameters.TAGGED.get(inputs)).isEmpty();
    }

    private static List<String> sampled(TaggedText text, HmmExperiment experiment) {
        Hmm counted = TagCounts.model(text, HmmViewParameters.PSEUDO_COUNT.get(experiment.inputs()));
        Hmm.Sample sample = counted.sample(WorkbenchParameters.LENGTH.get(experiment.inputs()), experiment.random());
        return written(text, new HmmData(sample.observations()).symbols());
    }

    private static List<String> written(TaggedText text, int[] symbols) {
        List<String> words = new ArrayList<>();
        for (int symbol : symbols) {
            words.add(symbol < 0 ? "–" : text.words().get(symbol));
        }
        return words;
    }

    /** A sentence with no chance is the lesson of a pseudo-count of 0, and so is shown and not refused. */
    private static double logLikelihood(Hmm model, int[] symbols) {
        try {
            return model.logLikelihood(TaggedText.column(symbols));
        } catch (InvalidInput impossible) {
            return Double.NEGATIVE_INFINITY;
        }
    }
}
