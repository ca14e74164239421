package trellis.table.xlsx;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import trellis.math.InvalidInput;

/** The zipped parts of a workbook and the links between them, with a limit on how much is unpacked. */
final class Archive {
    /** For all the parts together. A million rows of ten numbers take about 400 MB. */
    static final int MOST_UNPACKED = 500_000_000;

    /**
     * A link from one part to another.
     *
     * @param type the last word of its type, such as {@code styles}
     * @param path from the root of the archive
     */
    record Relationship(String id, String type, String path) {}

    private final ZipFile zip;
    private double unpacked;

    Archive(ZipFile zip) {
        this.zip = zip;
    }

    boolean has(String path) {
        return zip.getEntry(path) != null;
    }

    XmlPart open(String path) throws IOException {
        ZipEntry entry = zip.getEntry(path);
        if (entry == null) {
            throw new IOException("no part " + path);
        }
        checkSize(unpacked + (double) entry.getSize());
        return new XmlPart(new InputStreamReader(counted(zip.getInputStream(entry)), StandardCharsets.UTF_8));
    }

    /** The links from a part, or from the archive itself for an empty path. */
    List<Relationship> relationships(String path) throws IOException {
        String folder = path.substring(0, path.lastIndexOf('/') + 1);
        XmlPart xml = open(folder + "_rels/" + path.substring(folder.length()) + ".rels");
        List<Relationship> links = new ArrayList<>();
        while (xml.next()) {
            String type = xml.attribute("Type");
            String target = xml.attribute("Target");
            links.add(new Relationship(
                    xml.attribute("Id"),
                    type.substring(type.lastIndexOf('/') + 1),
                    target.startsWith("/") ? target.substring(1) : folder + target));
        }
        return links;
    }

    /** The size that an entry declares may be false. */
    private InputStream counted(InputStream in) {
        return new FilterInputStream(in) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = super.read(into, offset, length);
                unpacked += count;
                checkSize(unpacked);
                return count;
            }
        };
    }

    private static void checkSize(double bytes) {
        if (bytes > MOST_UNPACKED) {
            throw new InvalidInput(
                    "",
                    "The workbook unpacks to more than " + MOST_UNPACKED / 1_000_000
                            + " MB, which is the limit. Save the sheet as CSV.");
        }
    }
}
