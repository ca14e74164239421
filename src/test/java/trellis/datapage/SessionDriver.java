package trellis.datapage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.StdDelegatingSerializer;
import com.fasterxml.jackson.databind.util.StdConverter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import trellis.datapage.markup.DataPageMarkup;
import trellis.format.JavaTree;
import trellis.format.Tree;
import trellis.math.Matrices;
import trellis.plot.Markup;
import trellis.plot.NodeCodec;
import trellis.table.DataFile;

/** A session on the JVM, with the files that it has been given and what it has saved. */
final class SessionDriver implements SessionHost {
    final DataSession session = new DataSession(this);
    final List<String> pieces = new ArrayList<>();
    final List<Double> progress = new ArrayList<>();
    final Map<String, DataFile> files = new LinkedHashMap<>();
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
        return open("mine.csv", DataFile.of(text));
    }

    SessionDriver open(String name, DataFile file) {
        String id = "file" + files.size();
        files.put(id, file);
        session.act("open", name, id);
        return this;
    }

    SessionDriver load(String json) {
        session.act("load", "", json);
        return this;
    }

    /** A new session that carries on from this one, as after a reload. */
    SessionDriver reloaded() {
        SessionDriver next = new SessionDriver();
        next.files.putAll(files);
        next.session.act("resume", NodeCodec.encode(session.snapshot().node()), "");
        next.session.act("step", session.step().name(), "");
        return next;
    }

    /** Starts a fit, and leaves it running when it has found this many candidates. */
    SessionDriver fitUntil(int found) {
        session.act("fit", "", "");
        while (session.fit().found() < found) {
            assertTrue(session.advance());
        }
        return this;
    }

    String panel() {
        return page().select(".panel").html();
    }

    /** Carries out a command, and any fit that it starts. */
    SessionDriver act(String command, String value) {
        session.act(command, value, "");
        while (session.advance()) {
            assertEquals("busy", session.state());
        }
        return this;
    }

    String save(String extension) {
        pieces.clear();
        act("save", extension);
        return String.join("", pieces);
    }

    Document page() {
        return Jsoup.parse(Markup.write(DataPageMarkup.of(session)));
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
    public String exampleFile(String name) {
        try {
            return Files.readString(Path.of("demos/data", name));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    @Override
    public DataFile userFile(String id) {
        return files.get(id);
    }

    @Override
    public String toJson(Map<String, Object> members) {
        return JSON.valueToTree(members).toString();
    }

    @Override
    public Tree parseJson(String json) {
        try {
            return JavaTree.of(JSON.readValue(json, Object.class));
        } catch (IOException notJson) {
            return null;
        }
    }

    @Override
    public void reading(double share) {
        progress.add(share);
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
