package trellis.demo.json;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trellis.math.InvalidInput;

/** Reads JSON text into maps, lists, strings, booleans and {@link TypedNumber}s. */
public final class JsonParser {
    /** A mixture's covariances, the deepest part of any model, lie at 6. */
    private static final int DEEPEST = 8;

    private JsonParser() {}

    /** A null member is left out, and a null in a list is a blank cell. */
    public static Object parse(String json) {
        JsonReader reader = new JsonReader(new StringReader(json));
        reader.setStrictness(Strictness.STRICT);
        try {
            Object value = value(reader, 0);
            if (reader.peek() != JsonToken.END_DOCUMENT) {
                throw new InvalidInput("", "has more text after its last bracket");
            }
            return value;
        } catch (IOException malformed) {
            throw new InvalidInput("", "is not valid JSON" + place(String.valueOf(malformed.getMessage())));
        }
    }

    /** The rest of Gson's message is about its own settings. */
    private static String place(String message) {
        int start = message.indexOf(" at line ");
        int end = message.indexOf(" path ", start);
        return start < 0 || end < 0 ? "" : message.substring(start, end).replace(" column", ", column");
    }

    private static Object value(JsonReader reader, int depth) throws IOException {
        if (depth > DEEPEST) {
            throw new InvalidInput("", "has brackets nested more than " + DEEPEST + " deep");
        }
        return switch (reader.peek()) {
            case BEGIN_OBJECT -> asRowsIfFlat(members(reader, depth));
            case BEGIN_ARRAY -> items(reader, depth);
            case NUMBER -> new TypedNumber(reader.nextString());
            case BOOLEAN -> reader.nextBoolean();
            case NULL -> {
                reader.nextNull();
                yield "";
            }
            default -> reader.nextString();
        };
    }

    private static Map<String, Object> members(JsonReader reader, int depth) throws IOException {
        Map<String, Object> members = new LinkedHashMap<>();
        reader.beginObject();
        while (reader.hasNext()) {
            String key = reader.nextName();
            if (reader.peek() == JsonToken.NULL) {
                reader.nextNull();
            } else if (members.put(key, value(reader, depth + 1)) != null) {
                throw new InvalidInput("", "gives “" + key + "” twice");
            }
        }
        reader.endObject();
        return members;
    }

    /** A matrix in the flat form becomes a list of rows, so that its cells have the same paths as any other's. */
    private static Object asRowsIfFlat(Map<String, Object> members) {
        if (members.size() == 3
                && members.get("rows") instanceof TypedNumber rows
                && members.get("columns") instanceof TypedNumber columns
                && members.get("data") instanceof List<?> data) {
            int width = columns.intValue();
            if (width >= 1
                    && width == columns.doubleValue()
                    && data.size() % width == 0
                    && rows.doubleValue() * width == data.size()) {
                List<Object> matrix = new ArrayList<>();
                for (int start = 0; start < data.size(); start += width) {
                    matrix.add(new ArrayList<>(data.subList(start, start + width)));
                }
                return matrix;
            }
        }
        return members;
    }

    private static List<Object> items(JsonReader reader, int depth) throws IOException {
        List<Object> items = new ArrayList<>();
        reader.beginArray();
        while (reader.hasNext()) {
            items.add(value(reader, depth + 1));
        }
        reader.endArray();
        return items;
    }
}
