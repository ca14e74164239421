package trellis.cli.weave;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * The files that pages need in their new folder: what they name, what those name in turn, and their {@code _files} folders.
 * The copy is meant to be published, so nothing else goes, and nothing hidden or outside the course's folder.
 */
final class Attachments {
    private static final Pattern IN_STYLES =
            Pattern.compile("(?i)url\\(\\s*[\"']?([^\"')]+)|@import\\s*[\"']([^\"']+)");
    private static final List<String> ATTRIBUTES = List.of(
            "src", "href", "poster", "data-src", "xlink:href", "data-background-image", "data-background-iframe");

    private final Path root;
    private final Set<String> supplied;
    private final Consumer<String> warn;
    private final Map<String, Path> found = new TreeMap<>();
    private final Map<String, String> slides = new TreeMap<>();
    private final Set<String> warned = new HashSet<>();

    /** {@code supplied} are the paths that the new folder has anyway. */
    Attachments(Path root, Set<String> supplied, Consumer<String> warn) {
        this.root = root;
        this.supplied = supplied;
        this.warn = warn;
    }

    static boolean isPage(String name) {
        return name.matches("(?is).*\\.x?html?");
    }

    /** The real path of each file, the pages among them, by its path in the new folder. */
    Map<String, Path> found() {
        return found;
    }

    /** For each file of Markdown slides, the page that shows it. */
    Map<String, String> slides() {
        return slides;
    }

    void addPage(Path page) throws IOException {
        if (found.putIfAbsent(name(page), page) == null) {
            followPage(page);
        }
    }

    private void add(Path file) throws IOException {
        String name = name(file);
        if (found.putIfAbsent(name, file.toRealPath()) != null || supplied.contains(name)) {
            return;
        }
        if (name.matches("(?is).*\\.css")) {
            followStyles(file, text(file));
        } else if (isPage(name)) {
            followPage(file);
        }
    }

    private void followPage(Path file) throws IOException {
        followElements(file, Jsoup.parse(file));
        // Quarto, R Markdown and Word keep a page's files here, and scripts load some of them by no link.
        Path companion = file.resolveSibling(file.getFileName().toString().replaceFirst("\\.[^.]*$", "") + "_files");
        if (Files.isDirectory(companion)) {
            try (Stream<Path> paths = Files.walk(companion)) {
                for (Path path : paths.filter(Files::isRegularFile).toList()) {
                    if (isCopied(path)) {
                        add(path);
                    }
                }
            }
        }
    }

    private void followElements(Path page, Element within) throws IOException {
        for (Element element : within.getAllElements()) {
            for (String address : addresses(element)) {
                // A link may lead to a demo, or to a page that is only on the server.
                follow(page, address, !element.is("a, area, base, iframe"));
            }
            followStyles(page, element.attr("style") + (element.nameIs("style") ? element.data() : ""));
            if (element.hasAttr("data-markdown")) {
                Path markdown = follow(page, element.attr("data-markdown"), true);
                if (markdown != null) {
                    slides.put(name(markdown), name(page));
                }
                followMarkdown(page, markdown == null ? element.wholeText() + element.data() : text(markdown));
            }
        }
    }

    private static List<String> addresses(Element element) {
        List<String> addresses =
                new ArrayList<>(ATTRIBUTES.stream().map(element::attr).toList());
        addresses.add(element.nameIs("object") ? element.attr("data") : "");
        addresses.addAll(List.of(element.attr("data-background-video").split(",")));
        for (String candidate : element.attr("srcset").split(",\\s+")) {
            addresses.add(candidate.trim().replaceFirst("\\s+\\S+$", ""));
        }
        // This one may be a colour instead.
        String background = element.attr("data-background");
        addresses.add(background.matches("(?s).*\\.\\p{Alpha}\\w+([?#].*)?\\s*") ? background : "");
        return addresses;
    }

    /** reveal.js takes addresses from the page's folder, and a slide's attributes from comments. */
    private void followMarkdown(Path page, String markdown) throws IOException {
        Matcher link = MarkdownSlides.ADDRESS.matcher(markdown);
        while (link.find()) {
            boolean isPicture = markdown.startsWith("![", markdown.lastIndexOf('[', link.start()) - 1);
            follow(page, MarkdownSlides.address(link), isPicture);
        }
        Element html = Jsoup.parseBodyFragment(markdown.replaceAll("(?s)<!--\\s*\\.\\w+:(.*?)-->", "<i $1></i>"));
        html.select("[data-markdown]").removeAttr("data-markdown");
        followElements(page, html);
    }

    private void followStyles(Path from, String css) throws IOException {
        Matcher reference = IN_STYLES.matcher(css);
        while (reference.find()) {
            follow(from, reference.group(reference.group(1) == null ? 2 : 1), true);
        }
    }

    /** Returns the file, if it is copied. */
    private @Nullable Path follow(Path from, String address, boolean isNeeded) throws IOException {
        String path = address.trim().replaceFirst("(?s)[?#].*", "");
        if (path.isEmpty() || path.matches("(?s)(/|[a-zA-Z][\\w+.-]*:).*")) {
            return null;
        }
        Path file;
        try {
            String encoded = path.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25");
            file = from.resolveSibling(URLDecoder.decode(encoded, StandardCharsets.UTF_8))
                    .normalize();
        } catch (InvalidPathException unnameable) {
            skip(path, "this system cannot name it");
            return null;
        }
        file = Files.isDirectory(file) ? file.resolve("index.html") : file;
        if (Files.isRegularFile(file) && isCopied(file)) {
            add(file);
            return file;
        } else if (Files.isRegularFile(file)) {
            skip(path, "it is hidden, or outside the pages' folder");
        } else if (isNeeded && !supplied.contains(name(file))) {
            skip(path, name(from) + " names it, but it is missing");
        }
        return null;
    }

    private String name(Path file) {
        return root.relativize(file).toString().replace('\\', '/');
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }

    private boolean isCopied(Path file) throws IOException {
        return file.startsWith(root)
                && file.toRealPath().startsWith(root)
                && !root.relativize(file).toString().matches("(?s)(.*[/\\\\])?\\..*");
    }

    private void skip(String path, String reason) {
        if (warned.add(path)) {
            warn.accept("did not copy " + path + ": " + reason);
        }
    }
}
