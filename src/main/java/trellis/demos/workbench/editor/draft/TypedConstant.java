package trellis.demos.workbench.editor.draft;

/** A constant as typed. An end of its range may be blank. */
public record TypedConstant(String name, String value, String min, String max) {
    public TypedConstant withName(String text) {
        return new TypedConstant(text, value, min, max);
    }

    public TypedConstant withValue(String text) {
        return new TypedConstant(name, text, min, max);
    }

    public TypedConstant withMin(String text) {
        return new TypedConstant(name, value, text, max);
    }

    public TypedConstant withMax(String text) {
        return new TypedConstant(name, value, min, text);
    }
}
