package trellis.datapage;

import java.util.List;
import trellis.demo.Strings;
import trellis.math.Decimals;

/** What only the page can tell a session: its size, its address, and whether the browser is keeping the work. */
public final class PageContext {
    private static final double NARROWEST = 260;

    private double width = 880;
    private double height = 720;
    private String address = "data.html";
    private boolean kept = true;

    /** Takes a command if it is one of these facts, and says whether it was. */
    boolean set(String command, String value) {
        switch (command) {
            case "size" -> {
                List<String> sides = Strings.split(value, ',');
                width = Math.max(NARROWEST, Decimals.parse(sides.get(0)));
                height = Decimals.parse(sides.get(1));
            }
            case "address" -> address = value;
            case "kept" -> kept = value.equals("true");
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Of a picture, in pixels. */
    public double width() {
        return width;
    }

    /** Of the window. */
    public double height() {
        return height;
    }

    /** The page's address for others to open. */
    String address() {
        return address;
    }

    /** Whether the work would survive a reload. */
    public boolean isKept() {
        return kept;
    }
}
