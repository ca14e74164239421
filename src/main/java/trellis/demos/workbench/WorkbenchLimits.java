package trellis.demos.workbench;

import trellis.demos.workbench.document.ModelDocument;
import trellis.hmm.emission.EmissionField;
import trellis.hmm.emission.Families;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.ParameterTable.Axis;
import trellis.math.InvalidInput;

/** The largest models whose pictures can still be read. {@code Trellis.run} takes larger ones. */
public final class WorkbenchLimits {
    public static final int STATES = 12;
    public static final int SYMBOLS = 50;
    public static final int LINEAR_STATES = 8;

    /** Of an observation, and of the inputs. */
    public static final int COLUMNS = 12;

    private WorkbenchLimits() {}

    /** Refuses a model that is too large, by its shape alone, before anything is evaluated. */
    public static void check(ModelDocument document) {
        if (document.kind().equals("hmm")) {
            check("transition", document.size("transition"), STATES, "states");
            for (Family.Kind family : Families.KINDS) {
                if (family.id().equals(document.text("emission.kind"))) {
                    checkSymbols(document, family);
                }
            }
        } else if (document.kind().equals("lds")) {
            check("transition", document.size("transition"), LINEAR_STATES, "states");
        }
    }

    private static void checkSymbols(ModelDocument document, Family.Kind family) {
        for (EmissionField field : family.fields()) {
            int depth = field.axes().indexOf(Axis.SYMBOLS);
            if (depth >= 0) {
                String path = "emission." + field.name();
                check(path, document.size(path + "[0]".repeat(depth)), SYMBOLS, "symbols");
            }
        }
    }

    public static void check(String field, int count, int most, String things) {
        if (count > most) {
            throw new InvalidInput(field, "has " + count + " " + things + ", but the workbench takes at most " + most);
        }
    }
}
