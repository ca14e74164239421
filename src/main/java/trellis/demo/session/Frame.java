package trellis.demo.session;

import trellis.math.Decimals;
import trellis.plot.Node;

/** A view as markup, ready for the page. It is the one thing that a worker sends back. */
public record Frame(Node node) {
    /** Nothing yet. */
    public static Frame blank() {
        Node node = Node.of("frame").set("steps", 0);
        for (int i = 0; i < 7; i++) {
            node.add(i == 1 ? Node.of("div", "legend") : Node.of("div"));
        }
        return new Frame(node);
    }

    /** In place of a picture, the reason that there is none. */
    public static Frame failure(String message) {
        return new Frame(Node.of("frame").set("failure", message));
    }

    /** Work is still going on. */
    public static Frame working(double progress) {
        return new Frame(Node.of("frame").set("progress", Decimals.fixed(progress, 2)));
    }

    /** The same frame, to be seen only while work goes on for a newer request. */
    public Frame overtaken() {
        return new Frame(node.set("progress", "0"));
    }

    public boolean hasPicture() {
        return node.has("steps");
    }

    public boolean isFailure() {
        return node.has("failure");
    }

    public boolean isWorking() {
        return node.has("progress");
    }

    public String failure() {
        return node.get("failure");
    }

    public String progress() {
        return node.get("progress");
    }

    public int steps() {
        return node.whole("steps");
    }

    public double stepsPerSecond() {
        return Decimals.parse(node.get("rate"));
    }

    public String stepLabel() {
        return node.get("label");
    }

    public String description() {
        return node.get("description");
    }

    public boolean hasFormula() {
        return node.has("answer");
    }

    /** The result of the formula shown. */
    public double answer() {
        String text = node.get("answer");
        return text.endsWith("Infinity")
                ? (text.startsWith("-") ? -1 : 1) * Double.POSITIVE_INFINITY
                : Decimals.parse(text);
    }

    public Node picture() {
        return node.children().get(0);
    }

    public Node legend() {
        return node.children().get(1);
    }

    public Node readouts() {
        return node.children().get(2);
    }

    public Node formula() {
        return node.children().get(3);
    }

    /** The buttons and editors that belong to this step. */
    public Node tools() {
        return node.children().get(4);
    }

    /** What the button with this key sets, or "" if there is none. */
    public String keyed(String key) {
        for (Node tool : tools().children()) {
            if (tool.get("data-key").equals(key)) {
                return tool.get("data-set");
            }
        }
        return "";
    }

    /** The control of a parameter that others determine, or a gap for it if this frame has none. */
    public Node workedOut(String parameter) {
        for (Node control : node.children().get(6).children()) {
            if (control.get("data-control").equals(parameter)) {
                return control;
            }
        }
        return Node.of("div", "grid");
    }

    /** The tables, in the detail asked for. */
    public Node numbers() {
        return node.children().get(5);
    }
}
