package trellis.publish.notes;

import static trellis.notation.SymbolTable.HMM;
import static trellis.notation.SymbolTable.KALMAN;
import static trellis.notation.SymbolTable.PARTICLE;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import trellis.notation.Notation;
import trellis.notation.SymbolTable;

/** The three notations side by side, as Markdown. Its cells are rewritten just as the demos' labels are. */
final class NotationTable {
    static final String PLACE = "{{notations}}";

    private record Row(SymbolTable table, String meaning, String book) {}

    private static final List<Row> ROWS = List.of(
            new Row(HMM, "a step; their number", "$n$; $N$"),
            new Row(HMM, "the hidden state; the path", "$z_n$; $Z$"),
            new Row(HMM, "an observation; all of them", "$x_n$; $X$"),
            new Row(HMM, "**HMM**: the number of states", "$K$"),
            new Row(HMM, "a move", "$A_{jk}$"),
            new Row(HMM, "an emission", "$p(x_n | z_n = k)$"),
            new Row(HMM, "its covariance; its rate", "$Σ_k$; $λ_k$"),
            new Row(HMM, "the likelihood", "$p(X)$"),
            new Row(HMM, "forward; backward", "$α(z_n)$; $β(z_n)$"),
            new Row(HMM, "the posterior", "$γ(z_n)$"),
            new Row(HMM, "that of a move", "$ξ(z_{n−1}, z_n)$"),
            new Row(HMM, "the sum of a scaled column", "$c_n$"),
            new Row(HMM, "Viterbi’s score", "$ω(z_n)$"),
            new Row(HMM, "the best path’s state", "$k_n$"),
            new Row(KALMAN, "**Kalman**: dynamics; control; sensor", "$A$; $B$; $C$"),
            new Row(KALMAN, "process noise; sensor noise", "$Γ$; $Σ$"),
            new Row(KALMAN, "the prior", "$μ_0$; $P_0$"),
            new Row(KALMAN, "the prediction", "$m_n$; $P_{n−1}$"),
            new Row(KALMAN, "the filter", "$μ_n$; $V_n$"),
            new Row(KALMAN, "the smoother", "$μ̂_n$; $V̂_n$"),
            new Row(KALMAN, "the innovation; the gain", "$e_n$; $K_n$"),
            new Row(KALMAN, "the strength of the process noise", "$q$"),
            new Row(PARTICLE, "**Particles**: their number; a weight", "$L$; $w_n^{(l)}$"));

    private NotationTable() {}

    static String markdown() {
        return line("Meaning", Notation::label)
                + line("---", notation -> "---")
                + ROWS.stream()
                        .map(row -> line(
                                row.meaning,
                                notation -> tex(row.table.in(notation).rewrite(row.book))))
                        .collect(Collectors.joining());
    }

    private static String line(String head, Function<Notation, String> cell) {
        return Arrays.stream(Notation.values())
                .map(cell)
                .collect(Collectors.joining(" | ", "| " + head + " | ", " |\n"));
    }

    private static String tex(String markup) {
        return markup.replace("ln $", "$\\ln ")
                .replace(" | ", " \\mid ")
                .replace('−', '-')
                .replaceAll("(.)\u0302", "\\\\hat{$1}");
    }
}
