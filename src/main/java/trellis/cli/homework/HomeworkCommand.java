package trellis.cli.homework;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import trellis.cli.common.BundledSite;
import trellis.cli.common.Folders;
import trellis.demo.State;
import trellis.homework.HomeworkQuestion;
import trellis.homework.ProblemSet;
import trellis.homework.exercise.Topic;
import trellis.homework.exercise.Vary;
import trellis.homework.files.HomeworkFile;
import trellis.homework.setting.Assignment;
import trellis.homework.setting.Generator;
import trellis.homework.setting.Syllabus;
import trellis.homework.topics.FinishedFigure;
import trellis.math.InvalidInput;
import trellis.plot.text.RichText;
import trellis.table.Words;

@Command(
        name = "homework",
        description = "Write a different problem for each student: sheets to print, their solutions and the key.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init")
public final class HomeworkCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "LINK", description = "A link to a demo, in quotes: 'hmm.html#preset=lattice'.")
    private String link;

    @Option(
            names = "--students",
            paramLabel = "N",
            description = "How many problems, up to " + Assignment.MOST_STUDENTS + ".")
    private @Nullable Integer students;

    @Option(names = "--key", paramLabel = "WORD", description = "A secret word. The same key gives the same set.")
    private @Nullable String key;

    @Option(names = "--out", paramLabel = "DIR", description = "The folder to write to.")
    private @Nullable Path folder;

    @Option(names = "--list", description = "List the questions that this link offers, and write nothing.")
    private boolean list;

    @Option(
            names = "--questions",
            paramLabel = "ID",
            split = ",",
            description = "Such as alpha,viterbi. Default: those that --list stars.")
    private List<String> questions = new ArrayList<>();

    @Option(names = "--vary", paramLabel = "WHAT", description = "parameters, data or both. Default: both.")
    private String vary = Vary.BOTH.id();

    @Option(names = "--steps", paramLabel = "N", description = "The length of an HMM's sequence, from 2 to 8.")
    private @Nullable Integer steps;

    @Option(names = "--title", paramLabel = "TEXT", description = "The heading of each sheet. Default: the figure's.")
    private String title = "";

    @Option(names = "--overwrite", description = "Replace an earlier set, and delete its other files.")
    private boolean overwrite;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        if (list) {
            list(BundledSite.catalogue().state(link), out);
            return ExitCode.OK;
        } else if (students == null || key == null || folder == null) {
            throw new ParameterException(spec.commandLine(), "give --students, --key and --out, or else --list");
        }
        ProblemSet set;
        try {
            set = Generator.set(BundledSite.catalogue().state(link), assignment(students, key));
        } catch (InvalidInput refusal) {
            boolean isOption = spec.findOption("--" + refusal.field()) != null;
            throw isOption ? new InvalidInput("--" + refusal.field(), refusal.problem()) : refusal;
        }
        Map<String, byte[]> files = new LinkedHashMap<>();
        HomeworkFile.all(BundledSite.sheetStyles())
                .forEach(file -> files.put(file.name(), file.contents().apply(set)));
        Folders.replace(EarlierHomework.in(folder), files, folder, overwrite);
        String asked = set.problems().get(0).questions().stream()
                .map(HomeworkQuestion::id)
                .collect(Collectors.joining(", "));
        out.println("Wrote " + Words.count(students, "problem") + " (" + asked + ") to " + folder + ": "
                + String.join(", ", files.keySet()) + ". Only sheets.html is for students.");
        return ExitCode.OK;
    }

    private Assignment assignment(int count, String word) {
        List<String> ids = questions.stream().map(String::trim).toList();
        // 0 would stand for the usual length.
        return new Assignment(count, word, ids, Vary.withId(vary), steps == null ? 0 : steps == 0 ? -1 : steps, title);
    }

    private void list(State state, PrintWriter out) {
        Syllabus syllabus = new Syllabus(new FinishedFigure.Run(state).finish(), Vary.BOTH, 0);
        for (Topic topic : syllabus.topics()) {
            String name = state.symbols().during(() -> RichText.plain(topic.title()));
            out.printf("%s %-24s %s%n", syllabus.usual().contains(topic) ? "*" : " ", topic.id(), name);
        }
    }
}
