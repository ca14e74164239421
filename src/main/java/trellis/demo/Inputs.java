package trellis.demo;

import java.util.List;
import java.util.function.Consumer;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.link.Link;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Name;
import trellis.demo.parameter.Whole;
import trellis.math.Decimals;
import trellis.math.Rng;

/**
 * All that a result depends on: a preset, and each parameter's value as it stands in a link. Never changed. Only this
 * package can extend it, as a test does to learn what a figure reads.
 */
public class Inputs {
    public static final Whole SEED = new Whole(
            new Name("seed", "Seed", "Chooses the random draws. A seed gives the same ones on every machine."),
            0,
            Integer.MAX_VALUE,
            1);

    private final DemoDefinition definition;
    private final Preset preset;
    private final String[] texts;
    /** Each value as it stands in a link, once that has been written. A model's is long, and seldom changes. */
    private final @Nullable String[] pairs;

    private @Nullable Presentation presentation;
    private @Nullable String settings;

    Inputs(DemoDefinition definition, Preset preset, String[] texts) {
        this.definition = definition;
        this.preset = preset;
        this.texts = texts;
        this.pairs = new String[texts.length];
    }

    /** Every parameter at its declared default, before the preset's own values. */
    static Inputs defaults(DemoDefinition definition, Preset preset) {
        String[] texts = new String[definition.parameters().size()];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = definition.parameters().get(i).defaultText();
        }
        return new Inputs(definition, preset, texts);
    }

    public DemoDefinition definition() {
        return definition;
    }

    public Preset preset() {
        return preset;
    }

    public Presentation presentation() {
        if (presentation == null) {
            presentation = definition.demo().presentation(this);
        }
        return presentation;
    }

    /** The stream for one source of randomness, so that using more of one never reshuffles another. */
    public Rng random(String source) {
        return new Rng(SEED.get(this)).stream(source);
    }

    /** The last column of one of the demo's data files, which are clean CSV with a header. */
    public DMatrixRMaj series(String file) {
        List<String> lines = Strings.split(definition.file(file).trim(), '\n');
        DMatrixRMaj series = new DMatrixRMaj(lines.size() - 1, 1);
        for (int n = 0; n < series.numRows; n++) {
            String line = lines.get(n + 1);
            series.data[n] = Decimals.parse(line.substring(line.lastIndexOf(',') + 1));
        }
        return series;
    }

    /** The same values, which tell of each parameter as it is read. A subclass, so that it costs a page nothing. */
    public Inputs observedBy(Consumer<DemoParameter> reads) {
        return new Inputs(definition, preset, texts) {
            @Override
            public String text(DemoParameter parameter) {
                reads.accept(parameter);
                return super.text(parameter);
            }
        };
    }

    public String text(DemoParameter parameter) {
        return texts[definition.indexOf(parameter)];
    }

    /** The start of a link: its version, the preset and the parameters. A move asks for it more than once. */
    String settings() {
        if (settings == null) {
            Inputs own = State.of(definition, preset).inputs();
            String link = "v=" + Link.VERSION + "&preset=" + preset.id();
            for (int i = 0; i < texts.length; i++) {
                DemoParameter parameter = definition.parameters().get(i);
                if (!texts[i].equals(own.texts[i])
                        || (!texts[i].isEmpty() && definition.demo().bearsOn(parameter, this))) {
                    link += pair(i);
                }
            }
            settings = link;
        }
        return settings;
    }

    private String pair(int index) {
        String pair = pairs[index];
        if (pair == null) {
            pair = "&" + Link.pair(definition.parameters().get(index).name(), texts[index]);
            pairs[index] = pair;
        }
        return pair;
    }

    /**
     * Sets one parameter, and drops the hand edits that were made to what it replaces.
     *
     * @throws trellis.math.InvalidInput if the parameter cannot have this value
     */
    public Inputs with(DemoParameter parameter, String text) {
        String accepted = parameter.accept(text, this);
        if (accepted.equals(text(parameter))) {
            return this;
        }
        Inputs changed = new Inputs(definition, preset, new String[texts.length]);
        for (int i = 0; i < texts.length; i++) {
            DemoParameter other = definition.parameters().get(i);
            boolean kept = other != parameter && !other.isClearedBy(parameter);
            changed.texts[i] = kept ? texts[i] : other == parameter ? accepted : other.defaultText();
            changed.pairs[i] = kept ? pairs[i] : null;
        }
        return changed;
    }

    /** Whether the two have one preset, and agree in every parameter except perhaps these. */
    public boolean sameAs(Inputs other, DemoParameter... except) {
        boolean same = preset == other.preset;
        for (int i = 0; same && this != other && i < texts.length; i++) {
            same = texts[i].equals(other.texts[i]);
            for (DemoParameter excepted : except) {
                same |= excepted == definition.parameters().get(i);
            }
        }
        return same;
    }
}
