package trellis.table;

import java.util.List;

/** The file can be read in several ways and nothing in it says which. Read it again with one of the choices. */
public final class Question extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final int line;
    private final int column;
    private final transient List<Answer> choices;

    public Question(int line, int column, String doubt, List<Answer> choices) {
        super(Words.place(line, column) + doubt);
        this.line = line;
        this.column = column;
        this.choices = choices;
    }

    /** The answer on the topic of these choices; without one, the question is thrown. */
    public static Answer ask(List<Answer> answers, int line, int column, String doubt, List<Answer> choices) {
        Answer answer = Answer.on(choices.get(0).topic(), answers);
        if (answer == null) {
            throw new Question(line, column, doubt, choices);
        }
        return answer;
    }

    /** The line of the file, from 1; 0 if the question is about the whole file. */
    public int line() {
        return line;
    }

    /** The column of the file, from 1; 0 if the question is about whole lines. */
    public int column() {
        return column;
    }

    public List<Answer> choices() {
        return choices;
    }
}
