package trellis.demo.quiz;

import java.util.List;
import trellis.demo.formula.MathMl;
import trellis.demo.formula.Term;
import trellis.plot.Node;

/**
 * What a question tells the student about one symbol.
 *
 * @param symbol as markup
 * @param values its value, or one for each state or summand, in order
 */
public record Given(Node symbol, List<Term> values) {
    public Node markup() {
        Node given = Node.of("span", "given").add(symbol);
        for (int i = 0; i < values.size(); i++) {
            // A piece for each value, so that a long list can wrap.
            Node piece = Node.of("math");
            if (i == 0) {
                piece.add(MathMl.operator("="));
            }
            piece.add(MathMl.number(values.get(i)));
            given.add(i < values.size() - 1 ? piece.add(MathMl.operator(",")) : piece);
        }
        return given;
    }
}
