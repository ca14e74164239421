package trellis.format;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.ejml.data.DMatrixRMaj;
import trellis.format.ModelFormat.Parts;
import trellis.format.ModelLabels.Sizes;
import trellis.hmm.Hmm;
import trellis.lds.Lds;
import trellis.switching.RegimeChain;
import trellis.switching.SwitchingHmm;
import trellis.switching.SwitchingLds;
import trellis.switching.SwitchingStateSpace;

/** The files of the mixture and switching models, whose named states are the regimes. */
public final class SwitchingFormats {
    public static final ModelFormat<SwitchingLds> MIXTURE_PRIOR = mixture("mixturePrior", RegimeChain::fixed);
    public static final ModelFormat<SwitchingLds> MIXTURE_EMISSION =
            mixture("mixtureEmission", RegimeChain::independent);
    public static final ModelFormat<SwitchingLds> SWITCHING_LDS = withRegimes(
            "switchingLds",
            List.of("initial", "transition", "regimes"),
            SwitchingFormats::readChain,
            SwitchingFormats::writeChain);
    public static final ModelFormat<SwitchingStateSpace> SWITCHING_STATE_SPACE = new ModelFormat<>(
            "switchingStateSpace",
            List.of("initial", "transition", "systems"),
            SwitchingFormats::readStateSpace,
            (model, file) -> writeChain(model.chain(), file),
            model -> new Sizes(model.chain().size(), 0, model.systems().get(0).observationSize(), 0),
            new Parts<>("systems", LdsFormat.LDS, SwitchingStateSpace::systems));
    public static final ModelFormat<SwitchingHmm> SWITCHING_HMM = new ModelFormat<>(
            "switchingHmm",
            List.of("initial", "transition", "systems"),
            SwitchingFormats::readSwitchingHmm,
            (model, file) -> writeChain(model.chain(), file),
            model ->
                    HmmFormat.sizes(model.chain().size(), model.systems().get(0).emission()),
            new Parts<>("systems", HmmFormat.HMM, SwitchingHmm::systems));

    private SwitchingFormats() {}

    /** Any of the kinds with a continuous state. */
    public static SwitchingLds readLinear(Field file) {
        List<ModelFormat<?>> accepted = List.of(MIXTURE_PRIOR, MIXTURE_EMISSION, SWITCHING_LDS, SWITCHING_STATE_SPACE);
        ModelFormat<?> format = ModelFormat.of(file, accepted);
        return format.equals(SWITCHING_STATE_SPACE)
                ? file.validated(SWITCHING_STATE_SPACE.read(file)::stacked)
                : (SwitchingLds) format.read(file);
    }

    private static ModelFormat<SwitchingLds> mixture(String kind, Function<double[], RegimeChain> chain) {
        return withRegimes(
                kind,
                List.of("weights", "regimes"),
                file -> {
                    double[] weights = file.get("weights").vector();
                    return file.validated(() -> chain.apply(weights));
                },
                (regimes, file) -> file.put("weights", regimes.initial()));
    }

    private static ModelFormat<SwitchingLds> withRegimes(
            String kind,
            List<String> fields,
            Function<Field, RegimeChain> chainReader,
            BiConsumer<RegimeChain, Map<String, Object>> chainWriter) {
        return new ModelFormat<>(
                kind,
                fields,
                file -> {
                    RegimeChain chain = chainReader.apply(file);
                    List<Lds> regimes = file.get("regimes").each(LdsFormat.LDS::read);
                    return file.validated(() -> new SwitchingLds(chain, regimes));
                },
                (model, file) -> chainWriter.accept(model.chain(), file),
                model -> new Sizes(model.chain().size(), 0, model.observationSize(), 0),
                new Parts<>("regimes", LdsFormat.LDS, SwitchingLds::regimes));
    }

    private static SwitchingStateSpace readStateSpace(Field file) {
        RegimeChain chain = readChain(file);
        List<Lds> systems = file.get("systems").each(LdsFormat.LDS::read);
        return file.validated(() -> new SwitchingStateSpace(chain, systems));
    }

    private static SwitchingHmm readSwitchingHmm(Field file) {
        RegimeChain chain = readChain(file);
        List<Hmm> systems = file.get("systems").each(HmmFormat.HMM::read);
        return file.validated(() -> new SwitchingHmm(chain, systems));
    }

    private static RegimeChain readChain(Field file) {
        double[] initial = file.get("initial").vector();
        DMatrixRMaj transition = file.get("transition").matrix();
        return file.validated(() -> new RegimeChain(initial, transition));
    }

    private static void writeChain(RegimeChain chain, Map<String, Object> file) {
        file.put("initial", chain.initial());
        file.put("transition", chain.transition());
    }
}
