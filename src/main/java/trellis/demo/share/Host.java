package trellis.demo.share;

/** The kinds of page that there is a snippet for. */
public enum Host {
    IFRAME(
            "iframe",
            "For Canvas, Moodle or any page: paste it into the HTML view. In Moodle, use a Page: forums and most other places drop frames."),
    ELEMENT("Element", "For a page that may run scripts. One script tag serves any number of demos."),
    QUARTO("Quarto", "Live in HTML and reveal.js output, and a picture with a link in PDF and Word."),
    MYST("MyST", "For MyST and Jupyter Book 2. A Typst export shows the picture."),
    REVEAL("reveal.js", "One slide. It loads when it comes near, and pauses when you move on."),
    LATEX("LaTeX", "A picture that links to the demo. It needs the packages graphicx and hyperref."),
    MARKDOWN("Markdown", "A picture that links to the demo, for places that allow no frames.");

    private final String label;
    private final String advice;

    Host(String label, String advice) {
        this.label = label;
        this.advice = advice;
    }

    public String label() {
        return label;
    }

    public String advice() {
        return advice;
    }

    public boolean isLive() {
        return this != LATEX && this != MARKDOWN;
    }

    /** The others always name a picture file. */
    public boolean isPictureOptional() {
        return this == IFRAME || this == ELEMENT || this == REVEAL;
    }
}
