package trellis.demos.particle;

import trellis.demo.View;
import trellis.demo.formula.Expression;

/** The part of a particle's arithmetic that depends on the model. {@code place} is the particle's place in step n. */
public interface ModelWorking {
    /** A sharp likelihood magnifies the rounding of a position, so these have a digit more than other numbers. */
    int POSITION_DIGITS = 5;

    boolean isMissing(int n);

    /** Whether particles are drawn with an eye on the reading, and weighed by where they came from. */
    default boolean isOptimal() {
        return false;
    }

    /** The component of the state that is followed, at step n. */
    String state(int n);

    /** The likelihood at step n, as a short label. */
    default String likelihood(int n) {
        return "$p(x_{" + (n + 1) + "} | z_{" + (n + 1) + "})$";
    }

    /** What the reading multiplies the weight by. */
    Expression density(ParticleStep step, int n, int place);

    /** The name in {@code equations.tex} of that density. */
    String densityEquation(int n);

    /** Gives a question the density that the equations only call p. */
    void spellOutDensity(View view, int n);

    /** Offers the formula that moved the particle into step n, if there is one. */
    void offerMove(View view, ParticleStep step, int n, int place, String subject);
}
