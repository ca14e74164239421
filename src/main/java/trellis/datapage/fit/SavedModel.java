package trellis.datapage.fit;

import java.util.List;
import java.util.Map;
import trellis.fitting.Model;
import trellis.fitting.discrete.AutoregressiveModel;
import trellis.fitting.discrete.ChainModel;
import trellis.fitting.discrete.HiddenModel;
import trellis.fitting.discrete.SemiMarkovModel;
import trellis.fitting.discrete.SwitchingMeanModel;
import trellis.fitting.linear.LinearModel;
import trellis.format.ExtensionFormats;
import trellis.format.Field;
import trellis.format.HmmFormat;
import trellis.format.LdsFormat;
import trellis.format.MarkovFormats;
import trellis.format.ModelFormat;
import trellis.format.Tree;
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
            return HmmFormat.HMM.write(hmm);
        } else if (core instanceof Lds system) {
            return LdsFormat.LDS.write(system);
        } else if (core instanceof SemiMarkov semiMarkov) {
            return ExtensionFormats.SEMI_MARKOV.write(semiMarkov);
        } else if (core instanceof Autoregressive autoregressive) {
            return ExtensionFormats.AUTOREGRESSIVE.write(autoregressive);
        } else if (core instanceof SwitchingMean switching) {
            return ExtensionFormats.SWITCHING_MEAN.write(switching);
        }
        return MarkovFormats.MARKOV.write(new MarkovFormats.Chain((MarkovChain) core, null));
    }

    public static Model read(Tree tree) {
        Field model = new Field(tree, "model");
        List<ModelFormat<?>> accepted = List.of(
                HmmFormat.HMM,
                LdsFormat.LDS,
                MarkovFormats.MARKOV,
                ExtensionFormats.SEMI_MARKOV,
                ExtensionFormats.AUTOREGRESSIVE,
                ExtensionFormats.SWITCHING_MEAN);
        return switch (ModelFormat.of(model, accepted).kind()) {
            case "semiMarkov" -> new SemiMarkovModel(ExtensionFormats.SEMI_MARKOV.read(model));
            case "autoregressive" -> new AutoregressiveModel(ExtensionFormats.AUTOREGRESSIVE.read(model));
            case "switchingMean" -> new SwitchingMeanModel(ExtensionFormats.SWITCHING_MEAN.read(model));
            case "hmm" -> new HiddenModel(HmmFormat.HMM.read(model));
            case "lds" -> LinearModel.of(LdsFormat.LDS.read(model));
            default -> new ChainModel(MarkovFormats.MARKOV.read(model).chain());
        };
    }
}
