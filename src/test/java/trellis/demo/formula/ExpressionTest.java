package trellis.demo.formula;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static trellis.demo.formula.Expression.constant;

import java.util.List;
import org.junit.jupiter.api.Test;
import trellis.plot.Ink;

class ExpressionTest {
    private static Formula formula(Expression working, double result) {
        return new Formula("e", "y", working, new Term("y", Ink.TEXT, result));
    }

    private static String shown(Expression working) {
        return FormulaMarkup.numbers(formula(working, 0), true, false).words();
    }

    @Test
    void bracketsStandOnlyWhereTheyAreNeeded() {
        assertEquals(
                "y=(1+2)×3−4/(5×6)=",
                shown(constant(1)
                        .plus(constant(2))
                        .times(constant(3))
                        .minus(constant(4).over(constant(5).times(constant(6))))));
        assertEquals("y=−1−(−2)×3=", shown(constant(-1).minus(constant(-2).times(constant(3)))));
        assertEquals("y=1−(2−3)=", shown(constant(1).minus(constant(2).minus(constant(3)))));
    }

    @Test
    void theCheckOfShownNumbersAllowsRoundingAndNoMore() {
        Expression working = Expression.max(List.of(constant(1.0 / 3).in("ln"), constant(-2)))
                .plus(constant(5e-4).squared());
        assertEquals("", ShownArithmetic.fault(formula(working, Math.log(1.0 / 3) + 2.5e-7)));
        assertNotEquals("", ShownArithmetic.fault(formula(working, Math.log(1.0 / 3) * 1.002)));
        assertEquals(
                "", ShownArithmetic.fault(formula(Expression.normal(constant(1), constant(0), constant(4)), 0.17603)));
        assertNotEquals("", ShownArithmetic.fault(formula(constant(3e-200).times(constant(2)), 7e-200)));
    }
}
