package trellis.publish.tex;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * Turns TeX into MathML Core, which needs {@code math.css} and no inline style. Beyond KaTeX's commands there are
 * {@code \term{name}{…}} (an mrow with {@code data-term="name"}), {@code \ink{filter}{…}} (an mrow of class
 * {@code ink-filter}), {@code \N} (the normal density), {@code \E} (expectation) and {@code \T} (transpose, written
 * {@code A^\T}).
 */
public final class Typesetter implements AutoCloseable {
    private final Path cacheFile;
    private final Properties cache = new Properties();

    /** Started on the first formula that the cache lacks, since starting takes seconds. */
    private @Nullable Katex katex;

    public Typesetter() {
        this(Path.of("target"));
    }

    Typesetter(Path cacheDirectory) {
        cacheFile = cacheDirectory.resolve("formulas-" + Katex.fingerprint() + ".properties");
        if (Files.exists(cacheFile)) {
            try (InputStream in = Files.newInputStream(cacheFile)) {
                cache.load(in);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /**
     * One {@code <math>} element.
     *
     * @throws IllegalArgumentException with the formula and the reason, if it does not parse or has no MathML Core form
     */
    public String mathml(String tex, boolean display) {
        String key = (display ? "display " : "inline ") + tex;
        try {
            if (!cache.containsKey(key)) {
                if (katex == null) {
                    katex = new Katex();
                }
                cache.setProperty(key, katex.render(tex, display));
            }
            return MathmlCore.from(cache.getProperty(key));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("Cannot typeset \"" + tex + "\": " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        if (katex == null) {
            return;
        }
        katex.close();
        try {
            // Moved into place, since two test processes may share the cache.
            Path draft = Files.createTempFile(
                    Files.createDirectories(cacheFile.toAbsolutePath().getParent()), "draft", "");
            try (OutputStream out = Files.newOutputStream(draft)) {
                cache.store(out, null);
            }
            Files.move(draft, cacheFile, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
