package trellis.cli.weave;

import java.nio.charset.StandardCharsets;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Points the demo links in reveal.js's Markdown at the copy of the site. They stay links, as a slide has no room. */
final class MarkdownSlides {
    /** The address of a link or picture, in Markdown, in a definition or in HTML, in the one group that matched. */
    static final Pattern ADDRESS = Pattern.compile(
            "(?m)]\\(\\s*<([^>\\n]+)|]\\(\\s*([^)\\s]+)|^\\s*\\[[^]^\\n]+]:\\s*<?([^>\\s]+)|\\bhref=[\"']([^\"']+)");

    private final DemoLinks links;
    private final String site;
    private int count;

    /** {@code page} shows the slides, and so their links start from its folder. */
    MarkdownSlides(DemoLinks links, String page) {
        this.links = links;
        site = Course.siteFrom(page);
    }

    static String address(MatchResult match) {
        int group = 1;
        while (match.group(group) == null) {
            group++;
        }
        return match.group(group);
    }

    /** Latin-1 gives every byte back as it was, whatever the file's encoding. */
    byte[] redirect(byte[] file) {
        return redirect(new String(file, StandardCharsets.ISO_8859_1)).getBytes(StandardCharsets.ISO_8859_1);
    }

    String redirect(String markdown) {
        return ADDRESS.matcher(markdown).replaceAll(match -> {
            String address = address(match);
            String redirected = address;
            if (links.hasSetting(address)) {
                redirected = site + address.replaceFirst("^[^?#]*/", "");
                count++;
            }
            return Matcher.quoteReplacement(match.group().replace(address, redirected));
        });
    }

    int count() {
        return count;
    }
}
