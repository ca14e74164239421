package trellis.demos.hmm;

import java.nio.file.Path;
import java.util.stream.IntStream;
import trellis.catalogue.Catalogue;
import trellis.catalogue.Still;
import trellis.demo.State;

/** The HMM page at a link, and the numbers that a reader can get from it. */
public final class HmmPages {
    private static final Catalogue CATALOGUE = Catalogue.read(Path.of("demos"));

    private HmmPages() {}

    public static State state(String link) {
        return CATALOGUE.state("hmm.html#preset=" + link);
    }

    public static Still open(String link) {
        return new Still(state(link));
    }

    public static double readout(String link, String id) {
        return open(link).readout(id).value();
    }

    public static double[] column(Still page, String title, String name) {
        var table = page.result().tables().stream()
                .filter(t -> t.title().equals(title))
                .findFirst()
                .orElseThrow();
        var column = table.allColumns().stream()
                .filter(c -> c.name().equals(name))
                .findFirst()
                .orElseThrow();
        return IntStream.range(0, table.rows()).mapToDouble(column.numbers()).toArray();
    }
}
