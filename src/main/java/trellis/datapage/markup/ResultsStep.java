package trellis.datapage.markup;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trellis.datapage.DataSession;
import trellis.datapage.fit.AppliedModel;
import trellis.datapage.fit.PlanText;
import trellis.datapage.picture.DiagnosticCharts;
import trellis.datapage.picture.SeriesPicture;
import trellis.datapage.picture.SeriesWindow;
import trellis.demo.Strings;
import trellis.fitting.Candidate;
import trellis.fitting.Search;
import trellis.fitting.Setting;
import trellis.math.Decimals;
import trellis.plot.Layer;
import trellis.plot.Markup;
import trellis.plot.Node;
import trellis.plot.Numerals;
import trellis.plot.Scene;
import trellis.table.Series;

/** The third step: a fit's progress, then the picture with its readouts and the ways to save it. */
public final class ResultsStep {
    /** Each button's frame, sign and name. */
    private static final String[][] ZOOM = {
        {"-0.25,0.75", "←", "Earlier"},
        {"0.25,1.25", "→", "Later"},
        {"-0.5,1.5", "−", "Zoom out"},
        {"0.25,0.75", "+", "Zoom in"}
    };

    private static final String[][] FILES = {
        {"csv", "Steps (CSV)"},
        {"json", "Model (JSON)"},
        {"png", "Picture (PNG)"},
        {"svg", "Picture (SVG)"},
        {"html", "Page (HTML)"}
    };

    private static final double RIGHT_MARGIN = 8;
    private static final int MOST_SEQUENCES_LISTED = 1000;

    private ResultsStep() {}

    static Node of(DataSession desk) {
        AppliedModel findings = desk.findings;
        if (desk.search != null || findings == null) {
            return desk.search == null ? Node.of("div") : progress(desk, desk.search);
        }
        Node head = Node.of("div", "figure")
                .add(Html.text("h2", findings.source.upload.title()).add(" ").add(Html.text("small", findings.title())))
                .addAll(figure(desk, findings))
                .add(ModelReport.words(findings));
        return Html.columns(head, side(desk, findings)).add(ModelReport.of(findings, desk.width));
    }

    public static String description(AppliedModel findings) {
        return Strings.quoted(findings.track.name()) + " from " + findings.track.range() + ". " + findings.title()
                + ".";
    }

    private static Node progress(DataSession desk, Search search) {
        Setting size = search.plan().kind().size();
        String doing =
                (size == null ? "" : size.label() + " = " + search.inHand().size() + ". ")
                        + (search.isTesting()
                                ? "Fitting the first four fifths, to test on the rest."
                                : "Fitting all the data, a line for each start.");
        Node main = Node.of("div", "figure")
                .add(Html.text("h2", "Fitting…").add(" ").add(Html.text("small", PlanText.title(search.plan()))))
                .add(Html.rich("p", doing).set("class", "note"))
                .add(Html.picture(
                        DiagnosticCharts.traces(search.traces(), desk.width, height(desk)),
                        "The log likelihood of each start, by round"));
        return Html.columns(
                main,
                Node.of("div", "side working")
                        .add(Node.of("progress")
                                .set("aria-label", "Progress of the fit")
                                .set("value", Decimals.fixed(search.progress(), 3)))
                        .add(Html.button("cancel", "", "Cancel")));
    }

    private static double height(DataSession desk) {
        return desk.width < 560
                ? Math.max(220, Math.min(350, desk.height - 110))
                : Math.max(240, Math.min(520, desk.height - 330));
    }

    private static List<Node> figure(DataSession desk, AppliedModel findings) {
        SeriesWindow track = findings.track;
        Scene scene = SeriesPicture.of(track, desk.width, height(desk));
        Node legend = Node.of("div", "key");
        for (Layer layer : scene.layers()) {
            legend.add(Node.of("span").add(layer.picture()).add(layer.label()));
        }
        Node zoom = Node.of("div", "zoom").set("role", "group").set("aria-label", "Zoom");
        for (String[] button : ZOOM) {
            zoom.add(Html.button("frame", button[0], button[1])
                    .set("aria-label", button[2])
                    .set("title", button[2]));
        }
        zoom.add(Html.button("frame", "all", "All").set("aria-disabled", !track.isZoomed()));
        // The page turns pointers into fractions of the view, from where the plot lies in the picture.
        Node stage = Node.of("div", "stage")
                .set("tabindex", 0)
                .set("role", "group")
                .set("aria-label", "The series. Plus and minus zoom, the arrow keys move, and 0 shows all.")
                .set("title", "Drag across a stretch, or pinch, to zoom")
                .set("data-left", Decimals.plain(Scene.GUTTER / desk.width))
                .set("data-right", Decimals.plain(1 - RIGHT_MARGIN / desk.width))
                .set("data-first", track.first() + 1)
                .set("data-last", track.end())
                .add(Html.picture(scene, description(findings)))
                .add(Node.of("div", "brush"));
        return Arrays.asList(Node.of("div", "bar").add(legend).add(zoom), stage);
    }

