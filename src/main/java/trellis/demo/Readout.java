package trellis.demo;

import trellis.plot.Ink;
import trellis.plot.text.Numerals;

/** One number beside the picture. */
public final class Readout {
    private final String id;
    private final String label;
    private final double value;
    private String text;
    private String equation = "";
    private Ink ink = Ink.TEXT;

    Readout(String id, String label, double value) {
        this.id = id;
        this.label = label;
        this.value = value;
        this.text = Numerals.significant(value, 4);
    }

    public Readout withId(String other) {
        return new Readout(other, label, value).as(text).in(ink).from(equation);
    }

    /** Shows this text in place of four significant digits. */
    public Readout as(String shown) {
        text = shown;
        return this;
    }

    public Readout places(int places) {
        return as(Numerals.fixed(value, places));
    }

    public Readout in(Ink colour) {
        ink = colour;
        return this;
    }

    /** The book's equation that defines it, such as "13.63". */
    public Readout from(String equationNumber) {
        equation = equationNumber;
        return this;
    }

    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    public double value() {
        return value;
    }

    public String text() {
        return text;
    }

    public String equation() {
        return equation;
    }

    public Ink ink() {
        return ink;
    }
}
