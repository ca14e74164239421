package trellis.homework.files;

import trellis.homework.ExpectedAnswer;
import trellis.homework.HomeworkQuestion;
import trellis.homework.NumericAnswer;
import trellis.homework.Problem;
import trellis.homework.ProblemSet;
import trellis.math.Decimals;
import trellis.plot.Markup;
import trellis.plot.Node;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/** The problems as pages to print: the students' sheets, or the solutions. Each file stands alone, with no script. */
public final class Sheets {
    /** Where the built site keeps the style sheet, with its fonts, for the command line. */
    public static final String STYLES = "sheets.css";

    private Sheets() {}

    static String sheets(ProblemSet set, String styles) {
        return file(set, set.title(), false, styles);
    }

    static String solutions(ProblemSet set, String styles) {
        return file(set, set.title() + ": solutions", true, styles);
    }

    private static String file(ProblemSet set, String title, boolean solved, String styles) {
        StringBuilder html = new StringBuilder("<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">");
        html.append("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">");
        html.append(Markup.write(Node.of("title").add(title)));
        html.append("<style>").append(styles).append("</style></head>\n<body class=\"papers\"><main>\n");
        for (Problem problem : set.problems()) {
            html.append(Markup.write(page(set.title(), problem, solved))).append('\n');
        }
        return html.append("</main></body></html>\n").toString();
    }

    /** A student's page: with empty boxes, or solved, with the answers and the working. */
    public static Node page(String title, Problem problem, boolean solved) {
        Node header = Node.of("div", "head").add(Node.of("h1").add(title));
        header.add(Node.of("p", "serial").add((solved ? "Solutions to sheet " : "Sheet ") + problem.number()));
        Node questions = Node.of("ol", "questions");
        for (HomeworkQuestion question : problem.questions()) {
            questions.add(question(question, solved));
        }
        return Node.of("article", solved ? "paper solved" : "paper")
                .add(solved ? header : header.add(Node.of("p", "student").add("Name")))
                .add(problem.statement())
                .add(questions);
    }

    private static Node question(HomeworkQuestion question, boolean solved) {
        Node lattice = question.lattice();
        Node item = Node.of("li").set("data-topic", question.id()).add(question.prompt());
        if (solved) {
            item.add(question.working());
        } else if (lattice != null) {
            item.add(lattice);
        }
        Node answers = Node.of("div", "answers");
        for (ExpectedAnswer answer : question.answers()) {
            Node box = Node.of("span", "box");
            if (solved) {
                fill(box, answer);
            }
            answers.add(Node.of("span", answer instanceof NumericAnswer ? "blank" : "blank option")
                    .add(answer.label())
                    .add(box));
        }
        return item.add(answers);
    }

    private static void fill(Node box, ExpectedAnswer answer) {
        if (answer instanceof NumericAnswer number) {
            int digits = Decimals.exponent(number.value(), 12) - Decimals.exponent(number.tolerance(), 2) + 2;
            RichText.html(box, Numerals.significant(number.value(), digits));
            box.add(RichText.html(Node.of("small"), " ± " + Numerals.significant(number.tolerance(), 2)));
        } else {
            box.add(answer.text());
        }
    }
}