    private static Node side(DataSession desk, AppliedModel findings) {
        Node readouts = Node.of("div", "readouts");
        Candidate candidate = findings.candidate;
        Setting size =
                findings.search == null ? null : findings.search.plan().kind().size();
        if (candidate != null && size != null) {
            readouts.add(readout(desk, size.key(), size.label(), candidate.size(), 0));
        }
        readouts.add(readout(desk, "logLikelihood", "Log likelihood", findings.analysis.logLikelihood(), 2));
        if (candidate != null) {
            readouts.add(readout(desk, "bic", "BIC", candidate.bic(), 2));
            if (!Double.isNaN(candidate.heldOut())) {
                readouts.add(readout(desk, "heldOut", "Held out, for each step", candidate.heldOut(), 3));
            }
        }
        Node files = Node.of("div", "files");
        for (String[] file : FILES) {
            files.add(Html.button("save", file[0], file[1]));
        }
        files.add(Html.button("share", "", "Link or embed").set("aria-expanded", !desk.link.isEmpty()));
        return Node.of("div", "side")
                .add(readouts)
                .add(view(desk, findings))
                .add(Html.text("h3", "Save"))
                .add(files)
                .add(desk.link.isEmpty() ? Node.of("div") : sharing(desk.link, findings));
    }

    private static Node view(DataSession desk, AppliedModel findings) {
        Node view = Node.of("div", "view");
        Search search = findings.search;
        if (search != null && search.candidates().size() > 1) {
            Node sizes = Node.of("div", "options").set("role", "group").set("aria-label", "Size to show");
            for (int i = 0; i < search.candidates().size(); i++) {
                sizes.add(ModelReport.sizeButton(search, i, findings.candidate));
            }
            view.add(Node.of("div", "control")
                    .add(Node.of("span", "name").add("Size to show"))
                    .add(sizes));
        }
        view.add(Html.setting(desk, Setting.HORIZON));
        if (findings.data.columns() > 1) {
            view.add(Html.menu("Column", "view-column", findings.column, findings.data.names()));
        }
        List<Series.Sequence> sequences = findings.source.require().series().sequences();
        List<String> ids = new ArrayList<>();
        for (int s = 0; s < Math.min(sequences.size(), MOST_SEQUENCES_LISTED); s++) {
            ids.add(sequences.get(s).id());
        }
        return ids.size() > 1 ? view.add(Html.menu("Sequence", "view-sequence", findings.sequence, ids)) : view;
    }

    private static Node readout(DataSession desk, String id, String label, double value, int places) {
        return Node.of("div", "readout")
                .add(Html.rich("span", label))
                .add(Html.rich("output", Numerals.fixed(value, places))
                        .set("aria-live", "off")
                        .set("data-readout", id)
                        .set("data-value", desk.platform.exact(value)));
    }

    private static Node sharing(String link, AppliedModel findings) {
        Node frame = Node.of("iframe")
                .set("src", link + "&embed=1")
                .set("title", findings.source.upload.title() + ": " + findings.title())
                .set("width", "100%")
                .set("height", 600)
                .set("style", "border:0");
        boolean own = findings.source.upload.example() == null;
        return Node.of("div", "sharing")
                .add(copyable("Link", "shared-link", link))
                .add(copyable("Embed", "shared-embed", Markup.write(frame)))
                .add(Html.note(
                        own
                                ? "These hold the whole file, so whoever sees them can read it."
                                : "These name the example and its settings."));
    }

    private static Node copyable(String label, String name, String text) {
        return Node.of("div")
                .add(Html.labelled(
                        label,
                        Node.of("input")
                                .set("name", name)
                                .flag("readonly", true)
                                .set("value", text)))
                .add(Html.button("copy", name, "Copy").set("aria-label", "Copy the " + label));
    }
}
