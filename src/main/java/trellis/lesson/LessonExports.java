package trellis.lesson;

import static trellis.lesson.LessonMarkup.button;

import java.util.List;
import trellis.demo.DemoDefinition;
import trellis.demo.link.Addresses;
import trellis.demo.session.Buttons;
import trellis.demo.share.Standalone;
import trellis.plot.Markup;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/**
 * The ways in which a lesson leaves its page, and the dialog that offers them.
 *
 * @param link the lesson's address for others
 */
public record LessonExports(Lesson lesson, String link) {
    private static final int FRAME_HEIGHT = 640;
    private static final int LONGEST_FILE_NAME = 60;

    public String snippet() {
        String title = Markup.escape(RichText.plain(lesson.heading()));
        return "<iframe src=\"" + Markup.escape(link + "&theme=light&embed=1") + "\" title=\"" + title
                + "\" width=\"100%\" height=\"" + FRAME_HEIGHT
                + "\" allow=\"fullscreen; clipboard-write\" allowfullscreen style=\"border:0\"></iframe>\n<p><a href=\""
                + Markup.escape(link) + "\" target=\"_blank\">" + title + "</a></p>";
    }

    /** The title's words, without the signs that a file system refuses. */
    public String fileName() {
        String title = RichText.plain(lesson.heading());
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < Math.min(title.length(), LONGEST_FILE_NAME); i++) {
            words.append("/\\:*?\"<>|.".indexOf(title.charAt(i)) < 0 ? title.charAt(i) : ' ');
        }
        return (words.toString().isBlank() ? "Lesson" : words.toString().trim()) + ".html";
    }

    /** One page that holds the lesson and every demo. Where scripts do not run, it still gives the words. */
    public String file(Standalone standalone, List<DemoDefinition> definitions, Node settings) {
        Node words = Node.of("noscript");
        for (LessonStep step : lesson.steps()) {
            words.add(LessonMarkup.words(OpenedStep.of(step, definitions)));
        }
        Node main =
                Node.of("main").set("data-trellis-lesson", lesson.fragment()).add(words);
        return standalone.page(RichText.plain(lesson.heading()), main, settings);
    }

    /**
     * The dialog's contents.
     *
     * @param unsaved the text of a file that could not be downloaded, or ""
     */
    public Node panel(String status, String unsaved) {
        return Node.of("div", "sharing")
                .add(Node.of("h2").add("Share this lesson"))
                .add(LessonMarkup.icon("close", "Close", Buttons.CLOSE))
                .add(row("address", "Link", "It holds the whole lesson.", link))
                .add(row("snippet", "Embed", "For Canvas, Moodle or any page.", snippet()))
                .add(Node.of("p", "local")
                        .flag("hidden", !Addresses.isLocal(link))
                        .add("This address is local, so others cannot open it. The HTML file works anywhere."))
                .add(Node.of("div", "kinds")
                        .add(kind("save", "Save as HTML", "One file that works offline, and can be edited again"))
                        .add(kind("print", "Print a handout", "Every step’s words and picture")))
                .add(
                        unsaved.isEmpty()
                                ? Node.of("div")
                                : row("file", "File", "Save this text as " + fileName(), unsaved))
                .add(Node.of("p").set("role", "status").add(status));
    }

    private static Node kind(String action, String name, String use) {
        return button(action, "")
                .add(Node.of("b").add(name + " "))
                .add(Node.of("span").add(use));
    }

    private static Node row(String name, String label, String advice, String text) {
        return Node.of("div", "row")
                .add(Node.of("p").add(Node.of("b").add(label + " ")).add(advice))
                .add(Node.of("textarea", "address")
                        .set("name", name)
                        .set("aria-label", label)
                        .flag("readonly", true)
                        .set("value", text))
                .add(button("copy", "Copy").set("value", name));
    }
}
