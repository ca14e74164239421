package trellis.datapage.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import trellis.fitting.LogScaleModel;
import trellis.fitting.Model;
import trellis.fitting.ModelKind;
import trellis.fitting.Observed;
import trellis.fitting.discrete.AutoregressiveModel;
import trellis.fitting.discrete.ChainModel;
import trellis.fitting.discrete.HiddenModel;
import trellis.fitting.discrete.SemiMarkovModel;
import trellis.fitting.discrete.SwitchingMeanModel;
import trellis.fitting.linear.LinearModel;
import trellis.fitting.linear.StructuralModel;
import trellis.format.ExtensionFormats;
import trellis.format.Field;
import trellis.format.HmmFormat;
import trellis.format.LdsFormat;
import trellis.format.MarkovFormats;
import trellis.format.ModelFile;
import trellis.format.ModelLabels;
import trellis.format.Tree;
import trellis.hmm.Hmm;
import trellis.hmm.autoregressive.Autoregressive;
import trellis.hmm.autoregressive.SwitchingMean;
import trellis.hmm.semimarkov.SemiMarkov;
import trellis.lds.Lds;
import trellis.markov.MarkovChain;
import trellis.math.InvalidInput;

/** A model with the names that its file gives it. */
public record SavedModel(Model model, ModelLabels labels) {
    public static SavedModel unnamed(Model model) {
        return new SavedModel(model, ModelLabels.NONE.measured("", model instanceof LogScaleModel));
    }

    /** With the names of these data's columns and symbols. */
    static SavedModel fittedTo(Model model, Observed data, String step) {
        List<String> none = new ArrayList<>();
        List<String> symbols = NameMatching.labels(data.symbols());
        ModelLabels names = new ModelLabels("", none, symbols, NameMatching.labels(data.names()), none);
        return new SavedModel(model, names.measured(step, model instanceof LogScaleModel));
    }

    /** Reads a model file, or the output of the {@code fit} command, which holds one. */
    public static SavedModel read(Tree tree) {
        Field whole = new Field(tree, "model");
        Field file = whole.get("model").given() ? whole.get("model") : whole;
        ModelFile<?> read = ModelFile.read(
                file,
                List.of(
                        HmmFormat.HMM,
                        LdsFormat.LDS,
                        MarkovFormats.MARKOV,
                        ExtensionFormats.SEMI_MARKOV,
                        ExtensionFormats.AUTOREGRESSIVE,
                        ExtensionFormats.SWITCHING_MEAN));
        Model model = wrap(read.model());
        return new SavedModel(read.labels().logScale() ? new LogScaleModel(model) : model, read.labels());
    }

    /** Runs something that reads or applies a model. The library's refusals name a field, and are not sentences. */
    public static void explaining(Runnable use) {
        try {
            use.run();
        } catch (InvalidInput refusal) {
            throw refusal.field().isEmpty()
                    ? refusal
                    : new InvalidInput("", "This model cannot be used: " + refusal.getMessage() + ".");
        }
    }

    /** The members of its file. */
    public Map<String, Object> members() {
        return file(inner().core()).write();
    }

    /** The page's name for its family. */
    public ModelKind kind() {
        Object core = inner().core();
        if (inner() instanceof StructuralModel structural) {
            return structural.structure().kind();
        } else if (core instanceof Lds) {
            return ModelKind.FREE;
        } else if (core instanceof SemiMarkov) {
            return ModelKind.SEMI_MARKOV;
        } else if (core instanceof Autoregressive) {
            return ModelKind.AUTOREGRESSIVE;
        } else if (core instanceof SwitchingMean) {
            return ModelKind.SWITCHING_MEAN;
        }
        return core instanceof Hmm ? ModelKind.HMM : ModelKind.CHAIN;
    }

    SavedModel with(Model other) {
        return new SavedModel(other, labels);
    }

    private Model inner() {
        return model instanceof LogScaleModel scaled ? scaled.inner() : model;
    }

    private ModelFile<?> file(Object core) {
        if (core instanceof Hmm hmm) {
            return new ModelFile<>(HmmFormat.HMM, hmm, labels);
        } else if (core instanceof Lds system) {
            return new ModelFile<>(LdsFormat.LDS, system, labels);
        } else if (core instanceof SemiMarkov semiMarkov) {
            return new ModelFile<>(ExtensionFormats.SEMI_MARKOV, semiMarkov, labels);
        } else if (core instanceof Autoregressive autoregressive) {
            return new ModelFile<>(ExtensionFormats.AUTOREGRESSIVE, autoregressive, labels);
        } else if (core instanceof SwitchingMean switching) {
            return new ModelFile<>(ExtensionFormats.SWITCHING_MEAN, switching, labels);
        }
        return new ModelFile<>(MarkovFormats.MARKOV, new MarkovFormats.Chain((MarkovChain) core, null), labels);
    }

    private static Model wrap(Object core) {
        if (core instanceof Hmm hmm) {
            return new HiddenModel(hmm);
        } else if (core instanceof Lds system) {
            return LinearModel.of(system);
        } else if (core instanceof SemiMarkov semiMarkov) {
            return new SemiMarkovModel(semiMarkov);
        } else if (core instanceof Autoregressive autoregressive) {
            return new AutoregressiveModel(autoregressive);
        } else if (core instanceof SwitchingMean switching) {
            return new SwitchingMeanModel(switching);
        }
        return new ChainModel(((MarkovFormats.Chain) core).chain());
    }
}
