package trellis.cli.homework;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import trellis.catalogue.Still;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.State;
import trellis.demo.session.TableCsv;
import trellis.math.InvalidInput;
import trellis.notation.Symbols;
import trellis.plot.text.RichText;
import trellis.table.CsvWriter;

/** One link at many seeds, as CSV. Each file is one rectangle, which a spreadsheet can sort and filter. */
final class SeedTables {
    private static final int MOST_ROWS = 1_000_000;

    private final List<Paper> papers = new ArrayList<>();

    /** Readouts are at the link's step. */
    private record Paper(int seed, String link, Map<String, String> readouts, List<DataTable> tables, Symbols symbols) {
        String heading(String markup) {
            return RichText.plain(symbols.rewrite(markup));
        }
    }

    SeedTables(State state, List<Integer> seeds) {
        long rows = 0;
        for (int seed : seeds) {
            Paper paper = paper(seeded(state, seed), seed);
            rows += paper.tables.stream().mapToLong(DataTable::rows).sum();
            if (rows * seeds.size() > (long) MOST_ROWS * (papers.size() + 1)) {
                throw new InvalidInput(
                        "", "the key would have over " + MOST_ROWS + " rows: use fewer seeds or a shorter sequence");
            }
            papers.add(paper);
        }
    }

    static State seeded(State state, int seed) {
        return state.with(state.inputs().with(Inputs.SEED, Integer.toString(seed)));
    }

    /** Adds a column that says which problem each seed is. */
    void number(IntUnaryOperator problemOfSeed) {
        papers.forEach(paper -> paper.readouts.put("problem", Integer.toString(problemOfSeed.applyAsInt(paper.seed))));
    }

    boolean isTheSameForAll() {
        return papers.size() > 1
                && papers.stream()
                                .map(paper -> TableCsv.write(paper.tables, Double::toString))
                                .distinct()
                                .limit(2)
                                .count()
                        == 1;
    }

    /** Every row of every seed, with its data, its results and the seed's readouts. */
    String key() {
        return csv(SeedTables::rows);
    }

    /** A row for each seed: its readouts, and the link that shows it. */
    String summary() {
        return csv(paper -> {
            Map<String, String> row = start(paper);
            row.putAll(paper.readouts);
            row.put("link", paper.link);
            return List.of(row);
        });
    }

    private static Paper paper(State state, int seed) {
        try {
            Still still = new Still(state);
            Map<String, String> readouts = new LinkedHashMap<>();
            still.readouts()
                    .forEach(readout -> readouts.put(readout.id(), TableCsv.number(readout.value(), Double::toString)));
            String link = state.inputs().definition().id() + ".html#" + state.fragment();
            return new Paper(seed, link, readouts, still.result().tables(), state.symbols());
        } catch (InvalidInput noAnswer) {
            throw new InvalidInput("", "seed " + seed + ": " + noAnswer.getMessage());
        }
    }

    private static List<Map<String, String>> rows(Paper paper) {
        List<DataTable> tables = paper.tables;
        List<Map<String, String>> rows = new ArrayList<>();
        for (DataTable table : tables) {
            for (int i = 0; i < table.rows(); i++) {
                Map<String, String> row = start(paper);
                if (tables.size() > 1) {
                    row.put("table", paper.heading(table.title()));
                }
                for (DataTable.Column column : table.allColumns()) {
                    row.put(paper.heading(column.name()), TableCsv.cell(column, i, Double::toString));
                }
                row.putAll(paper.readouts);
                rows.add(row);
            }
        }
        return rows;
    }

    private static Map<String, String> start(Paper paper) {
        return new LinkedHashMap<>(Map.of("seed", Integer.toString(paper.seed)));
    }

    private String csv(Function<Paper, List<Map<String, String>>> rowsOf) {
        Set<String> names = new LinkedHashSet<>();
        papers.forEach(paper -> rowsOf.apply(paper).forEach(row -> names.addAll(row.keySet())));
        CsvWriter csv = new CsvWriter();
        names.forEach(csv::text);
        csv.endRow();
        for (Paper paper : papers) {
            for (Map<String, String> row : rowsOf.apply(paper)) {
                names.forEach(name -> csv.text(row.getOrDefault(name, "")));
                csv.endRow();
            }
        }
        return csv.csv();
    }
}
