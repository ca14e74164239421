package trellis.plot;

import java.util.ArrayList;
import java.util.List;
import trellis.plot.text.RichText;

/** Finds text in a picture that overlaps, is clipped, or shows a number that failed. Widths are the layout's estimates. */
public final class Legibility {
    private Legibility() {}

    public static List<String> faults(Scene scene) {
        List<String> faults = new ArrayList<>();
        scene.labels.place();
        List<Node> texts = scene.words.children();
        List<Box> boxes = texts.stream().map(Legibility::ink).toList();
        for (int i = 0; i < texts.size(); i++) {
            String words = texts.get(i).words();
            if (!scene.box().inset(-1, -1, -1, -1).contains(boxes.get(i))) {
                faults.add("“" + words + "” is clipped");
            }
            if (words.matches("(?s).*(NaN|Infinity|null).*")) {
                faults.add("“" + words + "” is not a number");
            }
            for (int j = 0; j < i; j++) {
                if (boxes.get(i).inset(1, 0, 1, 0).overlaps(boxes.get(j))) {
                    faults.add("“" + words + "” overlaps “" + texts.get(j).words() + "”");
                }
            }
        }
        return faults;
    }

    private static Box ink(Node text) {
        double size = Double.parseDouble(text.get("font-size"));
        double width = 0;
        for (Node run : text.children()) {
            double runSize = run.has("font-size") ? Double.parseDouble(run.get("font-size")) : size;
            width += RichText.width(RichText.literal(run.words()), runSize);
        }
        double anchor = text.get("text-anchor").equals("end") ? 1 : text.has("text-anchor") ? 0.5 : 0;
        double left = Double.parseDouble(text.get("x")) - anchor * width;
        double baseline = Double.parseDouble(text.get("y"));
        return new Box(left, baseline - 0.7 * size, left + width, baseline + 0.15 * size);
    }
}
