package trellis.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An answer to a {@link Question}. On the command line it is the option {@code --topic word}. */
public final class Answer {
    /** The topic whose word is the name of an encoding. */
    public static final String ENCODING = "encoding";

    /** The topic whose word is the name of a sheet, or its number from 1. */
    public static final String SHEET = "sheet";

    private static final List<Answer> FIXED = new ArrayList<>();

    public static final Answer TABLE = fixed("format", "table", "a table");
    public static final Answer TEXT = fixed("format", "text", "text, a character to a step");
    public static final Answer TAB = fixed("separator", "tab", "tabs separate the columns");
    public static final Answer SEMICOLON = fixed("separator", "semicolon", "semicolons separate the columns");
    public static final Answer BAR = fixed("separator", "bar", "vertical bars separate the columns");
    public static final Answer COMMA = fixed("separator", "comma", "commas separate the columns");
    public static final Answer SPACE = fixed("separator", "space", "spaces separate the columns");
    public static final Answer ONE_COLUMN = fixed("separator", "none", "each line is one value");
    public static final Answer HEADER = fixed("header", "yes", "the first row names the columns");
    public static final Answer NO_HEADER = fixed("header", "no", "the first row is data");
    public static final Answer BLANKS_MISSING = fixed("blanks", "missing", "an empty row is a step with no value");
    public static final Answer BLANKS_SKIPPED = fixed("blanks", "skip", "empty rows mean nothing");
    public static final Answer DECIMAL_POINT =
            fixed("decimal", "point", "1.234 is just over one, and 1,234 is over a thousand");
    public static final Answer DECIMAL_COMMA =
            fixed("decimal", "comma", "1,234 is just over one, and 1.234 is over a thousand");
    public static final Answer DAY_FIRST = fixed("dates", "dmy", "day, month, year");
    public static final Answer MONTH_FIRST = fixed("dates", "mdy", "month, day, year");
    public static final Answer YEAR_FIRST = fixed("dates", "ymd", "year, month, day");
    public static final Answer SENTINEL_MISSING = fixed("sentinel", "missing", "it stands for a missing value");
    public static final Answer SENTINEL_READING = fixed("sentinel", "reading", "it is a reading like any other");
    public static final Answer DAY_BESIDE_MONTH = fixed("beside-month", "day", "Jan-24 is the 24th of January");
    public static final Answer YEAR_BESIDE_MONTH = fixed("beside-month", "year", "Jan-24 is January 2024");
    public static final Answer TIME_ACROSS = fixed("layout", "wide", "time runs along each row");
    public static final Answer TIME_DOWN = fixed("layout", "long", "time runs down each column");
    public static final Answer ALL_DIFFERENT = fixed("symbols", "keep", "they are the symbols, as they stand");

    private final String topic;
    private final String word;
    private final String meaning;
    private final String preview;

    /** An answer about the {@link #ENCODING} or the {@link #SHEET}. The other topics have their constants. */
    public Answer(String topic, String word, String meaning, String preview) {
        this.topic = topic;
        this.word = word;
        this.meaning = meaning;
        this.preview = preview;
    }

    private static Answer fixed(String topic, String word, String meaning) {
        Answer answer = new Answer(topic, word, meaning, "");
        FIXED.add(answer);
        return answer;
    }

    /** The answers that are the same for every file: all but those about encodings and sheets. */
    public static List<Answer> fixed() {
        return new ArrayList<>(FIXED);
    }

    /** The answers among settings that map topics to words. Other settings are ignored. */
    public static List<Answer> given(Map<String, String> settings) {
        List<Answer> answers = fixed();
        answers.removeIf(answer -> !answer.word.equalsIgnoreCase(settings.get(answer.topic)));
        for (String topic : List.of(ENCODING, SHEET)) {
            String word = settings.get(topic);
            if (word != null) {
                answers.add(new Answer(topic, word, word, ""));
            }
        }
        return answers;
    }

    /** The last of the answers on a topic. */
    public static @Nullable Answer on(String topic, List<Answer> answers) {
        Answer found = null;
        for (Answer answer : answers) {
            found = answer.topic.equals(topic) ? answer : found;
        }
        return found;
    }

    public String topic() {
        return topic;
    }

    public String word() {
        return word;
    }

    /** The words for a button or a note. */
    public String meaning() {
        return meaning;
    }

    /** A line of the user's file as this answer reads it; empty if the meaning says enough. */
    public String preview() {
        return preview;
    }
}
