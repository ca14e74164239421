package trellis.demos.markov.separation;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.Strings;
import trellis.demo.View;
import trellis.demo.kit.GraphDiagram;
import trellis.demos.markov.MarkovParameters;
import trellis.markov.ChapterGraph;
import trellis.markov.Dag;
import trellis.markov.Independence;
import trellis.markov.Separation;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.RichText;

/**
 * d-separation on a graph whose nodes can be pressed. A step is one path between the two ends, open ones first. While
 * any path is open one stays in view, since the verdict rests on it.
 */
public final class SeparationFigure implements Result {
    private static final Layer FROM = new Layer("from", "From", Ink.FILTER, Layer.Swatch.LINE);
    private static final Layer TO = new Layer("to", "To", Ink.SMOOTHER, Layer.Swatch.DASHED);
    private static final Layer OBSERVED = new Layer("observed", "Observed", Ink.OBSERVATION, Layer.Swatch.AREA);
    private static final Layer OPEN = new Layer("open", "Open path", Ink.PREDICTION, Layer.Swatch.ARROW);
    private static final Layer BLOCKED = new Layer("blocked", "Blocks", Ink.ERROR, Layer.Swatch.CROSS);

    private final IndependenceQuery query;
    private final Independence claim;
    private final Separation answer;
    private final int press;
    private int open;

    public SeparationFigure(Inputs inputs) {
        query = new IndependenceQuery(inputs);
        claim = query.claim;
        answer = Separation.of(query.graph, claim, Separation.MOST_PATHS);
        press = MarkovParameters.PRESS.index(inputs);
        for (Separation.Path path : answer.paths()) {
            open += path.open() ? 1 : 0;
        }
    }

    @Override
    public int steps() {
        return answer.paths().size();
    }

    @Override
    public double stepsPerSecond() {
        return 1;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        scene.list(FROM, TO, OBSERVED, OPEN, BLOCKED);
        Separation.Path path = answer.paths().get(view.step() - 1);
        String verdict = query.typeset(String.join(", ", claim.first())
                + (answer.separated()
                        ? (claim.first().size() > 1 ? " are" : " is") + " independent of "
                        : " may depend on ")
                + String.join(", ", claim.second())
                + (claim.observed().isEmpty() ? "" : ", given " + String.join(", ", claim.observed())));
        boolean aside = !path.open() && !answer.separated();
        Separation.Path deciding = aside ? answer.paths().get(0) : path;
        String reason = query.typeset(
                aside
                        ? "The path " + String.join(", ", deciding.nodes()) + " is open, and one is enough."
                        : reason(path));
        String block = aside ? query.typeset("Another is dashed. " + reason(path)) : "";
        String heading = (query.source + " " + verdict).trim();
        Box[] rows = scene.box().rows(4, scene.isLow() ? 32 : 60, 1, scene.isLow() ? 10 : 68);
        write(scene.pen(Ink.TEXT), rows[0], heading, scene.isLow() ? 13 : scene.isNarrow() ? 17 : 22);
        if (!scene.isLow()) {
            Box[] lines = aside ? rows[2].rows(0, 1, 1) : new Box[] {rows[2]};
            write(scene.pen(deciding.open() ? OPEN : BLOCKED), lines[0], reason, scene.isNarrow() ? 14 : 17);
            if (aside) {
                write(scene.pen(BLOCKED), lines[1], block, scene.isNarrow() ? 13 : 15);
            }
        }
        drawGraph(
                scene,
                new GraphDiagram(query.kind, IndependenceQuery.STEPS, rows[1].inset(8, 4, 8, 4), 30),
                path,
                deciding);

        if (query.edited) {
            view.button("Restore the question", Change.of(MarkovParameters.NODES, ""));
        }
        if (query.kind == ChapterGraph.CHAIN) {
            view.disable(MarkovParameters.EXAMPLE, "The equations are about hidden states, and this graph has none.");
        }
        String atLeast = answer.complete() ? "" : "at least ";
        view.readout("separated", "d-separated", answer.separated() ? 1 : 0).as(answer.separated() ? "yes" : "no");
        view.readout("openPaths", "Open paths", open).as(atLeast + open).in(OPEN.ink());
        view.readout("blockedPaths", "Blocked paths", steps() - open)
                .as(atLeast + (steps() - open))
                .in(BLOCKED.ink());
        view.labelStep("path " + view.step() + " of " + steps());
        view.describe(heading + ". "
                + (aside
                        ? reason + " " + block
                        : "The path is " + query.typeset(String.join(", ", path.nodes())) + ". " + reason));
    }

