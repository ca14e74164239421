package trellis.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Emission;
import trellis.hmm.emission.EmissionField;
import trellis.hmm.emission.Families;
import trellis.hmm.emission.Family;

/** The file of a hidden Markov model, and the emissions that other files share with it. */
public final class HmmFormat {
    public static final ModelFormat<Hmm> HMM = new ModelFormat<>(
            "hmm",
            List.of("constants", "initial", "transition", "emission"),
            file -> read(file.evaluatedBy(Constants.read(file).scope())),
            HmmFormat::write,
            hmm -> sizes(hmm.states(), hmm.emission()));

    private HmmFormat() {}

    static ModelLabels.Sizes sizes(int states, Emission emission) {
        Family family = emission.family();
        int symbols = family.kind().size() == Family.Size.SYMBOLS ? family.size() : 0;
        return new ModelLabels.Sizes(states, symbols, emission.columns(), 0);
    }

    /** The parameters alone, unlike {@link #HMM}: expressions take the values of the field's own scope. */
    public static Hmm read(Field file) {
        double[] initial = file.get("initial").vector();
        DMatrixRMaj transition = file.get("transition").matrix();
        Emission emission = readEmission(file.get("emission"));
        return file.validated(() -> new Hmm(initial, transition, emission));
    }

    static Emission readEmission(Field emission) {
        return readEmission(emission, readKind(emission));
    }

    /** An emission of a given kind, which need not be one of {@link Families#KINDS}. */
    public static Emission readEmission(Field emission, Family.Kind kind) {
        List<String> members = new ArrayList<>(List.of("kind"));
        for (EmissionField field : kind.fields()) {
            members.add(field.name());
        }
        Field root = emission.only(members).asRoot();
        return emission.validated(() -> kind.reader().apply(new Members(root)));
    }

    /** The kind of emission that an object's {@code kind} names. */
    public static Family.Kind readKind(Field emission) {
        List<String> ids = new ArrayList<>();
        for (Family.Kind kind : Families.KINDS) {
            ids.add(kind.id());
        }
        return Families.KINDS.get(ids.indexOf(emission.get("kind").choice(ids)));
    }

    static void write(Hmm hmm, Map<String, Object> file) {
        file.put("initial", hmm.initial());
        file.put("transition", hmm.transition());
        file.put("emission", writeEmission(hmm.emission()));
    }

    static Map<String, Object> writeEmission(Emission emission) {
        Family.Kind kind = emission.family().kind();
        List<Object> values = emission.fieldValues();
        Map<String, Object> written = new LinkedHashMap<>();
        written.put("kind", kind.id());
        for (int i = 0; i < values.size(); i++) {
            written.put(kind.fields().get(i).name(), values.get(i));
        }
        return written;
    }

    private record Members(Field emission) implements Family.Source {
        @Override
        public DMatrixRMaj matrix(String field) {
            return emission.get(field).matrix();
        }

        @Override
        public DMatrixRMaj[] matrices(String field) {
            return emission.get(field).matrices();
        }

        @Override
        public DMatrixRMaj[][] matrixLists(String field) {
            return emission.get(field).each(Field::matrices).toArray(new DMatrixRMaj[0][]);
        }
    }
}
