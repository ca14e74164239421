package trellis.homework.files.bank;

import trellis.homework.ExpectedAnswer;
import trellis.homework.HomeworkQuestion;
import trellis.homework.NumericAnswer;
import trellis.plot.Markup;
import trellis.plot.Node;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/**
 * A problem's markup for a page that has none of our styles. It uses only elements and inline styles that Moodle's and
 * Canvas's cleaners keep, and few of them, since Canvas drops a question of more than 16,384 characters.
 */
final class BankHtml {
    private static final String BESIDE = "display:inline-block;margin:0 2em 0.8em 0;vertical-align:";

    private BankHtml() {}

    static String write(Node node) {
        String html = Markup.write(append(Node.of("div"), node));
        // Text is made inert last, since a filter sees neighbouring runs as one.
        StringBuilder out = new StringBuilder();
        int end = html.lastIndexOf('<');
        for (int at = html.indexOf('>') + 1; at < end; ) {
            boolean tag = html.charAt(at) == '<';
            int next = tag ? html.indexOf('>', at) + 1 : html.indexOf('<', at);
            out.append(tag ? html.substring(at, next) : BankText.inert(html.substring(at, next)));
            at = next;
        }
        return out.toString();
    }

    /** A question's working under its title, and then its answers. */
    static String solution(HomeworkQuestion question) {
        Node answers = Node.of("p").add(question.answers().size() == 1 ? "Answer: " : "Answers: ");
        String separator = "";
        for (ExpectedAnswer answer : question.answers()) {
            answers.add(separator).add(answer.label()).add("\u00a0=\u00a0").add(shown(answer));
            separator = "; ";
        }
        return write(Node.of("p").add(Node.of("b").add(question.title()))) + write(question.working()) + write(answers);
    }

    private static Node shown(ExpectedAnswer answer) {
        if (answer instanceof NumericAnswer number) {
            return RichText.html(
                    Node.of("b"),
                    Numerals.significant(number.value(), 12) + " ± " + Numerals.significant(number.tolerance(), 2));
        }
        return Node.of("b").add(answer.text());
    }

    private static Node append(Node parent, Node node) {
        if (node.isText()) {
            return parent.add(node);
        } else if (node.tag().equals("math")) {
            return LinearMath.append(parent, node);
        } else if (node.get("class").equals("scalar")) {
            // A table of one cell would not sit on the line.
            return append(
                    parent.add(" "),
                    Node.of("span").addAll(node.child(0).child(0).children()));
        }
        String style = style(node);
        boolean bare = node.tag().equals("span") && style.isEmpty();
        Node copy = bare ? parent : Node.of(node.tag());
        if (!style.isEmpty()) {
            copy.set("style", style);
        }
        if (node.has("scope")) {
            copy.set("scope", node.get("scope"));
        }
        for (int i = 0; i < node.size(); i++) {
            append(copy, node.child(i));
        }
        if (node.tag().equals("table")) {
            return parent.add(table(copy, node.get("class").equals("numbers")));
        }
        return bare ? parent : parent.add(copy);
    }

    /** One that has headings gets a rule under them, and stands beside its neighbours. */
    private static Node table(Node table, boolean headed) {
        table.set("cellpadding", 5);
        if (!headed) {
            return table;
        }
        table.child(table.child(0).tag().equals("caption") ? 1 : 0).set("style", "border-bottom:1px solid #888");
        return Node.of("div")
                .set("style", BESIDE + "top;max-width:100%;overflow-x:auto")
                .add(table);
    }

    private static String style(Node node) {
        String name = node.has("class") ? node.tag() + "." + node.get("class") : node.tag();
        return switch (name) {
            case "table.numbers" ->
                "width:auto;border-collapse:collapse;text-align:right;"
                        + "border-top:2px solid #888;border-bottom:2px solid #888";
            case "table.brackets" ->
                "display:inline-table;width:auto;vertical-align:middle;margin-left:0.4em;text-align:right;"
                        + "border-collapse:separate;border-left:2px solid;border-right:2px solid;border-radius:10px";
            case "caption" ->
                "caption-side:top;padding:0;text-align:left;white-space:nowrap;"
                        + "color:inherit;font-size:1em;font-weight:bold";
            case "div.matrix" -> BESIDE + "middle";
            case "div.equation", "div.equations", "div.quiz-givens", "div.quiz-working" -> "margin:0 0 0.8em 1.5em";
            case "div.working" -> "margin-bottom:0.8em";
            case "p.method" -> "margin:0.6em 0 0.2em";
            case "span.given" -> "display:inline-block;margin-right:2em";
            default -> "";
        };
    }
}
