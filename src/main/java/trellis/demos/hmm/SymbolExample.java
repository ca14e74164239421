package trellis.demos.hmm;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Change;
import trellis.demo.Inputs;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.hmm.lattice.LatticeFigure;
import trellis.demos.hmm.lattice.LatticeParameters;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Categorical;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Vectors;

/** The small model of three symbols on this page's lattice, and the symbols that were typed or drawn for it. */
final class SymbolExample {
    static final int MOST_STEPS = 8;
    private static final int SYMBOLS = 3;

    private SymbolExample() {}

    static LatticeFigure lattice(Inputs inputs) {
        NamedHmm model = SliderModel.with(inputs, new Categorical(HmmParameters.EMISSION.get(inputs)));
        HmmData data = new HmmData(symbols(inputs, model.hmm()));
        try {
            return new LatticeFigure(
                    model,
                    data,
                    LatticeParameters.form(inputs),
                    LatticeParameters.multiplies(inputs),
                    SymbolExample::retyped);
        } catch (InvalidInput impossible) {
            throw new InvalidInput(
                    "",
                    "These symbols are impossible: no state that can be reached at step "
                            + (HmmData.refusedStep(impossible) + 1) + " emits its symbol.");
        }
    }

    /** Each state favours one symbol. */
    static DMatrixRMaj emissions(Inputs inputs) {
        DMatrixRMaj emission = new DMatrixRMaj(HmmParameters.STATES.get(inputs), SYMBOLS);
        Arrays.setAll(emission.data, i -> i / SYMBOLS % SYMBOLS == i % SYMBOLS ? 0.6 : 0.2);
        return emission;
    }

    private static DMatrixRMaj symbols(Inputs inputs, Hmm model) {
        String typed = HmmParameters.SYMBOLS.get(inputs);
        if (!typed.isEmpty()) {
            return Matrices.of(typed.length(), 1, Vectors.of(typed.length(), n -> typed.charAt(n) - '0'));
        }
        if (HmmParameters.LENGTH.get(inputs) > MOST_STEPS) {
            throw new InvalidInput("", "The lattice takes at most " + MOST_STEPS + " steps.");
        }
        return model.sample(HmmParameters.LENGTH.get(inputs), inputs.random("data"))
                .observations();
    }

    private static Change retyped(int[] symbols) {
        String typed = "";
        for (int symbol : symbols) {
            typed += symbol;
        }
        return Change.of(HmmParameters.SYMBOLS, typed);
    }
}
