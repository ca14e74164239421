package trellis.demos.workbench.equations;

import trellis.math.InvalidInput;

/** The refusals of the filters, which speak of a call's fields and count from 0, in the words of the page. */
final class RunFailures {
    private static final String MODEL = "model.";

    private RunFailures() {}

    /** With the path of the line in the document, or else of the step. */
    static InvalidInput onPage(InvalidInput refusal) {
        String field = refusal.field();
        if (field.startsWith(MODEL)) {
            return new InvalidInput(field.substring(MODEL.length()), refusal.problem());
        } else if (field.indexOf('[') < 0) {
            return new InvalidInput("", "The model overflows: try fewer steps, or smaller constants.");
        }
        String advice = refusal.problem().endsWith("every particle") ? ". Try more particles, or more noise" : "";
        return field.startsWith("inputs")
                ? new InvalidInput("data", "has an input at step " + number(field) + " that " + refusal.problem())
                : new InvalidInput(field, refusal.problem() + advice);
    }

    /** A clause such as "observation line 1 gives x a poisson law, and …". */
    static String clause(InvalidInput refusal) {
        String field = refusal.field();
        if (field.startsWith(MODEL)) {
            return field.substring(MODEL.length(), field.indexOf('[')) + " line " + number(field) + " "
                    + refusal.problem();
        }
        return field.startsWith("grid")
                ? "the belief is too sharp or too wide for it"
                : "the reading " + refusal.problem();
    }

    /** The first index in a path, counted from 1. */
    private static int number(String field) {
        return Integer.parseInt(field.substring(field.indexOf('[') + 1, field.indexOf(']'))) + 1;
    }
}
