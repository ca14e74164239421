package trellis.demo.session;

import java.util.List;
import trellis.demo.DemoDefinition;
import trellis.demo.State;
import trellis.demo.quiz.QuizStage;
import trellis.plot.Node;

/** A state to be shown at a size, with its numbers in as much detail as is wanted. */
public record Request(State state, int width, int height, QuizStage quiz, Detail detail) {
    /** How much goes into the frame besides what is on view. */
    public enum Detail {
        /**
         * The pointer is holding something. Handles leave out all that serves only to take hold of them, and the
         * controls under More are not worked out.
         */
        FLEETING,
        /** The same while More is open. */
        UNFOLDED,
        /** As {@link #FLEETING}, with the pointer on a slider. Then no handle is held, and only their knobs are drawn. */
        SLIDING,
        /** Every handle, and no tables. */
        NONE,
        /** The rows around the cursor, rounded for reading. */
        NEARBY,
        /** Every row at full precision, as CSV. */
        ALL,
        /** The link that opens the model in the workbench. */
        MODEL,
        /** The model and data themselves, for {@code ModelAndData}. */
        DATA;

        /** Whether the controls under More are left as they were. */
        boolean skipsMore() {
            return this == FLEETING || this == SLIDING;
        }
    }

    public static Request picture(State state, int width, int height) {
        return still(state, width, height, Detail.NONE);
    }

    /** For a picture that nobody can answer: a question stays open. */
    public static Request still(State state, int width, int height, Detail detail) {
        return new Request(state, width, height, state.framing().quiz() ? QuizStage.ASKING : QuizStage.OFF, detail);
    }

    /** Whether the figure is to hand its model over. */
    public boolean wantsModel() {
        return detail == Detail.MODEL || detail == Detail.DATA;
    }

    @SuppressWarnings("EnumOrdinal") // both ends are one build
    public Node toNode() {
        return Node.of("request")
                .set("demo", state.inputs().definition().id())
                .set("link", state.fragment())
                .set("width", width)
                .set("height", height)
                .set("quiz", quiz.ordinal())
                .set("detail", detail.ordinal());
    }

    @SuppressWarnings("EnumOrdinal") // both ends are one build
    public static Request fromNode(Node node, List<DemoDefinition> definitions) {
        for (DemoDefinition definition : definitions) {
            if (definition.id().equals(node.get("demo"))) {
                return new Request(
                        State.of(definition, "#" + node.get("link")),
                        node.whole("width"),
                        node.whole("height"),
                        QuizStage.values()[node.whole("quiz")],
                        Detail.values()[node.whole("detail")]);
            }
        }
        throw new IllegalArgumentException("No demo " + node.get("demo"));
    }
}
