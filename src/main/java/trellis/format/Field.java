package trellis.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.format.Tree.Kind;
import trellis.math.Checks;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

/**
 * A part of the input that knows its path, such as {@code model.transition[1]}. Every reader either returns what it
 * promises or throws {@link InvalidInput} naming that path.
 */
public final class Field {
    private final Tree tree;

    // The path is spelt out only on request, since a long series has a field for every row.
    private final @Nullable Field parent;
    private final String name;
    private final int index;

    // An interface, so that the parser reaches only the scripts that evaluate.
    private final @Nullable ToDoubleFunction<Field> evaluator;

    /** The path of the whole input is empty. */
    public Field(Tree tree, String path) {
        this(tree, null, path, -1, null);
    }

    private Field(
            Tree tree, @Nullable Field parent, String name, int index, @Nullable ToDoubleFunction<Field> evaluator) {
        this.tree = tree;
        this.parent = parent;
        this.name = name;
        this.index = index;
        this.evaluator = evaluator;
    }

    public String path() {
        String above = parent == null ? "" : parent.path();
        return index >= 0 ? Checks.at(above, index) : above.isEmpty() ? name : above + "." + name;
    }

    /** The exception to throw for a problem such as "must be positive". */
    public InvalidInput refusal(String problem) {
        return new InvalidInput(path(), path().isEmpty() ? "The input " + problem : problem);
    }

    /** Runs a constructor of the core, whose complaints name fields relative to this one. */
    public <T> T validated(Supplier<T> constructor) {
        try {
            return constructor.get();
        } catch (InvalidInput complaint) {
            throw complaint.within(path());
        }
    }

    /** The same value with an empty path, to be read inside {@link #validated}. */
    Field asRoot() {
        return new Field(tree, null, "", -1, evaluator);
    }

    /** The same field, in which text may stand for any number: the evaluator, such as a {@link Scope}, gives its value. */
    public Field evaluatedBy(ToDoubleFunction<Field> newEvaluator) {
        return new Field(tree, parent, name, index, newEvaluator);
    }

    /** False for an optional field that was left out or is null. */
    public boolean given() {
        Kind kind = tree.kind();
        return kind != Kind.ABSENT && kind != Kind.NULL;
    }

    public boolean is(Kind kind) {
        return tree.kind() == kind;
    }

    public Field get(String name) {
        return new Field(as(Kind.OBJECT).get(name), this, name, -1, evaluator);
    }

    /** The names of an object's members. */
    public List<String> keys() {
        List<String> keys = new ArrayList<>(as(Kind.OBJECT).keys());
        keys.removeIf(key -> tree.get(key).kind() == Kind.ABSENT);
        return keys;
    }

    /** A copy of an object that has been checked, in maps, lists, numbers and text. Null members are left out. */
    public Map<String, Object> members() {
        Map<String, Object> members = new LinkedHashMap<>();
        for (String key : keys()) {
            if (get(key).given()) {
                members.put(key, get(key).plain());
            }
        }
        return members;
    }

    private Object plain() {
        return switch (tree.kind()) {
            case OBJECT -> members();
            case LIST -> each(Field::plain);
            case TEXT -> text();
            default -> number();
        };
    }

    /** Refuses an object with any other member, so that a misspelt option is never ignored. */
    public Field only(List<String> names) {
        for (String key : keys()) {
            if (!names.contains(key)) {
                throw get(key).refusal("is not a known field" + Spelling.advice(key, names));
            }
        }
        return this;
    }

    public Field only(String... names) {
        return only(List.of(names));
    }

    public boolean truth() {
        return as(Kind.BOOLEAN).truth();
    }

    /** A finite number. */
    public double number() {
        double value = evaluator != null && is(Kind.TEXT)
                ? evaluator.applyAsDouble(this)
                : as(Kind.NUMBER).number();
        if (!Double.isFinite(value)) {
            throw refusal("must be a finite number, but is " + Decimals.plain(value));
        }
        return value;
    }

    public double number(double min, double max) {
        double value = number();
        if (value < min || value > max) {
            Checks.range(path(), value, min, max);
        }
        return value;
    }

    public int whole(int min, int max) {
        double value = number(min, max);
        if (value != Math.floor(value)) {
            throw refusal("must be a whole number, but is " + Decimals.plain(value));
        }
        return (int) value;
    }

    /** The generator for a seed from 0 to 2³¹−1. */
    public Rng rng() {
        return new Rng(whole(0, Integer.MAX_VALUE));
    }

    public String text() {
        return as(Kind.TEXT).text();
    }

    /** One of these words. */
    public String choice(List<String> words) {
        String word = text();
        if (!words.contains(word)) {
            throw refusal("cannot be " + Spelling.quoted(word) + Spelling.advice(word, words));
        }
        return word;
    }

