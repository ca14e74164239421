package trellis.cli.weave;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import trellis.catalogue.Catalogue;
import trellis.math.InvalidInput;

/** Some pages and all that they lead to, with the demos woven into every page among them. */
public final class Course {
    /** Where the copy of the site goes, within the new folder. */
    public static final String SITE = "trellis/";

    private final Path root;
    private final Map<String, Path> sources;
    private final Map<String, byte[]> files = new TreeMap<>();
    private int demos;

    /**
     * @param pages real paths
     * @param site the files of the built site, by their paths within it
     */
    public Course(
            List<Path> pages, Catalogue catalogue, Map<String, byte[]> site, boolean linksOnly, Consumer<String> warn)
            throws IOException {
        root = commonFolder(pages);
        site.forEach((name, bytes) -> files.put(SITE + name, bytes));
        DemoLinks links = new DemoLinks(catalogue);
        Attachments attachments = new Attachments(root, files.keySet(), warn);
        for (Path page : pages) {
            attachments.addPage(page);
        }
        sources = attachments.found();
        for (Map.Entry<String, Path> source : sources.entrySet()) {
            String name = source.getKey();
            Path file = source.getValue();
            if (files.containsKey(name)) {
                continue;
            }
            if (pages.contains(file) || Attachments.isPage(name)) {
                Weaver weaver = new Weaver(links, file, name, linksOnly, warn);
                files.putAll(weaver.weave());
                demos += weaver.count();
            } else {
                files.put(name, Files.readAllBytes(file));
            }
        }
        for (Map.Entry<String, String> slides : attachments.slides().entrySet()) {
            MarkdownSlides markdown = new MarkdownSlides(links, slides.getValue());
            files.computeIfPresent(slides.getKey(), (name, bytes) -> markdown.redirect(bytes));
            demos += markdown.count();
        }
        if (demos == 0) {
            String names = pages.stream().map(this::name).collect(Collectors.joining(", "));
            throw new InvalidInput(
                    "",
                    names + (pages.size() == 1 ? " has" : " have")
                            + " no link to a demo. Add one such as <a href=\"hmm.html#preset=viterbi\"> to the HTML.");
        }
    }

    /** The contents of the new folder, by their paths in it. */
    public Map<String, byte[]> files() {
        return files;
    }

    /** Whether a real path is one of the files that were read. */
    public boolean wasRead(Path file) {
        return sources.containsValue(file);
    }

    /** A page's path in the new folder. */
    public String name(Path page) {
        return root.relativize(page).toString();
    }

    public int demos() {
        return demos;
    }

    /** The way from a page of the new folder to the copy of the site. */
    static String siteFrom(String page) {
        return "../".repeat(page.split("/").length - 1) + SITE;
    }

    private static Path commonFolder(List<Path> pages) {
        Path folder = Objects.requireNonNull(pages.get(0).getParent());
        for (Path page : pages) {
            while (!page.startsWith(folder)) {
                folder = folder.getParent();
                if (folder == null) {
                    throw new InvalidInput("", "The pages are on different drives. Put them under one folder.");
                }
            }
        }
        return folder;
    }
}
