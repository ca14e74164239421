package trellis.datapage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trellis.datapage.fit.AppliedModel;
import trellis.datapage.fit.PlanForm;
import trellis.datapage.input.OpenedFile;
import trellis.datapage.input.SelectedData;
import trellis.datapage.picture.SeriesWindow;
import trellis.demo.Link;
import trellis.demo.Strings;
import trellis.fitting.Plan;
import trellis.fitting.Search;
import trellis.fitting.Setting;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.table.Limits;
import trellis.table.Question;

/**
 * The page's whole state, and what each command does to it. A command that is refused changes nothing but the message.
 * It touches no DOM: in a browser it lives in a worker.
 */
public final class DataSession {
    /** The three steps of the page. */
    public enum Step {
        DATA,
        MODEL,
        RESULTS
    }

    /** A file that waits for an answer. */
    public record Doubt(OpenedFile upload, Question question) {}

    public final SessionHost platform;
    public Step step = Step.DATA;
    public String message = "";

    @Nullable
    public Doubt doubt;

    @Nullable
    public SelectedData source;

    @Nullable
    public SeriesWindow preview;

    private @Nullable PlanForm form;

    @Nullable
    public Search search;

    @Nullable
    public AppliedModel findings;

    /** The link on show, or "". */
    public String link = "";

    /** How many files have been opened, by which the page knows a new one. */
    public int opened;

    public double width = 920;
    public double height = 720;
    private String address = "data.html";

    public DataSession(SessionHost platform) {
        this.platform = platform;
    }

    /**
     * Carries out a command from a button, a field or the page.
     *
     * @param text the contents of a file, where the command brings one
     */
    public void act(String command, String value, String text) {
        boolean passive = command.equals("size") || command.equals("address");
        message = passive ? message : "";
        try {
            switch (command) {
                case "size" -> {
                    List<String> sides = Strings.split(value, ',');
                    width = Math.max(260, Decimals.parse(sides.get(0)));
                    height = Decimals.parse(sides.get(1));
                }
                case "address" -> address = value;
                case "link" -> follow(value, text);
                case "example" -> follow("example=" + value, "");
                case "resume" -> {
                    restore(DataLink.read(value), text);
                    go(Step.MODEL);
                }
                case "weigh" -> Limits.checkSize(Decimals.parse(value));
                case "report" -> message = value;
                case "open" -> open(new OpenedFile(value, text, new ArrayList<>(), null), Link.pairs(""));
                case "answer" ->
                    open(
                            doubt == null
                                    ? source().upload.answered(Link.pairs(value))
                                    : doubt.upload().answered(Link.pairs(value)),
                            Link.pairs(""));
                case "time", "sequence", "values" -> adopt(source().with(command, value));
                case "step" -> go(Step.valueOf(value));
                case "fit" -> fit();
                case "cancel" -> abandon();
                case "load" -> load(text);
                case "compare", "frame", "view-sequence", "view-column", "save", "share" -> {
                    if (findings != null) {
                        examine(findings, command, value);
                    }
                }
                case "dismiss" -> {}
                default -> set(command, value);
            }
        } catch (InvalidInput refusal) {
            message = String.valueOf(refusal.getMessage());
        }
    }

    /** Runs a round of the fit, if there is one, and says whether there is more to do. */
    public boolean advance() {
        Search running = search;
        if (running != null && !running.advance()) {
            try {
                show(AppliedModel.of(source(), running, running.best(), horizon()));
            } catch (InvalidInput refusal) {
                abandon();
                message = String.valueOf(refusal.getMessage());
            }
        }
        return search != null;
    }

    /** The value of {@code data-trellis-state}. */
    public String state() {
        return search != null ? "busy" : alert().isEmpty() ? "ready" : "error";
    }

    public String alert() {
        return message.isEmpty() && doubt == null && source != null && step == Step.DATA ? source.problem : message;
    }

    public boolean allows(Step wanted) {
        return switch (wanted) {
            case DATA -> true;
            case MODEL -> source != null && source.usable != null;
            case RESULTS -> search != null || findings != null;
        };
    }

    public int horizon() {
        return form().plan.whole(Setting.HORIZON);
    }

    private void go(Step wanted) {
        step = allows(wanted) ? wanted : step;
    }

    /** Opens a bookmark's data and applies its model, if it has one. False if there is no more to do. */
    private boolean restore(DataLink mark, String text) {
        OpenedFile upload = mark.upload(text, platform);
        if (upload.text().isEmpty() || !open(upload, mark.settings()) || source().usable == null) {
            return false;
        }
        form().plan = mark.plan(form().plan);
        String model = mark.model();
        if (model != null) {
            load(model);
        }
        return model == null;
    }

    private void follow(String settings, String text) {
        if (restore(DataLink.read(settings), text)) {
            fit();
        }
    }

    private void load(String model) {
        try {
            show(new AppliedModel(source(), platform.read(model), null, null, horizon()));
        } catch (InvalidInput refusal) {
            // The library's refusals name a field, and are not sentences.
            throw refusal.field().isEmpty()
                    ? refusal
                    : new InvalidInput("", "This model cannot be used: " + refusal.getMessage() + ".");
        }
    }

    /** False if the file has a question to answer first. */
    private boolean open(OpenedFile upload, Map<String, String> settings) {
        try {
            adopt(SelectedData.read(upload, settings, platform::reading));
        } catch (Question question) {
            doubt = new Doubt(upload, question);
        }
        step = Step.DATA;
        opened++;
        return doubt == null;
    }

    private void adopt(SelectedData read) {
        SelectedData.Usable usable = read.usable;
        source = read;
        doubt = null;
        search = null;
        preview = usable == null ? null : new SeriesWindow(read, usable.data(), 0, 0, null, null);
        if (usable != null) {
            form = new PlanForm(usable);
            findings = null;
        }
    }

    private void set(String key, String text) {
        form().set(key, text);
        if (key.equals(Setting.HORIZON.key()) && findings != null) {
            findings.view(findings.sequence, findings.column, horizon());
            link = "";
        }
    }

    private void fit() {
        Plan plan = form().checked();
        go(Step.MODEL);
        search = new Search(source().require().data(), plan);
        step = Step.RESULTS;
        String earlier = findings == null ? "" : platform.write(findings.model);
        platform.keep(
                DataLink.write(source(), plan, earlier, horizon()),
                source().upload.text());
    }

    private void abandon() {
        step = search == null ? step : Step.MODEL;
        search = null;
    }

    private void show(AppliedModel found) {
        findings = found;
        search = null;
        link = "";
        step = Step.RESULTS;
    }

    private void examine(AppliedModel found, String command, String value) {
        switch (command) {
            case "compare" -> show(found.resized((int) Decimals.parse(value), horizon()));
            case "save" -> new ResultExports(found, horizon(), platform).save(value);
            case "share" ->
                link = link.isEmpty() ? address + "#" + new ResultExports(found, horizon(), platform).fragment() : "";
            default -> found.look(command, value, horizon());
        }
    }

    private SelectedData source() {
        if (source == null) {
            throw new InvalidInput("", "Open the data first.");
        }
        return source;
    }

    public PlanForm form() {
        if (form == null) {
            throw new InvalidInput("", source().problem);
        }
        return form;
    }
}
