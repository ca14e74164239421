package trellis.datapage.fit;

import java.util.Map;
import trellis.api.Field;
import trellis.api.HmmFormat;
import trellis.api.LdsFormat;
import trellis.api.ModelFormat;
import trellis.api.Tree;
import trellis.api.extensions.ExtensionFormats;
import trellis.api.markov.ChainFormat;
import trellis.fitting.Model;
import trellis.fitting.discrete.AutoregressiveModel;
import trellis.fitting.discrete.ChainModel;
import trellis.fitting.discrete.HiddenModel;
import trellis.fitting.discrete.SemiMarkovModel;
import trellis.fitting.discrete.SwitchingMeanModel;
import trellis.fitting.linear.LinearModel;
import trellis.hmm.Hmm;
import trellis.hmm.autoregressive.Autoregressive;
import trellis.hmm.autoregressive.SwitchingMean;
import trellis.hmm.semimarkov.SemiMarkov;
import trellis.lds.Lds;
import trellis.markov.MarkovChain;

/** The page's models to and from the model format of the script API. */
public final class SavedModel {
    private SavedModel() {}

    public static Map<String, Object> write(Model model) {
        Object core = model.core();
        if (core instanceof Hmm hmm) {
            return HmmFormat.write(hmm);
        } else if (core instanceof Lds system) {
            return LdsFormat.write(system);
        } else if (core instanceof SemiMarkov semiMarkov) {
            return ExtensionFormats.writeSemiMarkov(semiMarkov);
        } else if (core instanceof Autoregressive autoregressive) {
            return ExtensionFormats.writeAutoregressive(autoregressive);
        } else if (core instanceof SwitchingMean switching) {
            return ExtensionFormats.writeSwitchingMean(switching);
        }
        return ChainFormat.write((MarkovChain) core);
    }

    public static Model read(Tree tree) {
        Field model = new Field(tree, "model");
        return switch (ModelFormat.kind(
                model, "hmm", "lds", "markov", "semiMarkov", "autoregressive", "switchingMean")) {
            case "semiMarkov" -> new SemiMarkovModel(ExtensionFormats.readSemiMarkov(model));
            case "autoregressive" -> new AutoregressiveModel(ExtensionFormats.readAutoregressive(model));
            case "switchingMean" -> new SwitchingMeanModel(ExtensionFormats.readSwitchingMean(model));
            case "hmm" -> new HiddenModel(HmmFormat.read(model));
            case "lds" -> LinearModel.of(LdsFormat.read(model));
            default -> new ChainModel(ChainFormat.read(model));
        };
    }
}
