package trellis.table.xlsx;

import java.io.IOException;
import java.io.Reader;
import org.codehaus.plexus.util.xml.pull.MXParser;
import org.codehaus.plexus.util.xml.pull.XmlPullParser;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** Walks through the elements of one XML file in a workbook. Names lose their prefixes, which differ between writers. */
final class XmlPart {
    private final XmlPullParser parser = new MXParser();
    private String name = "";

    XmlPart(Reader reader) throws IOException {
        try {
            parser.setInput(reader);
        } catch (XmlPullParserException malformed) {
            throw new IOException(malformed);
        }
    }

    /** Moves to the start of the next element; false at the end of the file. */
    boolean next() throws IOException {
        return nextInside(0);
    }

    /** Moves to the start of the next element inside the one at this depth; false at that one's end. */
    boolean nextInside(int depth) throws IOException {
        try {
            for (int event = parser.next(); event != XmlPullParser.END_DOCUMENT; event = parser.next()) {
                if (event == XmlPullParser.START_TAG) {
                    name = local(parser.getName());
                    return true;
                } else if (event == XmlPullParser.END_TAG && parser.getDepth() == depth) {
                    break;
                }
            }
            return false;
        } catch (XmlPullParserException malformed) {
            throw new IOException(malformed);
        }
    }

    int depth() {
        return parser.getDepth();
    }

    boolean is(String element) {
        return name.equals(element);
    }

    /** Empty if the element lacks it. */
    String attribute(String wanted) {
        for (int i = 0; i < parser.getAttributeCount(); i++) {
            if (local(parser.getAttributeName(i)).equals(wanted)) {
                return parser.getAttributeValue(i);
            }
        }
        return "";
    }

    String text() throws IOException {
        try {
            return parser.nextText();
        } catch (XmlPullParserException malformed) {
            throw new IOException(malformed);
        }
    }

    /** A string's runs of text, joined, without the guides to pronunciation that Japanese Excel adds. */
    String richText() throws IOException {
        StringBuilder joined = new StringBuilder();
        boolean phonetic = false;
        for (int depth = depth(); nextInside(depth); ) {
            phonetic = depth() == depth + 1 ? is("rPh") : phonetic;
            if (is("t") && !phonetic) {
                joined.append(text());
            }
        }
        return joined.toString();
    }

    private static String local(String name) {
        int colon = name.indexOf(':');
        return colon < 0 ? name : name.substring(colon + 1);
    }
}
