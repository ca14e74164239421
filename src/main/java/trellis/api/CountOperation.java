package trellis.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import trellis.format.Field;
import trellis.format.HmmFormat;
import trellis.format.JavaTree;
import trellis.format.Tree;
import trellis.hmm.Hmm;
import trellis.hmm.bayes.MapLearner.PseudoCounts;
import trellis.hmm.counting.PathCounts;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Sequences;

/** {@code hmm.count}: an HMM from sequences whose states are known. */
final class CountOperation {
    static final Operation COUNT = Operation.of("hmm.count", CountOperation::count)
            .takes("sequences", "paths", "emission", "states", "pseudoCounts")
            .gives("model", "warnings");

    private CountOperation() {}

    private static void count(Field input, Results results) {
        Sequences data = Sequences.of(input.get("sequences").sequences());
        List<int[]> paths = input.get("paths").each(path -> path.wholes(0, Hmm.MOST_STATES - 1));
        Field states = input.get("states");
        PathCounts counts =
                new PathCounts(data, paths, states.given() ? states.whole(1, Hmm.MOST_STATES) : statesIn(paths));
        Field prior = input.get("pseudoCounts");
        List<String> warnings = new ArrayList<>();
        Hmm model = counts.model(
                family(input.get("emission"), data),
                prior.given() ? FitOperations.pseudoCounts(prior) : new PseudoCounts(0, 0, 0),
                warnings);
        results.put("model", () -> HmmFormat.HMM.write(model));
        results.put("warnings", () -> warnings);
    }

    private static int statesIn(List<int[]> paths) {
        int highest = 0;
        for (int[] path : paths) {
            for (int state : path) {
                highest = Math.max(highest, state);
            }
        }
        return highest + 1;
    }

    /** The kind may stand alone. Unless the number of symbols is given, they end at the highest in the data. */
    private static Family family(Field given, Sequences data) {
        Field emission =
                given.is(Tree.Kind.TEXT) ? new Field(JavaTree.of(Map.of("kind", given.text())), given.path()) : given;
        Family.Kind kind = HmmFormat.readKind(emission);
        if (kind.size() != Family.Size.SYMBOLS || emission.get("symbols").given()) {
            return HmmOperations.family(emission);
        }
        emission.only("kind", "symbols");
        double highest = 0;
        for (double symbol : data.rows().data) {
            highest = symbol > highest ? symbol : highest;
        }
        return new Family(kind, (int) Math.min(highest + 1, Family.MOST_SYMBOLS));
    }
}
