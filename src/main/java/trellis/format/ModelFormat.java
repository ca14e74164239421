package trellis.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One kind of model file. It handles what all kinds share: {@code kind}, {@code version}, {@code title} and {@code names}. */
public final class ModelFormat<M> {
    public static final int VERSION = 1;

    private final String kind;
    private final List<String> fields;
    private final Function<Field, M> reader;
    private final BiConsumer<M, Map<String, Object>> writer;
    private final Function<M, ModelLabels.Sizes> sizes;
    private final @Nullable Parts<M, ?> parts;
    private Function<M, ModelLabels> ownNames = model -> ModelLabels.NONE;

    /** A field that lists whole models, each of which may have a title and names of its own. */
    record Parts<M, P>(String field, ModelFormat<P> format, Function<M, List<P>> models) {
        List<Map<String, Object>> write(M whole, ModelLabels labels) {
            List<Map<String, Object>> files = new ArrayList<>();
            for (P part : models.apply(whole)) {
                files.add(format.write(part, labels.part(files.size())));
            }
            return files;
        }
    }

    /** The reader and the writer handle {@code fields}, the kind's own. */
    ModelFormat(
            String kind,
            List<String> fields,
            Function<Field, M> reader,
            BiConsumer<M, Map<String, Object>> writer,
            Function<M, ModelLabels.Sizes> sizes) {
        this(kind, fields, reader, writer, sizes, null);
    }

    /** The reader also reads the parts, but the writer leaves them out. */
    ModelFormat(
            String kind,
            List<String> fields,
            Function<Field, M> reader,
            BiConsumer<M, Map<String, Object>> writer,
            Function<M, ModelLabels.Sizes> sizes,
            @Nullable Parts<M, ?> parts) {
        this.kind = kind;
        this.fields = new ArrayList<>(List.of("kind", "version", "title", "names", "step", "scale"));
        this.fields.addAll(fields);
        this.reader = reader;
        this.writer = writer;
        this.sizes = sizes;
        this.parts = parts;
    }

    /** For a kind whose models hold names, which stand wherever a file gives none. */
    ModelFormat<M> namedBy(Function<M, ModelLabels> names) {
        ownNames = names;
        return this;
    }

    /** Which of these formats the file has. A newer version is refused before anything else is read. */
    public static <F extends ModelFormat<?>> F of(Field file, List<F> accepted) {
        Field version = file.get("version");
        int number = version.given() ? version.whole(1, Integer.MAX_VALUE) : VERSION;
        if (number > VERSION) {
            throw version.refusal("is " + number + ", but this release of Trellis reads only version " + VERSION
                    + ": open the model with a newer release");
        }
        List<String> kinds = new ArrayList<>();
        for (F format : accepted) {
            kinds.add(format.kind());
        }
        return accepted.get(kinds.indexOf(file.get("kind").choice(kinds)));
    }

    public String kind() {
        return kind;
    }

    public ModelLabels.Sizes sizes(M model) {
        return sizes.apply(model);
    }

    /** The model alone. Its title and names are checked all the same. */
    public M read(Field file) {
        return readFile(file).model();
    }

    public ModelFile<M> readFile(Field file) {
        of(file, List.of(this));
        M model = reader.apply(file.only(fields));
        ModelLabels labels = ModelLabels.read(
                file,
                parts == null ? List.of() : file.get(parts.field).each(part -> ModelLabels.read(part, List.of())));
        return file.validated(() -> new ModelFile<>(this, model, labels.orElse(ownNames.apply(model))));
    }

    /** A file with no title or names. */
    public Map<String, Object> write(M model) {
        return write(model, ModelLabels.NONE);
    }

    Map<String, Object> write(M model, ModelLabels labels) {
        Map<String, Object> file = new LinkedHashMap<>();
        file.put("kind", kind);
        file.put("version", VERSION);
        labels.orElse(ownNames.apply(model)).writeInto(file);
        if (parts != null) {
            file.put(parts.field, parts.write(model, labels));
        }
        writer.accept(model, file);
        return file;
    }
}
