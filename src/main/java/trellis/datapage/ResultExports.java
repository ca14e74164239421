package trellis.datapage;

import trellis.datapage.fit.AppliedModel;
import trellis.datapage.fit.StepsCsv;
import trellis.datapage.input.OpenedFile;
import trellis.datapage.markup.ResultsStep;
import trellis.datapage.picture.SeriesPicture;
import trellis.demo.Link;
import trellis.demo.share.Figure;
import trellis.fitting.Candidate;
import trellis.fitting.Plan;
import trellis.fitting.Search;
import trellis.fitting.Setting;
import trellis.math.InvalidInput;
import trellis.plot.Markup;
import trellis.plot.Scene;

/** The ways out of the page. Nothing here runs until the user asks. */
record ResultExports(AppliedModel findings, int horizon, SessionHost platform) {
    /** Mail programs and course systems cut longer links. */
    static final int LONGEST_LINK = 8000;

    void save(String extension) {
        switch (extension) {
            case "csv" -> new StepsCsv(findings).write(platform::piece);
            case "json" -> platform.piece(platform.write(findings.model));
            case "html" -> {
                platform.piece(settings());
                platform.piece(findings.source.upload.text());
            }
            default -> {
                Scene scene = SeriesPicture.of(findings.track, Figure.WIDTH, Figure.HEIGHT);
                platform.piece(
                        Markup.write(Figure.svg(scene.layers(), scene.svg(), ResultsStep.description(findings))));
            }
        }
        platform.save(findings.source.upload.stem() + (extension.equals("json") ? "-model" : "-results"), extension);
    }

    /** The part of a link after its {@code #}, with the data in it unless they are an example's. */
    String fragment() {
        OpenedFile upload = findings.source.upload;
        String fragment = settings();
        if (upload.example() == null) {
            fragment += "&"
                    + Link.pair(
                            "data",
                            upload.text()
                                    .substring(
                                            0,
                                            Math.min(LONGEST_LINK, upload.text().length())));
        }
        if (fragment.length() > LONGEST_LINK) {
            throw new InvalidInput(
                    "",
                    "These data are too long for a link, which holds " + LONGEST_LINK
                            + " characters. Save the page instead: it holds any amount.");
        }
        return fragment;
    }

    private String settings() {
        Search search = findings.search;
        Candidate shown = findings.candidate;
        if (search == null || shown == null) {
            return DataLink.write(findings.source, null, platform.write(findings.model), horizon);
        }
        Setting size = search.plan().kind().size();
        Plan plan = size != null && shown.size() != search.best().size()
                ? search.plan().with(size, shown.size())
                : search.plan();
        return DataLink.write(findings.source, plan, "", horizon);
    }
}
