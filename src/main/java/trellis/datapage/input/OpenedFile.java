package trellis.datapage.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trellis.table.Answer;

/** A file's text, with the answers given so far to questions about it. */
public record OpenedFile(
        String name,
        String text,
        List<Answer> answers,
        @Nullable ExampleData example) {
    public OpenedFile answered(Answer answer) {
        List<Answer> more = new ArrayList<>(answers);
        more.add(answer);
        return new OpenedFile(name, text, more, example);
    }

    /** With the answers that these settings give, as {@code topic=word}. */
    public OpenedFile answered(Map<String, String> settings) {
        OpenedFile answered = this;
        for (Answer answer : Answer.given(settings)) {
            answered = answered.answered(answer);
        }
        return answered;
    }

    public String title() {
        return example == null ? name : example.title;
    }

    /** The start of the names of files made from it. */
    public String stem() {
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }
}
