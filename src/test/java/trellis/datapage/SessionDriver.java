package trellis.datapage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.util.StdConverter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import trellis.datapage.fit.SavedModel;
import trellis.datapage.markup.DataPageMarkup;
import trellis.fitting.Model;
import trellis.format.JavaTree;
import trellis.math.Matrices;
import trellis.plot.Markup;

/** A desk on the JVM, with what it has saved. */
final class SessionDriver implements SessionHost {
    final DataSession desk = new DataSession(this);
    final List<String> pieces = new ArrayList<>();
    final List<Double> progress = new ArrayList<>();
    List<String> kept = List.of();
    String saved = "";

    private static final ObjectMapper JSON = new ObjectMapper()
            .registerModule(new SimpleModule()
                    .addSerializer(
                            DMatrixRMaj.class, new StdDelegatingSerializer(new StdConverter<DMatrixRMaj, double[][]>() {
                                @Override
                                public double[][] convert(DMatrixRMaj matrix) {
                                    return Matrices.rows(matrix);
                                }
                            })));

    SessionDriver open(String text) {
        desk.act("open", "mine.csv", text);
        return this;
    }

    /** Carries out a command, and any fit that it starts. */
    SessionDriver act(String command, String value) {
        desk.act(command, value, "");
        while (desk.advance()) {
            assertEquals("busy", desk.state());
        }
        return this;
    }

    String save(String extension) {
        pieces.clear();
        act("save", extension);
        return String.join("", pieces);
    }

    Document page() {
        return Jsoup.parse(Markup.write(DataPageMarkup.of(desk)));
    }

    String alert() {
        return page().select("[role=alert]").text();
    }

    double readout(String id) {
        return Double.parseDouble(
                page().expectFirst("[data-readout=" + id + "]").attr("data-value"));
    }

    @Override
    public String exact(double value) {
        return Double.toString(value);
    }

    @Override
    public String file(String name) {
        try {
            return Files.readString(Path.of("demos/data", name));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    @Override
    public String write(Model model) {
        return JSON.valueToTree(SavedModel.write(model)).toString();
    }

    @Override
    public Model read(String json) {
        try {
            return SavedModel.read(JavaTree.of(JSON.readValue(json, Object.class)));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    @Override
    public void reading(double share) {
        progress.add(share);
    }

    @Override
    public void keep(String settings, String text) {
        kept = List.of(settings, text);
    }

    @Override
    public void piece(String text) {
        pieces.add(text);
    }

    @Override
    public void save(String name, String extension) {
        saved = name + "." + extension;
    }
}
