package trellis.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import trellis.format.Field;

/**
 * One named operation.
 *
 * @param inputs the fields that it reads, besides {@code outputs} and {@code flat}, which every operation takes
 * @param outputs the results that it gives unless the input lists others
 * @param extras the results that it gives only when the input lists them
 */
public record Operation(
        String name, List<String> inputs, List<String> outputs, List<String> extras, BiConsumer<Field, Results> body) {

    public static Operation of(String name, BiConsumer<Field, Results> body) {
        return new Operation(name, List.of(), List.of(), List.of(), body);
    }

    public Operation takes(String... fields) {
        return new Operation(name, joined(inputs, List.of(fields)), outputs, extras, body);
    }

    public Operation gives(String... results) {
        return new Operation(name, inputs, joined(outputs, List.of(results)), extras, body);
    }

    public Operation givesOnRequest(String... results) {
        return new Operation(name, inputs, outputs, joined(extras, List.of(results)), body);
    }

    Map<String, Object> run(Field input, Results.@Nullable Sinks sinks) {
        input.only(joined(inputs, List.of("outputs", "flat")));
        List<String> offered = joined(outputs, extras);
        Field listed = input.get("outputs");
        Field flat = input.get("flat");
        List<String> wanted = listed.given() ? listed.each(item -> item.choice(offered)) : outputs;
        Results results = new Results(wanted, flat.given() && flat.truth(), sinks);
        body.accept(input, results);
        return results.values();
    }

    static List<String> joined(List<String> first, List<String> second) {
        List<String> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
