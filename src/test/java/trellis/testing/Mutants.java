package trellis.testing;

import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;

/**
 * Seeded damage to tables and model files. {@code -Dtrellis.mutants=100} tries a hundred times as many, and {@code
 * -Dtrellis.mutantSeed} others.
 */
public final class Mutants {
    public static final String MARKUP = "<img src=x onerror=alert(1)>";

    private static final List<Double> NUMBERS = List.of(
            0.0, -0.0, 1.0, -1.0, 0.5, 2.0, 1e-320, 1e-300, 1e-160, 1e-30, 1e-9, 1e9, 3e9, 1e15, 1e30, 1e99, 1e160,
            1e308, -1e308);
    private static final List<String> CELLS = List.of(
            "",
            "NA",
            "-",
            "#DIV/0!",
            "inf",
            "1e999",
            "0",
            "-0",
            "1,5",
            "1.234",
            "1,234",
            "(3)",
            "5%",
            "٣",
            "\"",
            "\"\"",
            "\"a\nb\"",
            "2024-02-30",
            "0001-01-01",
            "9999-12-31",
            "01/02/03",
            "2024Q5",
            "25:61",
            "45322",
            "Total",
            "#",
            "=1+1",
            "+cmd|' /C calc'!A0",
            "-2+3",
            "@SUM(A1)",
            "\t=1",
            "$x_{",
            "\u202e𝔼",
            "x".repeat(300),
            MARKUP);

    private final Random random;
    private String trying = "";

    private Mutants(long seed) {
        random = new Random(seed);
    }

    /** Runs every trial, each within a time limit, and then fails with the first case of each kind of fault. */
    public static void check(String name, int trials, Consumer<Mutants> trial) {
        Map<String, String> faults = new LinkedHashMap<>();
        int first = Integer.getInteger("trellis.mutantSeed", 0);
        for (int seed = first; seed < first + trials * Integer.getInteger("trellis.mutants", 1); seed++) {
            Mutants mutants = new Mutants(new Random(name.hashCode() + 7919L * seed).nextLong());
            try {
                assertTimeoutPreemptively(Tab.PATIENCE, () -> trial.accept(mutants));
            } catch (RuntimeException | AssertionError fault) {
                String place = Arrays.stream(fault.getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith("trellis."))
                        .limit(3)
                        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                        .collect(Collectors.joining(" "));
                faults.putIfAbsent(place, "\n" + fault + "\n at " + place + ", seed " + seed + ":" + mutants.trying);
            }
        }
        assertTrue(faults.isEmpty(), () -> String.join("", faults.values()));
    }

    /** Adds to the report of a fault, and returns what it is given. */
    public <T> T note(T what) {
        trying += " " + what.toString().replace("\n", "\\n");
        return what;
    }

    public <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    public String table(String text, String separator) {
        List<List<String>> rows = new ArrayList<>();
        text.lines().forEach(line -> rows.add(new ArrayList<>(List.of(line.split(separator, -1)))));
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            damage(rows);
        }
        String end = pick(List.of("\n", "\n", "\r\n", "\r"));
        String damaged = rows.stream().map(row -> String.join(separator, row)).collect(Collectors.joining(end));
        int at = random.nextInt(damaged.length() + 1);
        return switch (random.nextInt(12)) {
            case 0 -> damaged.substring(0, at);
            case 1 ->
                damaged.substring(0, at)
                        + pick(List.of(",", ";", "\t", "\"", "\n", " ", "\0", "\ufeff"))
                        + damaged.substring(at);
            default -> damaged;
        };
    }

    private void damage(List<List<String>> rows) {
        List<String> row = pick(rows);
        int column = random.nextInt(row.size());
        List<List<String>> body = rows.subList(1, rows.size()).stream()
                .filter(cells -> cells.size() > column)
                .toList();
        String cell = random.nextBoolean() ? pick(CELLS) : pick(NUMBERS).toString();
        switch (random.nextInt(12)) {
            case 0, 1 -> row.set(column, cell);
            case 2 -> rows.get(0).set(Math.min(column, rows.get(0).size() - 1), pick(CELLS));
            case 3 -> body.forEach(cells -> cells.set(column, cell));
            case 4 -> body.forEach(cells -> cells.set(column, random.nextBoolean() ? cell : cells.get(column)));
            case 5 -> {
                String exponent = "e" + pick(List.of(-310, -160, -99, -20, 12, 20, 97, 160, 304));
                body.forEach(cells -> cells.set(column, cells.get(column) + exponent));
            }
            case 6 -> body.forEach(cells -> cells.set(column, pick(List.of(cell, "a", "=b"))));
            case 7 -> rows.forEach(cells -> cells.add(cells.get(Math.min(column, cells.size() - 1))));
            case 8 ->
                rows.add(random.nextInt(rows.size()), new ArrayList<>(random.nextBoolean() ? row : List.of(cell)));
            case 9 ->
                rows.subList(1 + random.nextInt(Math.min(6, rows.size())), rows.size())
                        .clear();
            case 10 -> Collections.swap(rows, random.nextInt(rows.size()), random.nextInt(rows.size()));
            default -> row.add(column, cell);
        }
    }

    /** A copy with one or two places changed, mostly in ways that leave it well formed. */
    public JsonNode model(JsonNode model) {
        JsonNode copy = model.deepCopy();
        for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
            damage(copy);
        }
        return copy;
    }

    private void damage(JsonNode parent) {
        if (parent.isEmpty()) {
            return;
        }
        int index = random.nextInt(parent.size());
        String key = parent.isObject() ? Trees.keys(parent).get(index) : "";
        JsonNode child = parent.isObject() ? parent.get(key) : parent.get(index);
        if (child.isContainerNode() && random.nextInt(5) < (child.isObject() ? 4 : 3)) {
            damage(child);
        } else if (parent instanceof ObjectNode members) {
            members.set(random.nextInt(20) == 0 ? pick(CELLS) : key, changed(child));
        } else if (random.nextInt(10) == 0) {
            ((ArrayNode) parent).remove(index);
        } else {
            ((ArrayNode) parent).set(index, changed(child));
        }
    }

    private JsonNode changed(JsonNode node) {
        double number = pick(NUMBERS);
        return switch (random.nextInt(8)) {
            case 0 ->
                Call.JSON.valueToTree(
                        pick(Arrays.asList(null, true, List.of(), List.of(List.of()), Map.of(), number, pick(CELLS))));
            case 1 -> Call.JSON.createArrayNode().add(node).add(node.deepCopy());
            case 2, 3 -> certain(node);
            case 4 -> mapped(node, x -> number);
            default -> mapped(node, x -> Math.max(-1e308, Math.min(1e308, x * number)));
        };
    }

    /** Each row becomes a distribution that all but rules out every outcome except one. */
    private JsonNode certain(JsonNode node) {
        if (!node.isArray() || node.isEmpty()) {
            return node;
        }
        ArrayNode changed = Call.JSON.createArrayNode();
        int sure = random.nextInt(node.size());
        double rest = pick(List.of(0.0, 0.0, 1e-320, 1e-200));
        node.forEach(part ->
                changed.add(part.isNumber() ? DoubleNode.valueOf(changed.size() == sure ? 1 : rest) : certain(part)));
        return changed;
    }

    private static JsonNode mapped(JsonNode node, DoubleUnaryOperator change) {
        if (!node.isArray()) {
            return node.isNumber() ? DoubleNode.valueOf(change.applyAsDouble(node.asDouble())) : node;
        }
        ArrayNode changed = Call.JSON.createArrayNode();
        node.forEach(part -> changed.add(mapped(part, change)));
        return changed;
    }
}
