package trellis.datapage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trellis.table.Answer;

/** A file's text, with the answers given so far to questions about it. */
record Upload(
        String name,
        String text,
        List<Answer> answers,
        @Nullable Example example) {
    Upload answered(Answer answer) {
        List<Answer> more = new ArrayList<>(answers);
        more.add(answer);
        return new Upload(name, text, more, example);
    }

    /** With the answers that these settings give, as {@code topic=word}. */
    Upload answered(Map<String, String> settings) {
        Upload answered = this;
        for (Answer answer : Answer.given(settings)) {
            answered = answered.answered(answer);
        }
        return answered;
    }

    String title() {
        return example == null ? name : example.title;
    }

    /** The start of the names of files made from it. */
    String stem() {
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }
}