    public String choice(String... words) {
        return choice(List.of(words));
    }

    /** The constant that this field names in camel case: {@code processNoise} for {@code PROCESS_NOISE}. */
    public <E extends Enum<E>> E constant(E[] constants) {
        List<String> words = new ArrayList<>();
        for (E constant : constants) {
            words.add(Spelling.camelCase(constant));
        }
        return constants[words.indexOf(choice(words))];
    }

    /** Every item of a list, which may be empty. */
    public <T> List<T> each(Function<Field, T> reader) {
        List<T> items = new ArrayList<>();
        for (int i = 0, size = as(Kind.LIST).size(); i < size; i++) {
            items.add(reader.apply(at(i)));
        }
        return items;
    }

    /** A list of at least one finite number. */
    public double[] vector() {
        double[] values = new double[length()];
        copy(values, 0, false);
        Checks.finite(path(), values);
        return values;
    }

    public double[] vectorOrEmpty() {
        return as(Kind.LIST).size() == 0 ? new double[0] : vector();
    }

    /** A list of whole numbers, which may be empty. */
    public int[] wholes(int min, int max) {
        int[] values = new int[as(Kind.LIST).size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = at(i).whole(min, max);
        }
        return values;
    }

    /** A matrix of finite numbers with at least one row and column, as a list of rows or in the flat form. */
    public DMatrixRMaj matrix() {
        DMatrixRMaj matrix = rectangle(false);
        Checks.finite(path(), matrix);
        return matrix;
    }

    /** A list of at least one matrix. */
    public DMatrixRMaj[] matrices() {
        length();
        return each(Field::matrix).toArray(new DMatrixRMaj[0]);
    }

    /**
     * A row for each step, as a list of rows or in the flat form, with null read as NaN. Which values are allowed is for
     * the model to check.
     */
    public DMatrixRMaj series() {
        return rectangle(true);
    }

    /** A list of at least one series. */
    public List<DMatrixRMaj> sequences() {
        length();
        return each(Field::series);
    }

    private DMatrixRMaj rectangle(boolean gaps) {
        if (is(Kind.OBJECT)) {
            return flat(gaps);
        }
        int rows = length();
        int columns = at(0).row().length();
        fits((double) rows * columns);
        double[] values = new double[rows * columns];
        for (int i = tree.copyRows(values, columns, gaps) ? rows : 0; i < rows; i++) {
            Field row = at(i).row();
            row.requireLength(row.tree.size(), columns);
            row.copy(values, i * columns, gaps);
        }
        return Matrices.of(rows, columns, values);
    }

    private DMatrixRMaj flat(boolean gaps) {
        only("rows", "columns", "data");
        int rows = get("rows").whole(1, Checks.LARGEST_ARRAY);
        int columns = get("columns").whole(1, Checks.LARGEST_ARRAY);
        fits((double) rows * columns);
        Field data = get("data");
        data.requireLength(data.length(), rows * columns);
        double[] values = new double[rows * columns];
        data.copy(values, 0, gaps);
        return Matrices.of(rows, columns, values);
    }

    private Field row() {
        if (!is(Kind.LIST)) {
            throw refusal("must be a row, which is a list even if it holds one value, but is " + tree.kind().words);
        }
        return this;
    }

    private void copy(double[] into, int offset, boolean gaps) {
        if (tree.copyPacked(into, offset)) {
            return;
        }
        for (int i = 0, size = tree.size(); i < size; i++) {
            Tree item = tree.at(i);
            Kind kind = item.kind();
            if (kind == Kind.NUMBER) {
                into[offset + i] = item.number();
            } else if (kind == Kind.NULL && gaps) {
                into[offset + i] = Double.NaN;
            } else if (kind == Kind.TEXT && evaluator != null) {
                into[offset + i] = at(i).number();
            } else {
                throw at(i).refusal("must be a number" + (gaps ? " or null" : "") + ", but is " + kind.words);
            }
        }
    }

    private int length() {
        int size = as(Kind.LIST).size();
        if (size == 0) {
            throw refusal("must not be empty");
        }
        fits(size);
        return size;
    }

    private void fits(double numbers) {
        if (numbers > Checks.LARGEST_ARRAY) {
            Checks.fits(path(), numbers);
        }
    }

    private void requireLength(int actual, int expected) {
        if (actual != expected) {
            Checks.length(path(), actual, expected);
        }
    }

    private Field at(int index) {
        return new Field(tree.at(index), this, "", index, evaluator);
    }

    private Tree as(Kind expected) {
        Kind kind = tree.kind();
        if (kind != expected) {
            throw refusal(kind == Kind.ABSENT ? "is required" : "must be " + expected.words + ", but is " + kind.words);
        }
        return tree;
    }
}