    @Override
    public List<DataTable> tables() {
        return List.of(new DataTable("Paths", "path", steps())
                .words("nodes", i -> String.join(" ", answer.paths().get(i).nodes()))
                .column("open", i -> answer.paths().get(i).open() ? 1 : 0)
                .words("why", i -> reason(answer.paths().get(i))));
    }

    /** The first block, or else the first head-to-head meeting that an observation has opened. */
    private static String reason(Separation.Path path) {
        for (Separation.Junction junction : path.junctions()) {
            if (path.open() ? junction.meeting() == Separation.Meeting.HEAD_TO_HEAD : junction.blocks()) {
                return junction.reason();
            }
        }
        return path.junctions().isEmpty()
                ? "The ends are neighbours, so nothing can block this path."
                : "This path is open: no node along it is observed, and no arrows meet head to head.";
    }

    /** Centred lines, as many as fit the box. */
    private static void write(Pen pen, Box box, String text, double size) {
        List<String> lines = new ArrayList<>();
        for (String word : Strings.split(text, ' ')) {
            int last = lines.size() - 1;
            if (last >= 0 && RichText.width(lines.get(last) + " " + word, size) < box.width() - 8) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(word);
            }
        }
        for (int i = 0; i < lines.size(); i++) {
            pen.size(size)
                    .textIfRoom(
                            box.centreX(), box.centreY() + 1.2 * size * (i - (lines.size() - 1) / 2.0), lines.get(i));
        }
    }

    private void drawGraph(Scene scene, GraphDiagram diagram, Separation.Path path, Separation.Path deciding) {
        double radius = diagram.radius();
        for (Dag.Edge edge : query.graph.edges()) {
            boolean carries = false;
            for (int i = 0; i < open; i++) {
                carries |= GraphDiagram.joins(edge, answer.paths().get(i).nodes());
            }
            Pen plain = scene.pen(Ink.MUTED).width(1.3);
            if (deciding.open() && GraphDiagram.joins(edge, deciding.nodes()) && scene.shows(OPEN)) {
                diagram.arrow(plain.ink(OPEN.ink()).width(radius / 6), edge);
            } else if (!path.open() && GraphDiagram.joins(edge, path.nodes()) && scene.shows(BLOCKED)) {
                diagram.arrow(plain.ink(Ink.TEXT).width(radius / 11).dashed(), edge);
            } else {
                diagram.arrow(
                        carries && scene.shows(OPEN) ? plain.ink(OPEN.ink()).width(2) : plain, edge);
            }
        }
        for (String node : query.graph.nodes()) {
            boolean observed = claim.observed().contains(node);
            boolean first = claim.first().contains(node);
            boolean second = claim.second().contains(node);
            double x = diagram.x(node);
            double y = diagram.y(node);
            diagram.node(scene, node, observed && scene.shows(OBSERVED));
            if (first || second) {
                Pen ring = (first ? scene.pen(FROM) : scene.pen(TO).dashed())
                        .width(radius / 9)
                        .tint(0)
                        .dot(x, y, radius);
                ring.size(12).textIfRoom(x, y + 0.62 * radius, radius < 28 ? "" : first ? "from" : "to");
            }
            Change change = query.pressing(node, press);
            if (change != null) {
                String role = press == 0 ? "Observe " : press == 1 ? "Start from " : "End at ";
                Handle.over(scene, new Box(x - radius, y - radius, x + radius, y + radius), role + node)
                        .press(change)
                        .pressed(press == 0 ? observed : press == 1 ? first : second);
            }
        }
        for (Separation.Junction junction : path.junctions()) {
            if (junction.blocks()) {
                double x = diagram.x(junction.node()) + 0.75 * radius;
                double y = diagram.y(junction.node()) - 0.75 * radius;
                scene.pen(BLOCKED)
                        .dot(x, y, 0.4 * radius)
                        .ink(Ink.PAPER)
                        .shape(Shape.CROSS)
                        .dot(x, y, 0.2 * radius);
            }
        }
    }
}
