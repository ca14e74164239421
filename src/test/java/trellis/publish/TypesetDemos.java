package trellis.publish;

import java.nio.file.Path;
import trellis.catalogue.Catalogue;
import trellis.publish.tex.Typesetter;

/** The demos with their equations as MathML, as a page has them. */
public final class TypesetDemos {
    public static final Catalogue CATALOGUE = Catalogue.read(Path.of("demos"));

    static {
        try (Typesetter typesetter = new Typesetter()) {
            DemoEquations.typeset(CATALOGUE, typesetter);
        }
    }

    private TypesetDemos() {}
}
